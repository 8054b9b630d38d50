package io.rawfiles.format.workbook.xls;

import static io.rawfiles.testing.BiffFixture.EOF;
import static io.rawfiles.testing.BiffFixture.bof;
import static io.rawfiles.testing.BiffFixture.bytes;
import static io.rawfiles.testing.BiffFixture.record;
import static io.rawfiles.testing.Cursors.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.testing.WorkbookFile;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Excel 2 to 4, under their own BOF records and under the later one. */
class EarlyVersionsTest {
  private static final byte[] FORMATS =
      bytes(record(0x001E, "\7General"), record(0x001E, "\12dd/mm/yyyy"));

  private static final byte[] EXCEL_2 =
      bytes(
          record(0x0042, 0x8001),
          FORMATS,
          record(0x0043, "\0\0\0\0"),
          record(0x0043, "\0\0\1\0"),
          record(0x0004, 0, 0, "\0\0\0\2é!"),
          record(0x0003, 0, 1, "\0\1\0", 45296.0),
          record(0x0002, 0, 2, "\1\0\0", 45297),
          record(0x0006, 0, 3, "\0\0\0", 1.5, "\0\3\36", 1),
          record(0x0006, 0, 4, "\0\0\0", 0L, 0, 0xFFFF, "\0\3\27\1x"),
          record(0x0007, "\1x"));

  private static final byte[] LATER_CELLS =
      bytes(
          record(0x0042, 0x8001),
          record(0x0204, 0, 0, 0, 2, "é!"),
          record(0x0203, 0, 1, 1, 45296.0),
          record(0x027E, 0, 2, 1, 45297L << 2 | 2),
          record(0x0206, 0, 3, 0, 1.5, 0, 0),
          record(0x0406, 0, 4, 0, 0L, 0, 0xFFFF, 0, 0),
          record(0x0207, 1, "x"));

  private static final byte[] EXCEL_3 =
      bytes(
          FORMATS, record(0x0243, new byte[12]), record(0x0243, "\0\1", new byte[10]), LATER_CELLS);

  private static final byte[] EXCEL_4 =
      bytes(
          record(0x041E, 0, "\7General"),
          record(0x041E, 0, "\12dd/mm/yyyy"),
          record(0x0443, new byte[12]),
          record(0x0443, "\0\1", new byte[10]),
          LATER_CELLS);

  static Stream<Arguments> readsTextDatesAndFormulas() {
    return Stream.of(
        argumentSet("Excel 2", record(0x0009, 2, 0x10), EXCEL_2),
        argumentSet("Excel 3", record(0x0209, 0, 0x10, 0), EXCEL_3),
        argumentSet("Excel 4", record(0x0409, 0, 0x10, 0), EXCEL_4),
        argumentSet("Excel 2 under a later BOF", bof(0, 0x10), EXCEL_2),
        argumentSet("Excel 3 under a later BOF", bof(0x0300, 0x10), EXCEL_3),
        argumentSet("Excel 4 under a later BOF", bof(0x0500, 0x10), EXCEL_4));
  }

  @ParameterizedTest
  @MethodSource
  void readsTextDatesAndFormulas(byte[] bof, byte[] sheet) throws IOException {
    assertThat(xls(bytes(bof, sheet, EOF)).rows())
        .containsExactly(row("é!", "2024-01-05", "2024-01-06", "1.5", "x"));
  }

  @Test
  void eachSheetOfAnExcel4WorkbookHasItsOwnFormats() throws IOException {
    byte[] start = record(0x0409, 0, 0x10, 0);
    byte[] first = bytes(start, EXCEL_4, EOF);
    byte[] second = bytes(start, record(0x0203, 0, 0, 1, 45296.0), EOF);
    WorkbookFile file =
        xls(
            bytes(
                record(0x0409, 0, 0x0100, 0),
                record(0x0085, "\1A"),
                record(0x0085, "\1B"),
                record(0x008F, (long) first.length, "\1A"),
                first,
                record(0x008F, (long) second.length, "\1B"),
                second,
                EOF));

    assertThat(file.ask(Workbook::sheets)).extracting(Sheet::name).containsExactly("A", "B");
    assertThat(file.rows().get(0)).contains("2024-01-05");
    List<List<String>> rows = file.ask(workbook -> WorkbookFile.rows(workbook, 1));
    assertThat(rows).containsExactly(row("45296"));
  }

  private static WorkbookFile xls(byte[] stream) {
    return new WorkbookFile(stream, input -> new BareXlsFormat().workbook(input, null));
  }
}
