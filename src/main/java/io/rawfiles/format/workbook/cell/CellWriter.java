package io.rawfiles.format.workbook.cell;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellFormat.Meaning;
import io.rawfiles.format.workbook.cell.StoredNumber.Spelling;
import io.rawfiles.format.workbook.facts.TextRuns;
import io.rawfiles.model.CellKind;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.text.Bytes;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a cell of any workbook format becomes text. A reader starts a row and hands
 * over each cell as it is stored. Columns count from 0 and rows from 1.
 */
public final class CellWriter {
  private static final int DAYS_PER_YEAR = 365;

  /** Also what a cell stores in place of a rich value. */
  public static final String VALUE_ERROR = "#VALUE!";

  /** The one error code that POI lacks. */
  private static final int GETTING_DATA = 0x2B;

  private static final byte[] TRUE = "TRUE".getBytes(US_ASCII);
  private static final byte[] FALSE = "FALSE".getBytes(US_ASCII);
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private final Row row;
  private final WorkbookInput input;
  private final boolean date1904;
  private final boolean nullForErrors;
  private final @Nullable DisplayedText displayed;
  private final boolean readsDisplayed;
  private final CellLooks looks;
  private final StoredNumber stored = new StoredNumber();

  /** The leftmost selected column of the row that has a value so far. */
  private int firstValue;

  /** One writer serves all the sheets of a workbook. */
  public CellWriter(WorkbookInput input, boolean date1904) {
    WorkbookOptions.Cells options = input.options().cells();
    this.row = new Row(input.options().limits());

    this.input = input;
    this.date1904 = date1904;
    this.nullForErrors = options.nullForErrors();
    this.looks = new CellLooks(row, input);
    this.readsDisplayed = options.displayed();
    this.displayed =
        readsDisplayed || looks.wants(Origin.DISPLAYED)
            ? new DisplayedText(options.locale(), date1904)
            : null;
  }

  public void startRow(long number) {
    row.reset(number);
    row.setFirstStyle(CellStyle.PLAIN);
    firstValue = Integer.MAX_VALUE;
  }

  public void describeRow(boolean hidden, int outlineLevel) {
    if (hidden) {
      row.hide();
    }
    row.setOutlineLevel(outlineLevel);
  }

  /**
   * Takes the style of a cell that was just handed over. The row keeps that of its first value
   * among the selected columns.
   */
  public void style(int column, CellStyle style) {
    looks.strike(column, style.struck());
    if (column < firstValue && input.wanted().selects(column) && row.cellAt(column) >= 0) {
      firstValue = column;
      row.setFirstStyle(style);
    }
  }

  /** Notes that a cell adds up those above it or just below it, or those of other sheets. */
  public void sum(int column, boolean ofSheets) {
    if (input.wanted().selects(column)) {
      row.countSum(ofSheets);
    }
  }

  public CellLooks looks() {
    return looks;
  }

  /** The cells written since {@link #startRow}. */
  public Row row() {
    return row;
  }

  /** Takes well-formed UTF-8 that is already unescaped, or {@link TextRuns}. Empty text is null. */
  public void text(int column, byte[] utf8, int from, int length) {
    if (length > 0 && TextRuns.isMark(utf8[from])) {
      looks.addRuns(column, utf8, from, length);
    } else if (length > 0) {
      row.add(column, CellKind.TEXT, utf8, from, length);
    }
  }

  /** Empty text is null. */
  public void text(int column, String text) {
    add(column, CellKind.TEXT, text);
  }

