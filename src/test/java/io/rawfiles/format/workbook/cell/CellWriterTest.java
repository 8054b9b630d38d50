package io.rawfiles.format.workbook.cell;

import static io.rawfiles.format.workbook.cell.WrittenCell.format;
import static io.rawfiles.format.workbook.cell.WrittenCell.input;
import static io.rawfiles.format.workbook.cell.WrittenCell.number;
import static io.rawfiles.format.workbook.cell.WrittenCell.row;
import static io.rawfiles.format.workbook.cell.WrittenCell.stored;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.testing.BytesSource;
import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellWriterTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          400123456789, 400123456789
          4.0999999999999996, 4.1
          0.050000000000000003, 0.05
          123.45000000000002, 123.45000000000002
          -12.5, -12.5
          1.0, 1
          1.50, 1.5
          100, 100
          -0, 0
          -0.0, 0
          0E5, 0
          007, 7
          00.5, 0.5
          .5, 0.5
          5., 5
          +1, 1
          ' 42 ', 42
          1E5, 100000
          1.5e-3, 0.0015
          1E-15, 0.000000000000001
          9.9E-16, 9.9E-16
          9.99E20, 999000000000000000000
          1E21, 1E21
          1000000000000000000000, 1E21
          2E23, 2E23
          1.5E+300, 1.5E300
          4.9E-324, 5E-324
          9.9E-324, 1E-323
          -1.2345678901234567E-15, -0.0000000000000012345678901234568
          9007199254740993, 9007199254740993
          -0012345678901234567890, -12345678901234567890
          1152921504606846976, 1152921504606846976
          1000000000000000000000000, 1000000000000000000000000
          """)
  void storedNumbersBecomeTheShortestDecimal(String stored, String expected) {
    Row row = stored(stored, CellFormat.GENERAL);
    assertThat(row.text(0)).isEqualTo(expected);
    assertThat(row.kind(0)).isEqualTo(CellKind.NUMBER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NaN", "INF", "-INF", "-", ".", "1E", "E5", "1d", "0x1p3", "1,5", "1.2.3", "1 2", "서울",
        "1E999", "1E-999", " n/a "
      })
  void storedTextThatIsNoNumberIsKept(String stored) {
    Row row = stored(stored, format("yyyy-mm-dd"));
    assertThat(row.text(0)).isEqualTo(stored);
    assertThat(row.kind(0)).isEqualTo(CellKind.TEXT);
  }

  @Test
  void digitsBeyondTheLargestDoubleAreKept() {
    String digits = "9".repeat(400);
    assertThat(stored(digits, CellFormat.GENERAL).text(0)).isEqualTo(digits);
  }

  @Test
  void emptyValuesAreNull() {
    assertThat(stored(" \n", CellFormat.GENERAL).size()).isZero();
    assertThat(row(cells -> cells.text(0, "")).size()).isZero();
    assertThat(row(cells -> cells.text(0, new byte[1], 0, 0)).size()).isZero();
    assertThat(row(cells -> cells.isoDate(0, " ", CellFormat.GENERAL)).size()).isZero();
  }

  @Test
  void doublesThatAreNotFiniteAreSpeltAsInXml() {
    assertThat(number(Double.NaN, CellFormat.GENERAL, false)).isEqualTo("NaN");
    assertThat(number(Double.NEGATIVE_INFINITY, CellFormat.GENERAL, false)).isEqualTo("-INF");
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          501, 00000, 00501, NUMBER
          0, 00000, 00000, NUMBER
          501, 00000;@, 00501, NUMBER
          123456, 00000, 123456, NUMBER
          -501, 00000, -501, NUMBER
          5.5, 00000, 5.5, NUMBER
          1E21, 000000, 1E21, NUMBER
          5, 0, 5, NUMBER
          5, 00.00, 5, NUMBER
          12345678901234567, 00000000000000000000, 00012345678901234567, NUMBER
          0.256, 0%, 0.256, NUMBER
          45296, d/m/yy, 2024-01-05, TEMPORAL
          45296, d/m/yy h:mm, 2024-01-05 00:00:00, TEMPORAL
          45296.5, d/m/yy, 2024-01-05 12:00:00, TEMPORAL
          45296.999999999, d/m/yy, 2024-01-06, TEMPORAL
          45296.500001423614, d/m/yy, 2024-01-05 12:00:00.123, TEMPORAL
          1, d/m/yy, 1900-01-01, TEMPORAL
          59, d/m/yy, 1900-02-28, TEMPORAL
          61, d/m/yy, 1900-03-01, TEMPORAL
          2958465, d/m/yy, 9999-12-31, TEMPORAL
          0, h:mm, 00:00:00, TEMPORAL
          0.5, d/m/yy h:mm, 12:00:00, TEMPORAL
          0.57291666666666663, h:mm, 13:45:00, TEMPORAL
          45296.5, h:mm, 2024-01-05 12:00:00, TEMPORAL
          1.5625, [h]:mm, 37:30:00, TEMPORAL
          60, [h]:mm, 1440:00:00, TEMPORAL
          0, d/m/yy, 0, NUMBER
          -0.5, h:mm, -0.5, NUMBER
          -700000, d/m/yy, -700000, NUMBER
          -0.0625, [h]:mm, -1:30:00, TEMPORAL
          -1.5625, [h]:mm;-[h]:mm, -37:30:00, TEMPORAL
          -1E-12, [h]:mm, 00:00:00, TEMPORAL
          60.5, d/m/yy, 60.5, NUMBER
          2958466, d/m/yy, 2958466, NUMBER
          2958465.999999999, d/m/yy, 2958465.999999999, NUMBER
          0.5, [<1]h:mm;0.0, 12:00:00, TEMPORAL
          1.5, [<1]h:mm;0.0, 1.5, NUMBER
          """)
  void formatsMakeCodesDatesAndTimes(String stored, String pattern, String text, CellKind kind) {
    Row row = stored(stored, format(pattern));
    assertThat(row.text(0)).isEqualTo(text);
    assertThat(row.kind(0)).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "0, d/m/yy, 1904-01-01",
    "60, d/m/yy, 1904-03-01",
    "43834, d/m/yy, 2024-01-05",
    "0.5, h:mm, 12:00:00",
    "2957004, d/m/yy, 2957004"
  })
  void datesMayCountFrom1904(double serial, String pattern, String expected) {
    assertThat(number(serial, format(pattern), true)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          2024-01-05, General, 2024-01-05
          2024-01-05T00:00:00.000, d/m/yy, 2024-01-05
          2024-01-05, d/m/yy h:mm, 2024-01-05 00:00:00
          2024-01-05T13:45:00Z, General, 2024-01-05 13:45:00
          2024-01-05T13:45, h:mm, 2024-01-05 13:45:00
          2024-01-05T13:45:00.1236, d/m/yy, 2024-01-05 13:45:00.1236
          2024-01-05T00:00:00.000120, d/m/yy, 2024-01-05 00:00:00.00012
          2024-01-05T13:45:00.120000, d/m/yy, 2024-01-05 13:45:00.120
          2024-01-05T13:44:59.999996, d/m/yy, 2024-01-05 13:45:00
          2024-01-05T13:45:00.122999791, d/m/yy, 2024-01-05 13:45:00.123
          PT1.1234567S, [h]:mm, 00:00:01.1234567
          P0Y0M0DT12H30M0S, h:mm, 12:30:00
          PT12H30M00.123456789012S, h:mm, 12:30:00.123
          P1M, h:mm, P1M
          2024-01-05T23:59:59.99999999999, d/m/yy, 2024-01-06
          1850-06-01, d/m/yy, 1850-06-01
          13:45:00, General, 13:45:00
          T13:45:00.5, h:mm, 13:45:00.500
          1899-12-31T13:45:00.000, h:mm, 13:45:00
          1899-12-30T13:45:00, h:mm, 13:45:00
          1900-01-01T13:30:00.000, [h]:mm, 37:30:00
          -PT1H30M, [h]:mm, -1:30:00
          PT37H30M, [h]:mm, 37:30:00
          2024-01-05T13:45:00+09:00, d/m/yy, 2024-01-05T13:45:00+09:00
          2024-02-30, d/m/yy, 2024-02-30
          Pending, d/m/yy, Pending
          """)
  void isoCellsReadLikeTheDatesTheyStandFor(String iso, String pattern, String expected) {
    assertThat(row(cells -> cells.isoDate(0, iso, format(pattern))).text(0)).isEqualTo(expected);
  }

  @Test
  void booleansAndErrorsKeepTheirNames() {
    Row row = row(CellWriterTest::booleanAndErrors);
    assertThat(row.text(0) + row.text(1) + row.text(2)).isEqualTo("TRUE#SPILL!#N/A");
    assertThat(row.kind(0)).isEqualTo(CellKind.BOOLEAN);
    assertThat(row.kind(2)).isEqualTo(CellKind.ERROR);
  }

  @Test
  void errorsAreNullOnRequest() {
    WorkbookInput input = input(new WorkbookOptions.Cells(false, Locale.US, true, false, false));
    assertThat(row(input, false, CellWriterTest::booleanAndErrors).size()).isEqualTo(1);
  }

  @Test
  void anUnknownErrorCodeNamesTheCellAndTheOption() {
    assertThatThrownBy(() -> row(cells -> cells.errorCode(1, 99)))
        .hasMessageContainingAll("B2", "useNullForErrorCells");
  }

  @ParameterizedTest
  @CsvSource({
    "-4679, false, 1887-03-09",
    "-365.25, false, 1898-12-29 18:00:00",
    "-366, true, 1902-12-31"
  })
  void aNegativeDayIsADateBeforeTheFirst(String serial, boolean date1904, String date) {
    Row row =
        row(
            input(WorkbookOptions.DEFAULT.cells()),
            date1904,
            cells -> cells.number(0, Double.parseDouble(serial), format("d/m/yy")));
    assertThat(row.text(0)).isEqualTo(date);
    assertThat(row.kind(0)).isEqualTo(CellKind.TEMPORAL);
  }

  @Test
  void halfASurrogatePairIsSpeltOut() throws IOException {
    String pair = "😀";
    String text = pair.substring(1) + pair + pair.substring(0, 1);
    assertThat(row(cells -> cells.text(0, text)).text(0)).isEqualTo("_xDE00_😀_xD83D_");
    try (SharedStrings strings = new SharedStrings(new BytesSource(new byte[0]), null)) {
      strings.add(text);
      CellWriter cells = new CellWriter(input(WorkbookOptions.DEFAULT.cells()), false);
      strings.writeCell(0, 0, cells);
      assertThat(cells.row().text(0)).isEqualTo("_xDE00_😀_xD83D_");
    }
  }

  private static void booleanAndErrors(CellWriter cells) {
    cells.bool(0, true);
    cells.error(1, "#SPILL!");
    cells.errorCode(2, 0x2A);
  }
}
