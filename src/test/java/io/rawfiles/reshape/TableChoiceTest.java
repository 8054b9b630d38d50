package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.Fix;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableChoiceTest {
  private static final String STACKED =
      "Holdings\n"
          + "fund,units\n"
          + "Alpha,10\n"
          + "Beta,20\n\n\n"
          + "Trades\n"
          + "day,fund,price\n"
          + "2024-01-05,Alpha,1.5\n"
          + "2024-01-06,Beta,2.5\n";
  private static final String YEARS =
      "Sales 2019\nshop,qty\nKiel,4\nOslo,9\n\nSales 2020\nshop,qty\nKiel,5\nOslo,7\n";
  private static final String BESIDE =
      "shop,qty,,day,rate\nKiel,4,,2024-01-05,1.5\nOslo,9,,2024-01-06,2.5\nBonn,2,,,\nRome,7,,,\n";
  private static final String REORDERED = "shop,qty\nKiel,4\nOslo,9\nqty,shop\n5,Bonn\n7,Rome\n";

  @ParameterizedTest
  @EnumSource
  void choosesByIndexOrTitle(Report form) {
    assertThat(form.read(STACKED, "tableIndex=0").rows()).containsExactly("Alpha|10", "Beta|20");
    assertThat(form.read(STACKED, "tableTitle=TRADE").rows())
        .isEqualTo(form.read(STACKED, "tableIndex=1").rows())
        .containsExactly("2024-01-05|Alpha|1.5", "2024-01-06|Beta|2.5");
    assertThat(form.read(YEARS, "tableTitle=sales", "titleColumn=year").rows())
        .containsExactly(
            "Kiel|4|Sales 2019", "Oslo|9|Sales 2019", "Kiel|5|Sales 2020", "Oslo|7|Sales 2020");
  }

  @Test
  void aFirstTableIsCheckedAgainstTheChecksumOfAllThatFollowsIt() {
    String text = STACKED + "2024-01-07,Alpha,1.5\n".repeat(50_000);
    Object[][] grid =
        text.lines()
            .map(line -> line.isEmpty() ? new Object[0] : line.split(","))
            .toArray(Object[][]::new);
    Map<String, byte[]> files =
        Map.of(
            "a.csv", new ZipFixture().with("a.csv", text).bytes(),
            "xl/worksheets/sheet1.xml", XlsxFixture.of(grid));
    files.forEach(
        (part, file) -> {
          assertThat(new CoreRead("tableIndex=0").file(file).rows()).hasSize(2);
          // In the zip's directory, an entry's checksum lies 30 bytes before its name.
          file[new String(file, ISO_8859_1).lastIndexOf(part) - 30] ^= 1;
          assertThatThrownBy(new CoreRead("tableIndex=0").file(file)::rows)
              .hasMessageContaining("checksum");
        });
  }

  @ParameterizedTest
  @EnumSource
  void eachAnswerNamesItsTableAndReads(Report form) {
    for (String grid : List.of(STACKED, YEARS, BESIDE, REORDERED)) {
      List<Fix> fixes = form.error(grid).fixes();
      assertThat(fixes).extracting(Fix::condition).hasSizeGreaterThan(2).doesNotHaveDuplicates();
      // The last answer says that it is all one table, which these two plainly are not.
      for (Fix fix : fixes.subList(0, fixes.size() - (grid.equals(STACKED) ? 1 : 0))) {
        assertThat(form.read(grid, Report.pasted(fix)).rows()).as("%s", fix).hasSizeGreaterThan(1);
      }
    }
    assertThat(form.error(YEARS)).hasMessageContainingAll("Sales 2019", "titleColumn");
    assertThat(form.error(BESIDE)).hasMessageContainingAll("shop | qty", "day | rate");
  }

  @ParameterizedTest
  @EnumSource
  void aHeaderInAnotherOrderIsCalledSo(Report form) {
    assertThat(form.error(REORDERED))
        .hasMessageContaining("another order")
        .hasMessageNotContaining("stopAtEmptyRow");
    assertThat(form.read(REORDERED, "tableIndex=*").rows()).endsWith("Bonn|5", "Rome|7");
  }

  @ParameterizedTest
  @EnumSource
  void aTableThatIsNotThereIsAnsweredWithThoseThatAre(Report form) {
    for (String choice : List.of("tableIndex=2", "tableTitle=Fees")) {
      ReadException error = form.error(STACKED, choice);
      assertThat(error).hasMessageContainingAll("Holdings", "Trades");
      assertThat(form.read(STACKED, Report.pasted(error.fixes().get(1), choice)).columns())
          .containsExactly("day", "fund", "price");
    }
    assertThat(form.error("a,b\n1,2\n", "tableTitle=Fees")).hasMessageContaining("tableIndex");
    assertThat(form.error("1,2\n", "tableIndex=1", "header=false"))
        .hasMessageContaining("no table 1");
  }

  @Test
  void everySheetIsReadButTheCover() {
    byte[] book =
        new XlsxFixture()
            .sheet(
                "Read me",
                Report.cells(
                    "Weekly figures\n\n"
                        + "Each sheet holds one year of sales.\n"
                        + "Ask the sales office for more.\n"))
            .sheet("2019", Report.cells("shop,qty\nKiel,4\nOslo,9\n"))
            .sheet("2020", Report.cells("shop,qty\nKiel,5\n"))
            .bytes();
    CoreRead read = new CoreRead("sheetName=*").file(book);
    assertThat(read.rows()).containsExactly("Kiel|4", "Oslo|9", "Kiel|5");
    assertThat(read.messages()).singleElement().asString().contains("Read me");
  }
}
