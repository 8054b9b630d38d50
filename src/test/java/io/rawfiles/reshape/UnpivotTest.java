package io.rawfiles.reshape;

import static io.rawfiles.reshape.Report.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class UnpivotTest {
  private static final String MONTHS =
      "unpivot={\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}";
  private static final String TIERS =
      "unpivot={\"keep\":[\"shop\"],\"names\":[\"plan\",\"month\"],\"value\":\"sales\"}";
  private static final String SALES = "shop,Jan,Feb\nKiel,4,\nOslo,9,7\n";

  @ParameterizedTest
  @EnumSource
  void eachOtherColumnGivesARowNullsIncluded(Report form) {
    CoreRead read = form.read(SALES, MONTHS);
    assertThat(read.columns()).containsExactly("shop", "month", "sales");
    assertThat(read.rows())
        .containsExactly("Kiel|Jan|4", "Kiel|Feb|null", "Oslo|Jan|9", "Oslo|Feb|7");
  }

  @ParameterizedTest
  @EnumSource
  void filesMayDifferInTheOtherColumnsAndTheirOrder(Report form) {
    assertThat(form.read(SALES, MONTHS).file("Mar,Shop\n5,Bonn\n").rows()).endsWith("Bonn|Mar|5");
  }

  @ParameterizedTest
  @EnumSource
  void eachNameTakesATier(Report form) {
    String grid = ",Actual,,Budget,\nshop,Jan,Feb,Jan,Feb\nKiel,1,2,3,4\nOslo,15,26,37,48\n";
    assertThat(form.read(grid, TIERS).rows())
        .startsWith("Kiel|Actual|Jan|1", "Kiel|Actual|Feb|2", "Kiel|Budget|Jan|3");
    assertThat(form.read(grid, MONTHS).rows()).startsWith("Kiel|Actual Jan|1");
  }

  @ParameterizedTest
  @EnumSource
  void aRepeatedNameIsNotNumbered(Report form) {
    assertThat(form.read("shop,Jan,Jan\nKiel,4,5\n", MONTHS).rows())
        .containsExactly("Kiel|Jan|4", "Kiel|Jan|5");
  }

  @ParameterizedTest
  @EnumSource
  void saysWhatTheFileHasInstead(Report form) {
    assertThat(form.error("store,Jan\nKiel,4\n", MONTHS))
        .hasMessageContainingAll("unpivot names", "shop", "store", "Jan");
    assertThat(form.error(SALES, TIERS)).hasMessageContainingAll("2 names", "headerRows");
    assertThat(form.error("shop\nKiel\n", MONTHS)).hasMessageContaining("keeps all");
    assertThat(form.error(SALES, MONTHS.replace("sales", "shop"))).hasMessageContaining("add too");
  }

  @ParameterizedTest
  @EnumSource
  void nullValuesAndTrimmingTouchValuesButNoNames(Report form) {
    String grid = "shop,NA,EU\nNA,NA,5\n Kiel ,4,NA\n";
    assertThat(
            form.read(grid, MONTHS, "nullValue=NA", "ignoreLeadingWhiteSpace=true", "headerRows=1")
                .rows())
        .containsExactly("null|NA|null", "null|EU|5", "Kiel |NA|4", "Kiel |EU|null");
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyRowIsKeptOnce(Report form) {
    assertThat(
            form.read("shop,Jan,Feb\nKiel,4,5\n,,\nOslo,9,7\n", MONTHS, "keepEmptyRows=true")
                .rows())
        .containsExactly("Kiel|Jan|4", "Kiel|Feb|5", "null|null|null", "Oslo|Jan|9", "Oslo|Feb|7");
  }

  @ParameterizedTest
  @EnumSource
  void aColumnWithNoNameGivesItsValues(Report form) {
    assertThat(form.read("shop,Jan,,Feb\nKiel,4,,5\nOslo,9,p,7\n", MONTHS).rows())
        .containsExactly("Kiel|Jan|4", "Kiel|Feb|5", "Oslo|Jan|9", "Oslo|_c2|p", "Oslo|Feb|7");
  }

  @ParameterizedTest
  @EnumSource
  void withNoHeaderNoRecordIsLost(Report form) {
    assertThat(
            form.read("Kiel,,5\nBonn\nOslo,9,7\n", MONTHS.replace("shop", "_c0"), "header=false")
                .rows())
        .containsExactly(
            "Kiel|_c1|null", "Kiel|_c2|5", "Bonn|null|null", "Oslo|_c1|9", "Oslo|_c2|7");
  }

  @Test
  void aValuePastTheHeaderSpoilsEveryRowOfItsRecord() {
    String grid = "shop,Jan,Feb\nKiel,4,5\nBonn,1,200,6\nOslo,9,7\n";
    assertThat(TEXT.error(grid, MONTHS)).hasMessageContainingAll("line 3", "field 4", "has 3");
    assertThat(TEXT.read(grid, MONTHS, "mode=DROPMALFORMED").rows())
        .containsExactly("Kiel|Jan|4", "Kiel|Feb|5", "Oslo|Jan|9", "Oslo|Feb|7");
    assertThat(TEXT.read(grid, MONTHS, "mode=PERMISSIVE").rows())
        .contains("Bonn|Jan|1|{\"_c3\":\"6\"}", "Bonn|Feb|200|{\"_c3\":\"6\"}");
  }

  @Test
  void aMalformedLineKeepsItsSoundValuesAndItsRest() {
    String grid = "shop,Jan,Feb\nKiel,4,5\nBonn,123,\"6\"x\nOslo,9,7\n";
    assertThat(TEXT.read(grid, MONTHS, "mode=PERMISSIVE").rows())
        .filteredOn(row -> row.startsWith("Bonn"))
        .singleElement()
        .asString()
        .startsWith("Bonn|Jan|123|{")
        .contains("x");
  }

  @ParameterizedTest
  @EnumSource
  void followsTheOtherSteps(Report form) {
    String grid = "Plan\nshop,till,Jan\nNorth,,\nKiel,a,4\n,b,9\nSouth,,\nRome,a,2\n";
    CoreRead read =
        form.read(
            grid,
            MONTHS.replace("\"shop\"", "\"shop\",\"desk\""),
            "titleColumn=title",
            "headingColumns=[\"area\"]",
            "columnAliases={\"desk\":[\"till\"]}",
            "fillDown=[\"shop\"]");
    assertThat(read.columns()).containsExactly("shop", "desk", "title", "area", "month", "sales");
    assertThat(read.rows())
        .containsExactly(
            "Kiel|a|Plan|North|Jan|4", "Kiel|b|Plan|North|Jan|9", "Rome|a|Plan|South|Jan|2");
  }

  @ParameterizedTest
  @EnumSource
  void filesOfOtherPeriodsAreOfferedIt(Report form) {
    String first = "value,2023-01-02,2023-01-09,Total\nKiel,4,5,9\nOslo,9,7,16\n";
    String second = "value,2024-01-01,Total\nKiel,3,3\nOslo,8,8\n";
    ReadException error =
        catchThrowableOfType(ReadException.class, form.read(first).file(second)::rows);
    CoreRead read = form.read(first, Report.pasted(error.fixes().get(0))).file(second);
    assertThat(read.columns()).containsExactly("value", "Total", "period", "value_2");
    assertThat(read.rows()).hasSize(6).endsWith("Oslo|8|2024-01-01|8");
  }
}
