package io.rawfiles.format.workbook.cell;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayedTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en-US | 0.256 | 0% | 26% | 0.256
          en-US | 1234.5 | #,##0.00 | 1,234.50 | 1234.5
          de-DE | 1234.5 | #,##0.00 | 1.234,50 | 1234.5
          en-US | 4.1 | General | 4.1 | 4.1
          en-US | -5 | 0.0;(0.0);"-" | (5.0) | -5
          en-US | 45296 | d mmmm yyyy | 5 January 2024 | 2024-01-05
          de-DE | 45296 | d mmmm yyyy | 5 Januar 2024 | 2024-01-05
          en-US | 1.5625 | [h]:mm | 37:30 | 37:30:00
          en-US | 5 | ;;; | 5 | 5
          en-US | -3 | d/m/yy | -3 | 1899-12-27
          en-US | 60 | d/m/yy | 60 | 60
          en-US | 45296 | "Due "d/m/yy | Due 5/1/24 | 2024-01-05
          en-US | 45296 | yyyy"년" m"월" d"일" | 2024년 1월 5일 | 2024-01-05
          en-US | 1.5625 | [h]:mm" worked" | 37:30 worked | 37:30:00
          en-US | 0 | yyyy"년" | 0 | 0
          en-US | 0.25 | m/d/yy h:mm | 06:00:00 | 06:00:00
          en-US | 45296 | [$-411]ge.m.d | 2024-01-05 | 2024-01-05
          """)
  void showsTheFormatAndKeepsTheExactText(
      String locale, double value, String pattern, String shown, String exact) {
    Row row = displayed(locale, cells -> cells.number(0, value, WrittenCell.format(pattern)));
    assertThat(row.text(0)).isEqualTo(shown);
    assertThat(row.exactText(0)).isEqualTo(exact);
  }

  @Test
  void aBuiltInWhoseTextDependsOnExcelsLanguageGivesTheExactText() {
    Row row = displayed("en-US", cells -> cells.number(0, 45_296, CellFormat.of(31, null)));
    assertThat(row.text(0)).isEqualTo("2024-01-05");
  }

  @Test
  void isoCellsAreFormattedToo() {
    CellFormat format = WrittenCell.format("d/m/yy");
    Row row = displayed("en-US", cells -> cells.isoDate(0, "2024-01-05", format));
    assertThat(row.text(0)).isEqualTo("5/1/24");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          yyyy-mm-dd hh:mm | 2024-03-31 02:30
          m/d/yy h:mm | 3/31/24 2:30
          d mmm yyyy" at "h:mm | 31 Mar 2024 at 2:30
          d/m/yy h:mm;; | 31/3/24 2:30
          [h]:mm | 1089170:30
          #,##0.00;(#,##0.00);"-" | 45,382.10
          0.00E+00 | 4.54E+04
          # ?/? | 45382 1/9
          General | 45382.10417
          """)
  void theDefaultsOfTheJvmChangeNothing(String pattern, String shown) {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Locale.setDefault(Locale.forLanguageTag("th-TH-u-nu-thai"));
    TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
    try {
      // Berlin's clocks skip this half hour.
      CellFormat format = WrittenCell.format(pattern);
      Row row = displayed("en-US", cells -> cells.number(0, 45_382 + 2.5 / 24, format));
      assertThat(row.text(0)).isEqualTo(shown);
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  private static Row displayed(String locale, Consumer<CellWriter> write) {
    WorkbookOptions.Cells cells =
        new WorkbookOptions.Cells(true, Locale.forLanguageTag(locale), false, false, false);
    return WrittenCell.row(WrittenCell.input(cells), false, write);
  }
}
