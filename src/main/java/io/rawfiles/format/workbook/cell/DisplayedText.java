package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.cell.CellFormat.Meaning;
import io.rawfiles.model.CellKind;
import java.io.IOException;
import java.text.DateFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.util.LocaleUtil;

/** Numbers and dates as Excel shows them, for {@code cellValues=displayed}. */
final class DisplayedText {
  /** No built-in id, so that POI goes by the pattern alone. */
  private static final int CUSTOM_FORMAT = -1;

  private final Locale locale;
  private final boolean date1904;
  private final DataFormatter formatter;
  private final Set<String> preparedDates = new HashSet<>();
  private final Map<String, UnaryOperator<String>> shortcuts = new HashMap<>();

  DisplayedText(Locale locale, boolean date1904) {
    this.locale = locale;
    this.date1904 = date1904;
    this.formatter = new DataFormatter(locale);
  }

  /** Gives the exact text back where POI would misread the format, fail on it or show nothing. */
  String of(double value, CellFormat format, CellKind kind, String exact) {
    String pattern = format.displayPattern();
    if (pattern == null || Double.isNaN(value)) {
      return exact;
    }
    boolean asFormatted = (kind == CellKind.TEMPORAL) != format.numeric();
    String shown =
        asFormatted
            ? shortcuts.computeIfAbsent(pattern, any -> shortcut(pattern, format)).apply(exact)
            : "";
    return shown.isEmpty() ? byPoi(value, format, pattern, kind, exact) : shown;
  }

  /** The common formats are edits of the exact text, which spares POI's patterns and calendars. */
  private UnaryOperator<String> shortcut(String pattern, CellFormat format) {
    UnaryOperator<String> edit =
        ShownNumber.of(
            pattern,
            DecimalFormatSymbols.getInstance(locale),
            value -> byPoi(value, format, pattern, CellKind.NUMBER, ""));
    edit = edit != null ? edit : ShownDate.of(pattern, locale);
    return edit != null ? edit : exact -> "";
  }

  String byPoi(double value, CellFormat format, String pattern, CellKind kind, String exact) {
    // POI takes both from the thread, and would move a time that the JVM's zone skips in spring.
    LocaleUtil.setUserLocale(locale);
    LocaleUtil.setUserTimeZone(LocaleUtil.TIMEZONE_UTC);
    try {
      String shown =
          kind == CellKind.TEMPORAL
              ? date(value, pattern, format.meaning(value))
              : format.numeric() ? number(value, pattern) : "";
      return shown.isBlank() ? exact : shown;
    } catch (IOException | RuntimeException unsupportedFormat) {
      return exact;
    } finally {
      LocaleUtil.resetUserLocale();
      LocaleUtil.resetUserTimeZone();
    }
  }

  /** Empty if POI cannot show it. */
  private String number(double value, String pattern) {
    if (DateUtil.isADateFormat(CUSTOM_FORMAT, pattern)) {
      return "";
    }
    String shown = formatter.formatRawCellContents(value, CUSTOM_FORMAT, pattern, date1904);
    boolean gaveUp = pattern.indexOf('0') < 0 && shown.equals(Double.toString(value));
    return gaveUp ? "" : shown;
  }

  /** Empty if POI cannot show it, or would make up a day in 1899. */
  private String date(double serial, String pattern, Meaning meaning) throws IOException {
    boolean hasDay = meaning == Meaning.DATE || meaning == Meaning.DATE_AND_TIME;
    if (meaning == Meaning.NUMBER || serial < (hasDay && !date1904 ? 1 : 0)) {
      return "";
    }
    // DataFormatter prints the quotes around literal text, or takes its letters for codes.
    if (pattern.indexOf('"') >= 0) {
      Object value = meaning == Meaning.ELAPSED ? serial : DateUtil.getJavaDate(serial, date1904);
      return org.apache.poi.ss.format.CellFormat.getInstance(locale, pattern).apply(value).text;
    }
    if (!DateUtil.isADateFormat(CUSTOM_FORMAT, pattern)) {
      return "";
    }
    if (preparedDates.add(pattern)) {
      useGregorianDigits(pattern);
    }
    return formatter.formatRawCellContents(serial, CUSTOM_FORMAT, pattern, date1904);
  }

  /**
   * POI's date formats take their calendar and digits from the JVM's default locale. It hands one
   * out for correction only when it is given a cell.
   */
  private void useGregorianDigits(String pattern) throws IOException {
    try (HSSFWorkbook scratch = new HSSFWorkbook()) {
      CellStyle style = scratch.createCellStyle();
      style.setDataFormat(scratch.createDataFormat().getFormat(pattern));
      Cell cell = scratch.createSheet().createRow(0).createCell(0);
      cell.setCellStyle(style);
      if (formatter.createFormat(cell) instanceof DateFormat dates) {
        NumberFormat digits = NumberFormat.getIntegerInstance(Locale.ROOT);
        digits.setGroupingUsed(false);
        dates.setNumberFormat(digits);
        dates.setCalendar(new GregorianCalendar(LocaleUtil.TIMEZONE_UTC, locale));
        formatter.addFormat(pattern, dates);
      }
    }
  }
}
