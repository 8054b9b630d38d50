package io.rawfiles.format.workbook.xlsb;

import static io.rawfiles.format.workbook.excel.OpenedPackage.ask;
import static io.rawfiles.format.workbook.excel.OpenedPackage.firstSheet;
import static io.rawfiles.testing.Cursors.row;
import static io.rawfiles.testing.XlsbFixture.part;
import static io.rawfiles.testing.XlsbFixture.record;
import static io.rawfiles.testing.XlsbFixture.rowHeader;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.excel.OpenedPackage;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.testing.XlsbFixture;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class XlsbPartsTest {
  private static final byte[] FORMULA = new byte[10];

  static Stream<Arguments> readsACell() {
    String longText = "a".repeat(4095) + "😀é한".repeat(20_000) + "z".repeat(1000);
    return Stream.of(
        arguments("blank", record(1, 0, 0), null),
        arguments("RK integer", record(2, 0, 0, -7 << 2 | 2), "-7"),
        arguments("RK hundredths", record(2, 0, 0, 410 << 2 | 3), "4.1"),
        arguments("RK double", record(2, 0, 0, 0x3FF80000), "1.5"),
        arguments("error", record(3, 0, 0, (byte) 0x2A), "#N/A"),
        arguments("flags beside the style", record(5, 0, 1 << 24 | 3, 501.0), "00501"),
        arguments("inline text", record(6, 0, 0, "aé😀"), "aé😀"),
        arguments("text longer than the buffer", record(6, 0, 0, longText), longText),
        arguments("half a pair", record(6, 0, 0, "a\uD83D"), "a_xD83D_"),
        arguments("text formula", record(8, 0, 0, "x", FORMULA), "x"),
        arguments("number formula", record(9, 0, 1, 45296.0, FORMULA), "2024-01-05"),
        arguments("boolean formula", record(10, 0, 0, (byte) 1, FORMULA), "TRUE"),
        arguments("error formula", record(11, 0, 0, (byte) 7, FORMULA), "#DIV/0!"),
        arguments("rich text", record(62, 0, 0, (byte) 1, "ab", 1, 0), "ab"),
        arguments("short blank", record(12, 0), null),
        arguments("short text", record(17, 0, "s"), "s"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void readsACell(String name, byte[] cell, String expected) throws IOException {
    byte[] shortNine = record(16, 0, 9.0);
    assertThat(firstSheet(sheet(rowHeader(1), cell, shortNine).bytes()))
        .containsExactly(row(expected, "9"));
  }

  static Stream<Arguments> refusesADamagedCell() {
    return Stream.of(
        arguments(record(7, 1, 0, 5), "cell B3"),
        arguments(record(5, 1, 0, 1), "shorter than its content"),
        arguments(record(6, 1, 0, Integer.MAX_VALUE), "shorter than its content"),
        arguments(record(5, -1, 0, 1.0), "outside the sheet"));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource
  void refusesADamagedCell(byte[] cell, String message) {
    assertThatThrownBy(() -> firstSheet(sheet(rowHeader(3), cell).bytes()))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(message);
  }

  @Test
  void givesTheSameTextAsXlsx() throws IOException {
    Object[][] rows = new Object[3000][];
    for (int row = 0; row < rows.length; row++) {
      LocalDateTime time = LocalDate.of(2024, 1, 5).atStartOfDay().plusMinutes(977L * row);
      rows[row] =
          new Object[] {"이름 <" + row + ">\r", row / 7.0, null, true, time, time.toLocalDate()};
    }
    assertThat(firstSheet(XlsbFixture.of(rows)))
        .hasSize(rows.length)
        .isEqualTo(firstSheet(XlsxFixture.of(rows)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"workbook", "worksheets/sheet1", "sharedStrings", "styles"})
  void noticesACutAtEveryByte(String name) {
    ZipFixture zip = new XlsbFixture().sheet("S", new Object[] {"a", 1}).zip();
    String part = "xl/" + name + ".bin";
    byte[] whole = zip.entry(part);
    for (int length = 0; length < whole.length; length++) {
      byte[] file = zip.with(part, Arrays.copyOf(whole, length)).bytes();
      assertThatThrownBy(() -> firstSheet(file)).hasMessageContaining("cut off");
    }
  }

  @Test
  void knowsHiddenRows() throws IOException {
    byte[] hidden = record(0, 1, new byte[7], (byte) 0x10, new byte[5]);
    byte[] cell = record(5, 0, 0, 1.0);
    ZipFixture zip = sheet(rowHeader(1), cell, hidden, cell, rowHeader(3), cell).zip();
    assertThat(OpenedPackage.file(zip).rowNumbers(Row::hidden)).containsExactly(2L);
  }

  @Test
  void aRichValueIsNotTheErrorThatStandsInForIt() {
    byte[] placeholder = record(3, 1, 0, (byte) 0x0F);
    byte[] file =
        sheet(
                rowHeader(1),
                record(50, 1),
                record(5, 0, 0, 1.0),
                placeholder,
                rowHeader(2),
                record(50, 1),
                placeholder)
            .bytes();
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContainingAll("B2", "rich value");
  }

  @Test
  void readsThe1904Flag() throws IOException {
    byte[] file =
        sheet(rowHeader(1), record(5, 0, 1, 1.0)).bookRecord(record(153, 1, 0, "")).bytes();
    assertThat(firstSheet(file)).containsExactly(row("1904-01-02"));
  }

  @Test
  void listsSheetsInEitherLayout() throws IOException {
    byte[] file =
        new XlsbFixture()
            .sheetRecords("Hidden", false)
            .bookRecord(record(156, 0, 0, 2, "rId1", "Beta"))
            .bookRecord(record(156, 0, 0, "rId1", "Zero"))
            .bytes();
    assertThat(ask(file, Workbook::sheets))
        .containsExactly(
            new Sheet(0, "Hidden", false), new Sheet(1, "Beta", true), new Sheet(2, "Zero", true));
  }

  @Test
  void readsMergedRanges() throws IOException {
    byte[] file = sheet(record(176, 1, 2, 3, 4)).bytes();
    assertThat(OpenedPackage.mergedRanges(file)).containsExactly(new CellRangeAddress(1, 2, 3, 4));
  }

  @Test
  void listsTablesAndDefinedNames() throws IOException {
    byte[] table = record(343, 1, 8, 1, 2, 0, 1, 1, 1, new byte[32], -1, "Sales");
    ZipFixture zip =
        sheet()
            .bookRecord(record(355, "rId9"))
            .bookRecord(record(357))
            .bookRecord(record(362, 2, 0, 0, 0, 1, 0, 0))
            .bookRecord(name("Block", -1, 15, (byte) 0x3B, (short) 1, 2, 34, (short) 1, (short) 5))
            .bookRecord(name("Local", 0, 9, (byte) 0x3A, (short) 1, 0, (short) 0))
            .bookRecord(name("Elsewhere", -1, 9, (byte) 0x3A, (short) 0, 0, (short) 0))
            .zip()
            .with("xl/worksheets/_rels/sheet1.bin.rels", ZipFixture.relationships("table", "t.bin"))
            .with("xl/worksheets/t.bin", concat(table, record(344)));
    assertThat(ask(zip.bytes(), Workbook::namedRanges))
        .containsExactly(
            new NamedRange("Sales", null, "'S'!B2:C9", 1, 1),
            new NamedRange("Block", null, "'S'!$B$3:$F$35", 0, 0),
            new NamedRange("Local", "S", "'S'!$A$1", 0, 0),
            new NamedRange("Elsewhere", null, "a formula", 0, 0));
  }

  private static XlsbFixture sheet(byte[]... records) {
    return new XlsbFixture().sheetRecords("S", true, part(145, List.of(records)));
  }

  private static byte[] name(String name, int scope, Object... formula) {
    Stream<Object> header = Stream.of(0, (byte) 0, scope, name);
    return record(39, Stream.concat(header, Stream.of(formula)).toArray());
  }

  private static byte[] concat(byte[] first, byte[] second) {
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
