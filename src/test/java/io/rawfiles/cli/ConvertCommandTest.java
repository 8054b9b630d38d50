package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  private final StringWriter printed = new StringWriter();
  private Folder source;
  private Path book;

  @BeforeEach
  void start(@TempDir Path in, @TempDir Path out) {
    source = new Folder(in).with("a.csv", "postcode,amount\n00501,1.50\n");
    book = out.resolve("out.xlsx");
    LocalSpark.newSession();
  }

  private int convert(String... options) {
    PrintWriter out = new PrintWriter(printed, true);
    Stream<String> command = Stream.of("convert", source.path(), book.toString());
    return RawFilesCommand.run(
        out, out, Stream.concat(command, Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void writesTheTableAndReplacesNothingUnasked() throws IOException {
    assertThat(convert()).isZero();
    assertThat(convert()).isEqualTo(1);
    assertThat(convert("--mode", "append", "-w", "sheetName=Typed", "--schema", "postcode INT"))
        .isZero();

    assertThat(printed.toString())
        .contains("Wrote " + book, "rawfiles: Cannot write " + book + ": it already exists.");
    try (XSSFWorkbook workbook = new XSSFWorkbook(Files.newInputStream(book))) {
      XSSFRow row = workbook.getSheet("Sheet1").getRow(1);
      assertThat(row.getCell(0).getStringCellValue()).isEqualTo("00501");
      assertThat(row.getCell(1).getNumericCellValue()).isEqualTo(1.5);
      assertThat(workbook.getSheet("Typed").getRow(1).getCell(0).getNumericCellValue())
          .isEqualTo(501);
    }
  }

  @Test
  void packedFilesKeepTheirOrderInOneWorkbookAndStayApartInAFolder() throws IOException {
    source.with("b.csv", "postcode,amount\n02134,2\n").with("c.csv", "postcode,amount\n00010,3\n");

    assertThat(convert()).isZero();
    try (XSSFWorkbook workbook = new XSSFWorkbook(Files.newInputStream(book))) {
      assertThat(workbook.getSheetAt(0))
          .extracting(row -> row.getCell(0).getStringCellValue())
          .containsExactly("postcode", "00501", "02134", "00010");
    }

    book = book.resolveSibling("books");
    assertThat(convert()).isZero();
    assertThat(book.toFile().list((folder, name) -> name.endsWith(".xlsx"))).hasSize(3);
  }

  @Test
  void saysWhatItLeftOut() {
    source.with("b.csv", "Sales in May\n\npostcode,amount\n02134,2.25\n");

    assertThat(convert()).isZero();
    assertThat(printed.toString()).containsIgnoringCase("left out: 1 ");
  }

  @Test
  void aFaultInTheSourceLeavesNoWorkbook() {
    source.with("b.csv", "postcode,amount\n1,2,3\n");

    assertThat(convert("-o", "sep=,")).isEqualTo(1);
    assertThat(printed.toString()).startsWith("rawfiles: Cannot read " + source.path() + "/b.csv");
    assertThat(book.getParent()).isEmptyDirectory();
  }
}
