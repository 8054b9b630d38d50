package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
  private final StringWriter printed = new StringWriter();
  private Folder source;
  private Path book;
  private String from;

  @BeforeEach
  void start(@TempDir Path in, @TempDir Path out) {
    source = new Folder(in).with("a.csv", "postcode,amount\n00501,1.50\n");
    book = out.resolve("out.xlsx");
    from = source.path();
    LocalSpark.newSession();
  }

  private int convert(String... options) {
    PrintWriter out = new PrintWriter(printed, true);
    Stream<String> command = Stream.of("convert", from, book.toString());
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
  void refusesAFolderThatHoldsItsSource() {
    source.with("notes.txt", "keep");
    from = source.path() + "/a.csv";
    book = source.root();

    assertThat(convert("--mode", "overwrite")).isEqualTo(1);
    assertThat(convert("--mode", "append")).isEqualTo(1);
    assertThat(printed.toString()).contains("it holds the source " + from);
    assertThat(book.toFile().list()).containsExactlyInAnyOrder("a.csv", "notes.txt");
  }

  @Test
  void overwritesAFolderOnlyIfItWroteAllOfIt() throws IOException {
    book = book.resolveSibling("books");
    assertThat(convert()).isZero();
    assertThat(convert("--mode", "overwrite")).isZero();
    Path notes = Files.createFile(Files.createDirectory(book.resolve("sub")).resolve(".notes"));

    assertThat(convert("--mode", "overwrite")).isEqualTo(1);
    assertThat(printed.toString()).contains("would delete " + notes);
    assertThat(notes).exists();
  }

  @Test
  void doesNotReplaceAWorkbookThatItReads() throws IOException {
    byte[] theirs = XlsxFixture.of(new Object[] {"postcode", "amount"}, new Object[] {"02134", 2});
    source.with("b.xlsx", theirs);
    book = Files.createSymbolicLink(book.resolveSibling("link"), source.root()).resolve("b.xlsx");

    assertThat(convert("--mode", "overwrite")).isEqualTo(1);
    assertThat(printed.toString()).contains("it holds the source");
    assertThat(book).hasBinaryContent(theirs);
  }

  @ParameterizedTest
  @ValueSource(strings = {"all.xlsx", "books"})
  void doesNotReadItsEarlierOutput(String name) {
    book = source.root().resolve(name);
    for (int run = 0; run < 2; run++) {
      assertThat(convert("--mode", "overwrite", "-o", "recursiveFileLookup=true")).isZero();
    }
    assertThat(LocalSpark.reader().load(book.toString()).count()).isOne();

    source.with("north/b.csv", "postcode,amount\n02134,2\n");
    assertThat(convert("--mode", "overwrite", "-o", "recursiveFileLookup=true")).isEqualTo(1);
    from = book.toString();
    assertThat(convert("--mode", "overwrite")).isEqualTo(1);
    assertThat(printed.toString()).contains("among the source's folders", "it holds the source");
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
