package io.rawfiles.excel;

import io.rawfiles.model.CellKind;
import java.util.Locale;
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
    // POI takes both from the thread, and would move a time that the JVM's zone skips in spring.
    LocaleUtil.setUserLocale(locale);
    LocaleUtil.setUserTimeZone(LocaleUtil.TIMEZONE_UTC);
    try {
      boolean temporal = kind == CellKind.TEMPORAL;
      if (DateUtil.isADateFormat(CUSTOM_FORMAT, pattern) != temporal || (temporal && value < 0)) {
        return exact;
      }
      String shown = formatter.formatRawCellContents(value, CUSTOM_FORMAT, pattern, date1904);
      return shown.isBlank() ? exact : shown;
    } catch (RuntimeException unsupportedFormat) {
      return exact;
    } finally {
      LocaleUtil.resetUserLocale();
      LocaleUtil.resetUserTimeZone();
    }
  }
}
