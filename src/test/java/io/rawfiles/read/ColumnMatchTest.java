package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.testing.XlsxFixture;
import org.junit.jupiter.api.Test;

class ColumnMatchTest {
  private static final String FAULTY = "b,a,new\n1,2,\n3,4,\"x\"\"\n\"\n5,6,,7\n8,\"9\n";

  @Test
  void matchesByNameIgnoringCaseAndOrder() {
    CoreRead read = new CoreRead().file("a,b,c\n1,2,3\n").file("C, A \n4,5\n");
    assertThat(read.rows()).containsExactly("1|2|3", "5|null|4");
    assertThat(read.messages()).singleElement().asString().contains("lacks 'b'");
  }

  @Test
  void aNewColumnIsAFaultOnlyOnceItHasAValue() {
    assertThat(new CoreRead().file("a\n").file("a,b\n1,\n2,\"\"\n").rows())
        .containsExactly("1", "2");
    byte[] workbook = XlsxFixture.of(new Object[] {"a", "b"}, new Object[] {1, "x"});
    assertThatThrownBy(new CoreRead().file("a\n").file(workbook)::rows)
        .hasMessageContainingAll("b, sheet 'Sheet1', cell B2", "'b'", "mergeSchema");
  }

  @Test
  void aHeaderThatSharesNoNameIsAFaultWithoutRows() {
    assertThatThrownBy(new CoreRead().file("a,b\n").file("x,y\n")::rows)
        .hasMessageContainingAll("b, line 1", "shares no name", "mergeSchema", "header=false");
  }

  @Test
  void aLenientModeKeepsAHeaderThatMayBeData() {
    CoreRead read = new CoreRead("mode=PERMISSIVE").file("a,b\n").file("x,y\n");
    assertThat(read.rows()).containsExactly("null|null|{\"x\":\"x\",\"y\":\"y\"}");
    assertThat(read.messages()).singleElement().asString().contains("'x', 'y'", "shares no name");
  }

  @Test
  void permissiveKeepsWhatHasNoPlace() {
    CoreRead read = new CoreRead("rescuedDataColumn=rest").file("a,b\n").file(FAULTY);
    assertThat(read.rows())
        .containsExactly(
            "2|1|null",
            "4|3|{\"new\":\"x\\\"\\n\"}",
            "6|5|{\"_c3\":\"7\"}",
            "null|8|{\"a\":\"\\\"9\"}");
    assertThat(read.total(Count.ROWS_RESCUED)).isEqualTo(3);
  }

  @Test
  void dropMalformedCountsWhatItDrops() {
    CoreRead read = new CoreRead("mode=dropmalformed").file("a,b\n").file(FAULTY + "0\n");
    assertThat(read.rows()).containsExactly("2|1", "null|0");
    assertThat(read.total(Count.ROWS_DROPPED)).isEqualTo(3);
  }

  @Test
  void mergeSchemaUnitesInOrderOfAppearance() {
    CoreRead read = new CoreRead("mergeSchema=true").file("b,a\n1,2\n").file("").file("c,A\n3,4\n");
    assertThat(read.columns()).containsExactly("b", "a", "c");
    assertThat(read.rows()).containsExactly("1|2|null", "null|4|3");
  }

  @Test
  void aGivenSchemaShowsWhichRowOfWordsIsTheHeader() {
    String titled = "Shop,Kiel,Month,May\nname,role,team,site\nAda,chair,red,Ulm\n";
    assertThat(new CoreRead().schema("name", "role", "team", "site").file(titled).rows())
        .containsExactly("Ada|chair|red|Ulm");
  }

  @Test
  void aGivenSchemaMayBeNarrowerOrWiderButNotBoth() {
    assertThat(new CoreRead().schema("B").file("a,b\n1,2\n").rows()).containsExactly("2");
    assertThat(new CoreRead().schema("a", "b").file("a\n1\n").rows()).containsExactly("1|null");
    assertThatThrownBy(new CoreRead().schema("a", "town").file("a,city\n")::rows)
        .hasMessageContainingAll("'town'", "'city'", "columnMatch");
  }

  @Test
  void aGivenSchemaLeavesOutOnlyNamedColumns() {
    assertThatThrownBy(new CoreRead().schema("a").file("a,,b\n1,2,3\n")::rows)
        .hasMessageContainingAll("line 2", "no name");
  }

  @Test
  void byPositionNamesDoNotCountAndTheSchemaSetsTheWidth() {
    CoreRead read =
        new CoreRead("columnMatch=position").file("a,,b\n1,,2\n").file("b,x,a\n3,4,5\n");
    assertThat(read.rows()).containsExactly("1|null|2", "3|4|5");
    assertThatThrownBy(new CoreRead("header=false").schema("x").file("1\n2,3\n")::rows)
        .hasMessageContainingAll("line 2", "beyond");
  }

  @Test
  void valuesAreCleanedOnlyOnRequest() {
    String text = "a,b,c\n NA ,  \" x,\u00A0\", \n\t,\t,\n";
    CoreRead read =
        new CoreRead(
            "nullValue=NA", "ignoreLeadingWhiteSpace=true", "ignoreTrailingWhiteSpace=true");
    assertThat(read.file(text).rows()).containsExactly("null|x,|null");
    assertThat(new CoreRead("nullValue=NA").file("a,b\nNA,na\n NA,null\n").rows())
        .containsExactly("null|na", " NA|null");
  }
}
