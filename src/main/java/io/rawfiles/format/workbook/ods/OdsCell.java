package io.rawfiles.format.workbook.ods;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.BooleanUtils;
import org.jspecify.annotations.Nullable;

/** The value of one cell element, which is read once and written as often as it is repeated. */
final class OdsCell {
  private static final Pattern ERROR =
      Pattern.compile("#(N/A|(NULL|DIV/0|VALUE|REF|NUM)!|NAME\\?)|Err:\\d{3}");
  private static final Pattern TRUTH = Pattern.compile("(of:=)?(TRUE|FALSE)(\\(\\))?");

  /**
   * The text before a paragraph's first inner tag, if a program has indented the XML. Only then is
   * white space collapsed (6.1.2), since many writers store a value's own spaces as they are.
   */
  private static final Pattern INDENTED = Pattern.compile("(?s)\\n[ \\t]++(.*\\n[ \\t]*+)?");

  private static final Pattern BIT = Pattern.compile("[01]");
  private static final int LONGEST_WORD = "of:=FALSE()".length();
  private static final CellFormat ELAPSED = CellFormat.of(-1, "[h]:mm:ss");
  private static final byte[] SPACES = " ".repeat(1024).getBytes(US_ASCII);

  private enum Type {
    NUMBER,
    DATE,
    TIME,
    BOOLEAN,
    TEXT,
    ERROR,
    NO_RESULT
  }

  /** The attribute that holds each kind of value (19.389), in the order of {@link Type}. */
  private final String[] valueNames;

  private final String valueType;
  private final String formulaName;
  private final XmlScanner xml;
  private final OdsStyles styles;
  private final CellWriter cells;
  private final TextBuffer value;
  private final TextBuffer shown;
  private Type type = Type.TEXT;
  private TextBuffer text;

  /** The scanner is on the sheet's element. */
  OdsCell(XmlScanner xml, String office, OdsStyles styles, CellWriter cells) {
    this.xml = xml;
    this.styles = styles;
    this.cells = cells;
    this.valueType = office + "value-type";
    this.formulaName = xml.prefix() + "formula";
    this.valueNames =
        new String[] {
          office + "value",
          office + "date-value",
          office + "time-value",
          office + "boolean-value",
          office + "string-value"
        };
    this.value = xml.newText();
    this.shown = xml.newText();
    this.text = value;
  }

  /** Reads the cell that the scanner is on, and returns false if it is empty. */
  boolean read() throws IOException {
    type = typeOf(xml.attributeBytes(valueType));
    value.truncate(0);
    TextBuffer stored = xml.attributeBytes(valueNames[type.ordinal()]);
    if (stored != null) {
      value.append(stored.bytes(), 0, stored.length());
      value.requireValid(0);
    }
    text = value;
    TextBuffer expression = xml.attributeBytes(formulaName);
    boolean formula = expression != null;
    boolean truthConstant = matches(TRUTH, expression);
    if (value.length() > 0 && !formula) {
      return true;
    }
    // Only LibreOffice marks an error. Others give it the value 0, and show its name.
    String marked = formula || stored != null ? xml.attribute("calcext:value-type") : null;
    boolean hasParagraph = readParagraphs();
    if ("error".equals(marked) || (formula && marked == null && matches(ERROR, shown))) {
      type = Type.ERROR;
      text = shown;
    } else if (value.length() == 0) {
      type = formula && stored == null && !hasParagraph ? Type.NO_RESULT : Type.TEXT;
      text = shown;
    } else if (type == Type.NUMBER && (truthConstant || matches(TRUTH, shown))) {
      // LibreOffice stores Excel's booleans, and the results of comparisons, as 1 and 0.
      type = matches(BIT, value) ? Type.BOOLEAN : type;
    }
    return text.length() > 0 || type == Type.NO_RESULT;
  }

