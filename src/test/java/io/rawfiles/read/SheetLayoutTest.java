package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.Reason;
import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout rules that need more than a grid: sheets, merges, formulas and hidden rows. */
class SheetLayoutTest {
  private static final Object[][] ORDERS = {{"id", "city", "qty"}, {1, "Lyon", 5}, {2, "Oslo", 7}};
  private static final Object[][] COVER = {
    {"Sales of the first quarter"}, {}, {"Prepared by the finance office"}
  };
  private static final List<String> ROWS = List.of("1|Lyon|5", "2|Oslo|7");

  private static String row(int number, String attributes, String... cells) {
    StringBuilder xml = new StringBuilder("<row r=\"" + number + "\" " + attributes + ">");
    for (int column = 0; column < cells.length; column++) {
      String cell = cells[column];
      String address = "<c r=\"" + (char) ('A' + column) + number + "\"";
      if (cell.startsWith("=")) {
        xml.append(address + "><f>" + cell.substring(1) + "</f><v>12</v></c>");
      } else if (!cell.isEmpty()) {
        xml.append(address + " t=\"inlineStr\"><is><t>" + cell + "</t></is></c>");
      }
    }
    return xml + "</row>";
  }

  private static byte[] sheet(String rows, String... merges) {
    String merged =
        Stream.of(merges)
            .map(range -> "<mergeCell ref=\"" + range + "\"/>")
            .collect(Collectors.joining());
    return new XlsxFixture()
        .sheetXml(
            "Data",
            "visible",
            "<sheetData>" + rows + "</sheetData><mergeCells>" + merged + "</mergeCells>")
        .bytes();
  }

  @Test
  void aCoverOrAnEmptySheetGivesWayToTheOneTable() {
    for (Object[][] first : List.of(COVER, new Object[0][])) {
      CoreRead read =
          new CoreRead()
              .file(new XlsxFixture().sheet("A", first).sheet("B", ORDERS).sheet("C").bytes());
      assertThat(read.rows()).isEqualTo(ROWS);
      assertThat(read.outcomes.get(0).unreadSheets())
          .isEqualTo(first == COVER ? List.of("A") : List.of());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Notes; topic,remark/Dates,local/Prices,net; B",
        "Notes; topic,qty,cost/pen,1,2/ink,3,4; Notes",
        "A; Owner:,Sales/Year:,2024/State:,final; B",
        "A; name,team,city/Ada,Sales is the team of Ada,Leeds is where she lives; A",
        "A; title,remark/a,b c d e/b,b c d e/c,b c d e/d,b c d e/e,b c d e/f,b c d e/g,b c d e"
            + "/h,b c d e/i,b c d e/j,b c d e; A",
        "A; The staff//name/Ada/Bob; ",
      })
  void theFirstSheetIsReadUnlessItIsACover(String name, String grid, String sheetRead) {
    Object[][] first =
        Stream.of(grid.split("/"))
            .map(line -> line.isEmpty() ? new Object[0] : line.split(","))
            .toArray(Object[][]::new);
    CoreRead read =
        new CoreRead().file(new XlsxFixture().sheet(name, first).sheet("B", ORDERS).bytes());
    if (sheetRead == null) {
      assertThatThrownBy(read::rows).hasMessageContainingAll("sheetName=A", "sheetName=B");
    } else {
      read.rows();
      assertThat(read.outcomes.get(0).sheet()).isEqualTo(sheetRead);
    }
  }

  @Test
  void aListOfContentsIsACoverWhateverItsName() {
    Object[][] contents = {{"Sheet", "What it holds"}, {"Q1", "Winter"}, {"Q2", "Spring"}};
    byte[] file =
        new XlsxFixture().sheet("A", contents).sheet("Q1", ORDERS).sheet("Q2", ORDERS).bytes();
    assertThatThrownBy(new CoreRead().file(file)::rows)
        .hasMessageContainingAll("sheetName=Q1", "sheetName=Q2", "sheetName=*");
  }

  @Test
  void aPlainListOnTheFirstSheetIsTheTable() {
    Object[][] list = {{"name"}, {"Ada"}, {"Bob"}};
    CoreRead read =
        new CoreRead().file(new XlsxFixture().sheet("A", list).sheet("B", ORDERS).bytes());
    assertThat(read.rows()).containsExactly("Ada", "Bob");
    assertThat(read.messages()).singleElement().asString().contains("sheets not read: 1 ('B'");
  }

