package io.rawfiles.reshape;

import static io.rawfiles.reshape.Report.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FillDownTest {
  private static final String REGION = "fillDown=[\"region\"]";

  @ParameterizedTest
  @EnumSource
  void fillsOnlyTheNamedColumns(Report form) {
    assertThat(
            form.read(
                    "region,city,qty\n,Bonn,1\nNorth,Kiel,4\n ,,9\nSouth,Rome,2\n,Pisa,6\n", REGION)
                .rows())
        .containsExactly(
            "null|Bonn|1", "North|Kiel|4", "North|null|9", "South|Rome|2", "South|Pisa|6");
  }

  @ParameterizedTest
  @EnumSource
  void staysWithinItsTable(Report form) {
    String grid = "2019\nregion,qty\nNorth,4\n,9\n\n\n2020\nregion,qty\n,5\nSouth,2\n";
    assertThat(form.read(grid, REGION, "tableIndex=*").rows())
        .containsExactly("North|4", "North|9", "null|5", "South|2");
  }

  @ParameterizedTest
  @EnumSource
  void aNullValueIsNotEmptyAndEndsTheValueAbove(Report form) {
    assertThat(form.read("region,qty\nNorth,4\nNA,9\n,3\n", REGION, "nullValue=NA").rows())
        .containsExactly("North|4", "null|9", "null|3");
  }

  @ParameterizedTest
  @EnumSource
  void aBlankRowDoesNotBecomeARecord(Report form) {
    String grid = "region,qty\nNorth,4\n , \n,3\n";
    assertThat(form.read(grid, REGION, "titleColumn=t", "ignoreLeadingWhiteSpace=true").rows())
        .containsExactly("North|4|null", "North|3|null");
  }

  @Test
  void noValueIsCarriedPastAMalformedLine() {
    String grid = "region,qty\nNorth,4\n\"So\"uth,9\n,3\nWest,\"1\"x\n,8\n";
    assertThat(TEXT.read(grid, REGION, "mode=DROPMALFORMED").rows())
        .containsExactly("North|4", "null|3", "West|8");
  }

  @ParameterizedTest
  @EnumSource
  void aWrongNameListsTheRightOnes(Report form) {
    assertThat(form.error("area,qty\nNorth,4\n", REGION))
        .hasMessageContainingAll("fillDown names", "region", "area", "qty");
  }

  @ParameterizedTest
  @EnumSource
  void worksByPositionWithNoHeader(Report form) {
    assertThat(form.read("North,4\n,9\n", "fillDown=[\"_c0\"]", "header=false").rows())
        .containsExactly("North|4", "North|9");
  }

  @Test
  void aDisplayedValueIsCopiedAsDisplayed() {
    String cells =
        "<sheetData><row r='1'><c r='A1' t='str'><v>region</v></c><c r='B1'"
            + " t='str'><v>Jan</v></c></row><row r='2'><c r='A2' s='3'><v>42</v></c><c r='B2'"
            + " s='3'><v>7</v></c></row><row r='3'><c r='B3'><v>8</v></c></row></sheetData>";
    CoreRead read =
        new CoreRead(
                REGION,
                "cellValues=displayed",
                "unpivot={\"keep\":[\"region\"],\"names\":[\"m\"],\"value\":\"v\"}")
            .file(new XlsxFixture().sheetXml("S", "visible", cells).bytes());
    assertThat(read.rows()).containsExactly("00042|Jan|00007", "00042|Jan|8");
  }
}