  void write(int column, String style) {
    switch (type) {
      case NUMBER ->
          cells.storedNumber(column, text.bytes(), 0, text.length(), styles.format(style));
      case DATE -> cells.isoDate(column, text.toString(), styles.format(style));
      case TIME -> writeDuration(column, text.toString(), style);
      case BOOLEAN -> writeBoolean(column, text.toString());
      case TEXT -> cells.text(column, text.bytes(), 0, text.length());
      case ERROR -> cells.error(column, text.toString());
      case NO_RESULT -> cells.formulaWithoutResult(column);
    }
    cells.style(column, styles.look(style));
  }

  private void writeBoolean(int column, String stored) {
    Boolean truth = BooleanUtils.toBooleanObject(stored);
    if (truth == null) {
      cells.text(column, stored);
    } else {
      cells.bool(column, truth);
    }
  }

  private void writeDuration(int column, String iso, String style) {
    CellFormat format = styles.format(style);
    cells.isoTime(column, iso, format.numeric() ? ELAPSED : format);
  }

  /** Float, percentage and currency are numbers; a cell with no type may still have text. */
  private static Type typeOf(@Nullable TextBuffer name) {
    return switch (name == null || name.length() == 0 ? 0 : name.bytes()[0]) {
      case 'f', 'p', 'c' -> Type.NUMBER;
      case 'd' -> Type.DATE;
      case 't' -> Type.TIME;
      case 'b' -> Type.BOOLEAN;
      default -> Type.TEXT;
    };
  }

  private static boolean matches(Pattern word, @Nullable TextBuffer text) {
    return text != null && text.length() <= LONGEST_WORD && word.matcher(text.toString()).matches();
  }

  /** Comments and drawings are children of the cell too, but no part of its text. */
  private boolean readParagraphs() throws IOException {
    shown.truncate(0);
    boolean any = false;
    for (int cell = xml.depth(); xml.nextDescendant(cell); ) {
      if (xml.is("p") || xml.is("h")) {
        if (any) {
          shown.append('\n');
        }
        any = true;
        readParagraph();
      } else if (!xml.is("list") && !xml.is("list-item")) {
        xml.skipElement();
      }
    }
    shown.requireValid(0);
    return any;
  }

  private void readParagraph() throws IOException {
    int paragraph = xml.depth();
    int start = shown.length();
    boolean more = xml.nextDescendant(paragraph, shown);
    boolean indented =
        shown.length() > start
            && shown.bytes()[start] == '\n'
            && INDENTED.matcher(rawFrom(start)).matches();
    boolean afterSpace = true;
    for (int from = start; ; more = xml.nextDescendant(paragraph, shown)) {
      afterSpace = indented && collapse(from, afterSpace);
      if (!more) {
        break;
      }
      from = shown.length();
      readMarkup();
      afterSpace &= shown.length() == from;
      from = shown.length();
    }
    if (afterSpace && shown.length() > start) {
      shown.truncate(shown.length() - 1);
    }
  }

  private void readMarkup() throws IOException {
    switch (xml.localName()) {
      case "s" -> {
        for (int left = OdsGrid.count(xml.attribute("c")); left > 0; left -= SPACES.length) {
          shown.append(SPACES, 0, Math.min(left, SPACES.length));
        }
      }
      case "tab" -> shown.append('\t');
      case "line-break" -> shown.append('\n');
      case "annotation", "note", "ruby-text", "frame" -> xml.skipElement();
      default -> {}
    }
  }

  /** Makes one space of each run of white space, and returns whether the text ends in one. */
  private boolean collapse(int from, boolean afterSpace) {
    byte[] bytes = shown.bytes();
    boolean space = afterSpace;
    int end = from;
    for (int at = from; at < shown.length(); at++) {
      boolean white = bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '\n';
      if (!white || !space) {
        bytes[end++] = white ? (byte) ' ' : bytes[at];
      }
      space = white;
    }
    shown.truncate(end);
    return space;
  }

  private String rawFrom(int start) {
    return new String(shown.bytes(), start, shown.length() - start, US_ASCII);
  }
}
