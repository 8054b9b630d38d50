package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Bytes;
import java.io.IOException;

/** Reads a {@code c} element however it is written. */
final class XlsxCell {
  private final XmlScanner xml;
  private final CellContext context;
  private final CellWriter cells;
  private final Formulas formulas;
  private final RichValues richValues;
  private final TextBuffer formula;
  private final TextBuffer value;
  private final TextBuffer inline;

  XlsxCell(XmlScanner xml, CellContext context, Formulas formulas, RichValues richValues) {
    this.xml = xml;
    this.context = context;
    this.cells = context.cells();
    this.formulas = formulas;
    this.richValues = richValues;
    this.formula = xml.newText();
    this.value = xml.newText();
    this.inline = xml.newText();
  }

  /** Reads from the start tag at hand to the element's end. */
  void read(int column) throws IOException {
    TextBuffer typeName = xml.attributeBytes("t");
    CellType type = typeName == null ? CellType.NUMBER : CellType.named(typeName.toString());
    TextBuffer styleIndex = xml.attributeBytes("s");
    int style = styleIndex == null ? 0 : wholeNumber(styleIndex, "a style's index");
    TextBuffer vm = xml.attributeBytes("vm");
    int metadata = vm == null ? 0 : wholeNumber(vm, "a rich value's index");
    boolean hasFormula = false;
    Formulas.Adds sum = Formulas.Adds.NOTHING;
    boolean hasValue = false;
    value.truncate(0);
    inline.truncate(0);
    for (int cell = xml.depth(); xml.nextChild(cell); ) {
      if (xml.is("v")) {
        hasValue = true;
        value.truncate(0);
        xml.appendText(value);
      } else if (xml.is("is")) {
        hasValue = true;
        XlsxText.appendRuns(xml, inline, true);
      } else if (xml.is("f")) {
        hasFormula = true;
        sum = formulas.read(xml, cells.row().number(), column, formula);
      }
    }
    if (type != CellType.TEXT) {
      trim(value);
    }
    if (inline.length() > 0 && (type == CellType.TEXT || value.length() == 0)) {
      cells.text(column, inline.bytes(), 0, inline.length());
    } else if (value.length() == 0) {
      if (hasFormula && !(hasValue && type == CellType.TEXT)) {
        cells.formulaWithoutResult(column);
      }
    } else if (hasFormula && formulas.isPlaceholder(value)) {
      cells.formulaWithPlaceholder(column);
    } else if (metadata > 0
        && type == CellType.ERROR
        && value.toString().equals(CellWriter.VALUE_ERROR)) {
      richValues.write(metadata, column, cells);
    } else {
      write(column, type, style);
      if (sum != Formulas.Adds.NOTHING) {
        cells.sum(column, sum == Formulas.Adds.SHEETS);
      }
    }
    cells.style(column, context.styles().look(style));
    cells.looks().describe(column, style);
  }

  private void write(int column, CellType type, int style) throws IOException {
    Styles styles = context.styles();
    switch (type) {
      case NUMBER ->
          cells.storedNumber(column, value.bytes(), 0, value.length(), styles.format(style));
      case SHARED ->
          context.strings().writeCell(wholeNumber(value, "a shared string's index"), column, cells);
      case TEXT -> {
        XlsxText.unescape(value, 0);
        cells.text(column, value.bytes(), 0, value.length());
      }
      case BOOLEAN -> cells.bool(column, truth());
      case ERROR -> cells.error(column, value.toString());
      case DATE -> cells.isoDate(column, value.toString(), styles.format(style));
    }
  }

  private boolean truth() {
    String text = value.toString();
    return text.equalsIgnoreCase("true")
        || (!text.equalsIgnoreCase("false") && wholeNumber(value, "a boolean") != 0);
  }

  /** An xsd:unsignedInt; 0 if the text is empty. */
  private static int wholeNumber(TextBuffer text, String meaning) {
    trim(text);
    byte[] bytes = text.bytes();
    long number = 0;
    for (int at = text.length() > 1 && bytes[0] == '+' ? 1 : 0; at < text.length(); at++) {
      number = number * 10 + bytes[at] - '0';
      if (!Bytes.isDigit(bytes[at]) || number > Integer.MAX_VALUE) {
        throw ReadException.corrupt(ReadException.quote(text.toString()) + " is not " + meaning);
      }
    }
    return (int) number;
  }

  private static void trim(TextBuffer text) {
    byte[] bytes = text.bytes();
    int from = 0;
    int to = text.length();
    while (from < to && (bytes[from] & 0xFF) <= ' ') {
      from++;
    }
    while (from < to && (bytes[to - 1] & 0xFF) <= ' ') {
      to--;
    }
    text.truncate(0);
    text.append(bytes, from, to);
  }
}
