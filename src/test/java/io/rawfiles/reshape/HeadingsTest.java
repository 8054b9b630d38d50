package io.rawfiles.reshape;

import static io.rawfiles.reshape.Report.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HeadingsTest {
  private static final String ONE = "headingColumns=[\"area\"]";
  private static final String TWO = "headingColumns=[\"area\",\"kind\"]";
  private static final String TREE =
      """
      item,cost,count
      Travel,,
        Air,,
          Lyon,310,2
          Oslo,455,3
        Taxi,88,4
      Office,,
        Paper,,
          A4,19,7
      Bank,5,1
      """;
  private static final String STATEMENT =
      """
      item,amount
      Sales,
      Bolts,200
      Nuts,35
      Total Sales,235
      Rebate,-7
      Costs,
      Rent,90
      Wages,41
      Costs total,131
      Tax,12
      """;

  @ParameterizedTest
  @EnumSource
  void aNumberedHeadingKeepsItsNumber(Report form) {
    String grid = "no,work,cost\n1,SITE,\n1.1,Survey,300\n1.2,Fence,41\n2,TAXES,\n2.1,Permit,75\n";
    assertThat(form.read(grid, ONE).rows())
        .containsExactly("1.1|Survey|300|1 SITE", "1.2|Fence|41|1 SITE", "2.1|Permit|75|2 TAXES");
  }

  @ParameterizedTest
  @EnumSource
  void aLineWithNoFiguresAmongItsSiblingsIsARecord(Report form) {
    String grid = "unit,line,cost\nSchool,,\n,Paper,310\n,Travel,\n,Books,88\n,Toner,21\n";
    assertThat(form.read(grid, TWO).rows())
        .contains("null|Travel|null|School|null", "null|Books|88|School|null");
  }

  @ParameterizedTest
  @EnumSource
  void levelsComeFromIndentationAndEndWithIt(Report form) {
    assertThat(form.read(TREE, TWO, "ignoreLeadingWhiteSpace=true").rows())
        .containsExactly(
            "Lyon|310|2|Travel|Air",
            "Oslo|455|3|Travel|Air",
            "Taxi|88|4|Travel|null",
            "A4|19|7|Office|Paper",
            "Bank|5|1|null|null");
  }

  @ParameterizedTest
  @EnumSource
  void levelsComeFromColumns(Report form) {
    String grid =
        ",,,Jan,Feb\n"
            + "Travel,,,,\n"
            + ",Air,,,\n"
            + ",,Lyon,310,2\n"
            + ",,Oslo,455,3\n"
            + ",Taxi,,88,4\n"
            + "Office,,,,\n"
            + ",Paper,,19,7\n";
    assertThat(form.read(grid, TWO).rows())
        .containsExactly(
            "Lyon|310|2|Travel|Air",
            "Oslo|455|3|Travel|Air",
            "Taxi|88|4|Travel|null",
            "Paper|19|7|Office|null");
  }

  @ParameterizedTest
  @EnumSource
  void aRecordIsAParentTooOnlyIfItHasATotal(Report form) {
    String grid =
        """
        item,cost
        Costs,
          Vehicles,110
            Fuel,350
            Tyres,45
          Total Vehicles,505
          Margin,70
            Rent,19
          Post,3
        """;
    assertThat(form.read(grid, TWO, "totalRows=drop", "ignoreLeadingWhiteSpace=true").rows())
        .containsExactly(
            "Vehicles|110|Costs|null",
            "Fuel|350|Costs|Vehicles",
            "Tyres|45|Costs|Vehicles",
            "Margin|70|Costs|null",
            "Rent|19|Costs|null",
            "Post|3|Costs|null");
  }

  @Test
  void levelsComeFromTheOutline() {
    List<String> items = List.of("item", "Travel", "Air", "Lyon", "Oslo", "Taxi");
    List<String> costs = List.of("cost", "", "", "310", "455", "88");
    StringBuilder rows = new StringBuilder("<sheetData>");
    for (int row = 0; row < items.size(); row++) {
      rows.append(
          "<row outlineLevel='%c'><c t='str'><v>%s</v></c>"
              .formatted("001221".charAt(row), items.get(row)));
      rows.append(costs.get(row).isEmpty() ? "" : "<c t='str'><v>" + costs.get(row) + "</v></c>");
      rows.append("</row>");
    }
    byte[] book = new XlsxFixture().sheetXml("S", "visible", rows + "</sheetData>").bytes();
    assertThat(new CoreRead(TWO).file(book).rows())
        .containsExactly("Lyon|310|Travel|Air", "Oslo|455|Travel|Air", "Taxi|88|Travel|null");
  }

  @ParameterizedTest
  @EnumSource
  void tooManyLevelsOfferOneMore(Report form) {
    ReadException error = form.error(TREE, ONE);
    assertThat(error).hasMessageContainingAll("Air", "Travel", "2 levels");
    assertThat(form.read(TREE, Report.pasted(error.fixes().get(0))).rows()).hasSize(5);
  }

  @ParameterizedTest
  @EnumSource
  void itsOwnTotalEndsAHeading(Report form) {
    assertThat(form.read(STATEMENT, ONE, "totalRows=drop").rows())
        .containsExactly(
            "Bolts|200|Sales",
            "Nuts|35|Sales",
            "Rebate|-7|null",
            "Rent|90|Costs",
            "Wages|41|Costs",
            "Tax|12|null");
    assertThat(form.read(STATEMENT, ONE, "totalRows=keep").rows())
        .containsSequence("Total Sales|235|Sales", "Rebate|-7|null");
  }

  @ParameterizedTest
  @EnumSource
  void anItemWithNoFiguresStaysARecord(Report form) {
    String grid = "item,cost\nTravel,\n  Lyon,310\n  Oslo,\n  Bonn,88\nPost,\nBank,5\n";
    assertThat(form.read(grid, ONE, "ignoreLeadingWhiteSpace=true").rows())
        .containsExactly(
            "Lyon|310|Travel",
            "Oslo|null|Travel",
            "Bonn|88|Travel",
            "Post|null|null",
            "Bank|5|null");
  }

  @ParameterizedTest
  @EnumSource
  void aHeadingWithNoRecordsIsNotLost(Report form) {
    String grid =
        "day,memo,sum\n"
            + "Cash,,\n"
            + "2024-01-03,float,200\n"
            + "2024-01-04,ink,7\n"
            + "Loans,,\n"
            + "Sales,,\n"
            + "2024-01-05,order,90\n";
    assertThat(form.read(grid, ONE).rows())
        .containsExactly(
            "2024-01-03|float|200|Cash",
            "2024-01-04|ink|7|Cash",
            "null|null|null|Loans",
            "2024-01-05|order|90|Sales");
  }

  @Test
  void aValuePastTheHeaderIsNoHeading() {
    String grid = "item,cost\nTravel,\nLyon,310\nOslo,4,55\nBonn,88\n";
    assertThat(TEXT.error(grid, ONE)).hasMessageContainingAll("line 4", "field 3", "has 2");
    assertThat(TEXT.read(grid, ONE, "mode=PERMISSIVE").rows())
        .contains("Oslo|4|Travel|{\"_c2\":\"55\"}");
  }

  @ParameterizedTest
  @EnumSource
  void theNameOfAColumnCannotBeAdded(Report form) {
    assertThat(form.error(TREE, "headingColumns=[\"Cost\"]")).hasMessageContaining("add too");
  }

  @Test
  void byPositionAnAddedValueStaysInItsColumn() {
    CoreRead read =
        TEXT.read("Plan\na,b,c\n1,2,3\n4,5,6\n", "titleColumn=title", "columnMatch=position")
            .file("Fact\n\nx,y\n7,8\n9,1\n");
    assertThat(read.rows()).contains("1|2|3|Plan", "7|8|null|Fact");
  }
}