  public void number(int column, double value, CellFormat format) {
    if (!Double.isFinite(value)) {
      // Spelt as an XML workbook stores them.
      text(column, Double.isNaN(value) ? "NaN" : value > 0 ? "INF" : "-INF");
      return;
    }
    byte[] out = row.reserve(NumberText.MAX_LENGTH + format.codeLength());
    int at = row.spanEnd();
    Meaning meaning = format.numeric() ? Meaning.NUMBER : format.meaning(value);
    if (meaning != Meaning.NUMBER) {
      int end = DateText.write(value, meaning, date1904, out, at);
      if (end != DateText.NO_DATE) {
        commit(column, CellKind.TEMPORAL, end, value, format);
        return;
      }
    }
    int end = NumberText.write(value, out, at);
    String earlyDay =
        meaning == Meaning.NUMBER ? null : DateText.earlyDay(value, meaning, date1904);
    if (earlyDay == null) {
      commitNumber(column, end, value, format);
    } else if (value > -DAYS_PER_YEAR) {
      // This is more often the difference of two dates, which inherits their format.
      row.commit(column, CellKind.TEMPORAL, end);
      row.setExactText(column, earlyDay);
    } else {
      byte[] day = earlyDay.getBytes(UTF_8);
      row.add(column, CellKind.TEMPORAL, day, 0, day.length);
    }
  }

  /** Takes a number as XML stores it. Text that is no number, or none for a double, stays text. */
  public void storedNumber(int column, byte[] ascii, int from, int length, CellFormat format) {
    boolean plain = format.numeric() && format.codeLength() == 0 && displayed == null;
    int start = from;
    int end = from + length;
    if (plain && length >= LongFraction.LEAST_LENGTH) {
      int shortened = LongFraction.shorten(ascii, from, end, row.reserve(length), row.spanEnd());
      if (shortened != LongFraction.OTHER) {
        row.commit(column, CellKind.NUMBER, shortened);
        return;
      }
    }
    while (start < end && isSpace(ascii[start])) {
      start++;
    }
    while (start < end && isSpace(ascii[end - 1])) {
      end--;
    }
    if (start == end) {
      return;
    }
    Spelling spelling = stored.scan(ascii, start, end);
    if (spelling == Spelling.FINAL && plain) {
      row.add(column, CellKind.NUMBER, ascii, start, end - start);
      return;
    }
    double value = spelling == Spelling.NOT_A_NUMBER ? Double.NaN : stored.value(ascii, start, end);
    if (spelling == Spelling.LONG_DIGITS) {
      commitNumber(column, copyDigits(ascii, end, format), value, format);
    } else if (!Double.isNaN(value)) {
      number(column, value, format);
    } else if (Bytes.endOfValidUtf8(ascii, start, end) == end) {
      text(column, ascii, from, length);
    } else {
      throw ReadException.corrupt("the cell's value is not UTF-8").atCell(row.number(), column);
    }
  }

  /** Takes a date, time or duration in ISO 8601. Any other text stays text. */
  public void isoDate(int column, String iso, CellFormat format) {
    String trimmed = iso.trim();
    IsoDate date = IsoDate.parse(trimmed);
    if (date == null) {
      text(column, trimmed);
      return;
    }
    int end = date.write(format, date1904, row.reserve(IsoDate.MAX_LENGTH), row.spanEnd());
    commit(column, CellKind.TEMPORAL, end, date.serial(date1904), format);
  }

  /** Takes what ODS calls a time: a duration, which its format may show as a day. */
  public void isoTime(int column, String iso, CellFormat format) {
    IsoDate time = IsoDate.parse(iso);
    if (time == null || time.dated() || !time.finer().isEmpty()) {
      isoDate(column, iso, format);
    } else {
      number(column, time.serial(date1904), format);
    }
  }

  public void bool(int column, boolean value) {
    byte[] text = value ? TRUE : FALSE;
    row.add(column, CellKind.BOOLEAN, text, 0, text.length);
  }

  /** Takes an error by its name, such as {@code #N/A}. */
  public void error(int column, String name) {
    if (!nullForErrors) {
      add(column, CellKind.ERROR, name);
    }
  }

  /** Takes an error by its code in the binary formats ([MS-XLSB] 2.5.97.2, BErr). */
  public void errorCode(int column, int biffCode) {
    if (FormulaError.isValidCode(biffCode)) {
      error(column, FormulaError.forInt(biffCode).getString());
    } else if (biffCode == GETTING_DATA) {
      error(column, "#GETTING_DATA");
    } else {
      unreadableError(column, "the cell holds an error with the unknown code " + biffCode);
    }
  }