  @Test
  void knownColumnsChooseAmongTheSheetsBehindACover() {
    Object[][] other = {{"land", "rate"}, {"FR", 20}};
    byte[] file = new XlsxFixture().sheet("A", COVER).sheet("B", other).sheet("C", ORDERS).bytes();
    assertThat(new CoreRead().file("id,city,qty\n").file(file).rows()).isEqualTo(ROWS);
  }

  @Test
  void aPageWithSeveralTablesNeedsAChoice() {
    String table = "<table><tr><td>id</td><td>qty</td></tr><tr><td>1</td><td>5</td></tr></table>";
    assertThatThrownBy(new CoreRead().file("<html>" + table + table + "</html>")::rows)
        .hasMessageContainingAll("several tables", "sheetName=Table2");
  }

  @Test
  void aFullSheetMayGoOnInTheNext() {
    String rows =
        row(1, "", "id", "city") + row(2, "", "1", "Lyon") + row(1 << 20, "", "2", "Oslo");
    byte[] file =
        new XlsxFixture()
            .sheetXml("A", "visible", "<sheetData>" + rows + "</sheetData>")
            .sheet("B", ORDERS)
            .bytes();
    assertThatThrownBy(new CoreRead().file(file)::rows)
        .hasMessageContainingAll("full", "sheetName=*");
    assertThat(new CoreRead("sheetName=A").file(file).rows()).hasSize(2);
  }

  @Test
  void formulasThatSumTheRowsAboveAreATotal() {
    byte[] file =
        sheet(
            row(1, "", "city", "qty")
                + row(2, "", "Lyon", "5")
                + row(3, "", "Oslo", "7")
                + row(4, "", "", "=SUM(B2:B3)"));
    assertThatThrownBy(new CoreRead().file(file)::rows)
        .hasMessageContainingAll("row 4", "totalRows=drop");
    assertThat(new CoreRead("totalRows=drop").file(file).rows())
        .containsExactly("Lyon|5", "Oslo|7");
    assertThat(new CoreRead("dataAddress=A1:B4").file(file).rows()).hasSize(3);
  }

  @Test
  void fillingMergedCellsDoesNotMoveTheTable() {
    String rows =
        row(1, "", "Trade by region")
            + row(2, "", "region", "Imports", "", "staff")
            + row(3, "", "", "net", "tax")
            + row(4, "", "North", "1", "2", "3")
            + row(5, "", "", "4", "5", "6")
            + row(6, "", "Source: the port office");
    CoreRead read =
        new CoreRead("fillMergedCells=true")
            .file(sheet(rows, "A1:D1", "A2:A3", "B2:C2", "D2:D3", "A4:A5", "A6:D6"));
    assertThat(read.columns()).containsExactly("region", "Imports net", "Imports tax", "staff");
    assertThat(read.rows()).containsExactly("North|1|2|3", "North|4|5|6");
  }

  @Test
  void hiddenRowsAreCountedAndLeftOutOnRequest() {
    byte[] file =
        sheet(
            row(1, "", "city", "qty")
                + row(2, "hidden=\"1\"", "Lyon", "5")
                + row(3, "", "Oslo", "7"));
    CoreRead all = new CoreRead().file(file);
    CoreRead visible = new CoreRead("skipHiddenRows=true").file(file);
    assertThat(all.rows()).hasSize(2);
    assertThat(all.outcomes.get(0).hiddenRows()).isEqualTo(1);
    assertThat(visible.rows()).containsExactly("Oslo|7");
    assertThat(visible.outcomes.get(0).leftOut())
        .containsExactly(new Outcome.LeftOut(2, Reason.HIDDEN, "Lyon | 5"));
  }

  @Test
  void aFooterThatLooksLikeDataIsAFault() {
    String footless = "id,city,qty\n1,Lyon,5\n2,Oslo,7\n";
    assertThatThrownBy(new CoreRead("skipFooter=1").file(footless)::rows)
        .hasMessageContainingAll("line 3", "skipFooter=0");
    assertThatThrownBy(
            new CoreRead("skipFooter=2").file(footless + "3,Bonn,9\nEnd of report\n")::rows)
        .hasMessageContaining("line 4");
    assertThat(new CoreRead("skipFooter=1").file(footless + "Total,,12\n").rows()).isEqualTo(ROWS);
  }
}