  /** Takes a picture, linked data or a newer error, which is stored as {@link #VALUE_ERROR}. */
  public void richValueWithoutText(int column) {
    unreadableError(column, "the cell holds a picture or another rich value with no text to read");
  }

  public void formulaWithoutResult(int column) {
    missingResult(column, "the formula has no stored result");
  }

  /** Takes a formula whose writer stored 0 instead of calculating it. */
  public void formulaWithPlaceholder(int column) {
    missingResult(
        column,
        "the formula was never calculated: the workbook asks for that on opening, and every formula"
            + " of the sheet holds 0");
  }

  private void unreadableError(int column, String problem) {
    if (!nullForErrors && input.wanted().includes(row.number(), column)) {
      throw ReadException.fault(
              problem,
              Fix.set(Option.USE_NULL_FOR_ERROR_CELLS, true)
                  .when("To read such cells, and errors, as null"))
          .atCell(row.number(), column);
    }
  }

  private void missingResult(int column, String problem) {
    if (!input.wanted().includes(row.number(), column)) {
      return;
    }
    if (!input.options().cells().nullForMissingResults()) {
      throw ReadException.fault(
              problem, "Open the file in Excel and save it, which stores the results")
          .offer(Fix.set(Option.MISSING_FORMULA_RESULTS, "null").when("To read such cells as null"))
          .atCell(row.number(), column);
    }
    input.listener().count(ReadListener.Count.FORMULAS_WITHOUT_RESULT);
  }

  private int copyDigits(byte[] ascii, int end, CellFormat format) {
    int length = end - stored.firstDigit();
    byte[] out = row.reserve(1 + length + format.codeLength());
    int at = row.spanEnd();
    if (stored.negative()) {
      out[at++] = '-';
    }
    System.arraycopy(ascii, stored.firstDigit(), out, at, length);
    return at + length;
  }

  /** Makes a cell of the number just written, or of the code that its format makes of it. */
  private void commitNumber(int column, int end, double value, CellFormat format) {
    CodePattern code = format.codeLength() == 0 ? null : format.code(value);
    if (code == null || !CodePattern.fits(row.bytes(), row.spanEnd(), end)) {
      commit(column, CellKind.NUMBER, end, value, format);
    } else if (code.hasSigns()) {
      row.commit(column, CellKind.TEXT, code.apply(row.bytes(), row.spanEnd(), end));
    } else {
      commit(column, CellKind.NUMBER, code.apply(row.bytes(), row.spanEnd(), end), value, format);
    }
  }

  /** Makes a cell of the exact text just written, or of what Excel displays in its place. */
  private void commit(int column, CellKind kind, int end, double value, CellFormat format) {
    if (displayed == null) {
      row.commit(column, kind, end);
      return;
    }
    String exact = new String(row.bytes(), row.spanEnd(), end - row.spanEnd(), US_ASCII);
    String shown = displayed.of(value, format, kind, exact);
    looks.note(Origin.DISPLAYED, shown);
    add(column, kind, readsDisplayed ? shown : exact);
    row.setExactText(column, exact);
  }

  private void add(int column, CellKind kind, String text) {
    if (!text.isEmpty()) {
      byte[] utf8 = utf8(text);
      row.add(column, kind, utf8, 0, utf8.length);
    }
  }

  /**
   * Encodes a cell's text. UTF-8 cannot hold half a surrogate pair, and the JDK would put a
   * question mark for it, so it is spelt as an xlsx file spells it: {@code _xD83D_}.
   */
  public static byte[] utf8(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isSurrogate(text.charAt(at))) {
        return LONE_SURROGATE
            .matcher(text)
            .replaceAll(half -> String.format("_x%04X_", (int) half.group().charAt(0)))
            .getBytes(UTF_8);
      }
    }
    return text.getBytes(UTF_8);
  }

  private static boolean isSpace(byte value) {
    return value <= ' ' && value >= 0;
  }
}
