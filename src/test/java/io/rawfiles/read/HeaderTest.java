package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.XlsxFixture;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables are written with / between rows, and each is read as text and as a workbook. */
class HeaderTest {

  private static List<CoreRead> bothFormats(String table, String... options) {
    Object[][] cells =
        Arrays.stream(table.split("/", -1))
            .map(row -> Arrays.stream(row.split(",")).map(HeaderTest::cell).toArray())
            .toArray(Object[][]::new);
    return List.of(
        new CoreRead(options).file(table.replace('/', '\n')),
        new CoreRead(options).file(XlsxFixture.of(cells)));
  }

  private static Object cell(String text) {
    return text.isEmpty() ? null : text.matches("\\d+") ? Integer.valueOf(text) : text;
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ':',
      textBlock =
          """
          empty rows above        : //a,b/1,2                         :                     : a,b             : 1|2
          title and a gap         : Sales//a,2024/1,2                 :                     : a,2024          : 1|2
          labels and a gap        : Account,7/Period,May//a,b,c/1,2,3 :                     : a,b,c           : 1|2|3
          title directly above    : Sales/a,b,c/x,y,3                 :                     : a,b,c           : x|y|3
          two blocks of titles    : Sales//Account,x//a,b,c/1,2,3     :                     : a,b,c           : 1|2|3
          title and only a header : Sales//a,b                        :                     : a,b             :
          offset table            : ,Sales//,,a,b/,,1,2               :                     : a,b             : 1|2
          short rows are data     : a,b/x/y,z                         :                     : a,b             : x|null/y|z
          gaps are dropped        : a,b//1,2///3,4                    :                     : a,b             : 1|2/3|4
          gaps are kept           : a,b//1,2///3,4//                  : keepEmptyRows=true  : a,b             : 1|2/null|null/null|null/3|4
          skipRows                : x,y,z//a,b/1,2                    : skipRows=1          : a,b             : 1|2
          skipRows=0              : a,,/1,2,3                         : skipRows=0          : a,_c1,_c2       : 1|2|3
          title above two names   : Contacts/name,city/x,y            :                     : name,city       : x|y
          title above texts       : Sales/a,b,c/x,y,z                 :                     : a,b,c           : x|y|z
          skipFooter              : a,b/1,2//Total,2,x/end            : skipFooter=2        : a,b             : 1|2
          no header               : Sales//1,2,3                      : header=false        : _c0,_c1,_c2     : Sales|null|null/1|2|3
          groups                  : a,,G,,H/,b,x,y,x/1,2,3,4,5        : headerRows=2        : a,b,G x,G y,H x : 1|2|3|4|5
          nested groups           : G,,,H/p,,q,/x,y,x,y/1,2,3,4       : headerRows=3        : G p x,G p y,G q x,H y : 1|2|3|4
          repeats                 : a,A,a_2,a/1,2,3,4                 :                     : a,A_3,a_2,a_4   : 1|2|3|4
          blank names             : ,a,,,b/1,2,,4,5                   :                     : _c0,a,_c3,b     : 1|2|4|5
          a name like a blank one : _c1,,b/1,2,3                      :                     : _c1,_c1_2,b     : 1|2|3
          white space and accents : a \u00A0 b,e\u0301,c/1,2,3        :                     : a b,é,c         : 1|2|3
          normalizeNames          : Net (€),net,नाम,%/1,2,3,4          : normalizeNames=true : net,net_2,नाम,_c3 : 1|2|3|4
          """)
  void finds(String name, String table, String option, String columns, String rows) {
    for (CoreRead read : option == null ? bothFormats(table) : bothFormats(table, option)) {
      assertThat(read.columns()).containsExactly(columns.split(","));
      assertThat(read.rows()).containsExactly(rows == null ? new String[0] : rows.split("/"));
    }
  }

  @Test
  void knownColumnsFindTheHeaderBelowAnyTitle() {
    CoreRead read =
        new CoreRead().file("a,b,c,d\n").file("\"Big\" sale\nx,y,z\nd,c,b,a\n1,2,3,4\n");
    assertThat(read.rows()).containsExactly("4|3|2|1");
    assertThat(read.messages()).singleElement().asString().contains("left out: 2", "line 1", "Big");
  }

  @Test
  void aFullRowAboveAKnownHeaderMayBeData() {
    assertThatThrownBy(new CoreRead().file("a,b\n").file("1,2\na,b\n3,4\n")::rows)
        .hasMessageContainingAll("b, line 1", "skipRows=1");
  }

  @Test
  void aTitleDoesNotHideASmallPartOfMergedColumns() {
    CoreRead read =
        new CoreRead("mergeSchema=true").file("a,b\n").file("c,d,e\n").file("Note\na,b\nx,y\n");
    assertThat(read.rows()).containsExactly("x|y|null|null|null");
  }

  @Test
  void aLateValueUnderABlankNameIsAFault() {
    for (CoreRead read : bothFormats("a,,b" + "/1,,2".repeat(900) + "/1,late,2")) {
      assertThat(read.columns()).containsExactly("a", "b");
      assertThatThrownBy(read::rows).hasMessageContainingAll("902", "late", "mode=PERMISSIVE");
    }
  }

  @Test
  void aRareFlagBetweenNamedColumnsHasAColumn() {
    for (CoreRead read : bothFormats("a,,b" + "/1,,2".repeat(400) + "/1,p,2")) {
      assertThat(read.columns()).containsExactly("a", "_c1", "b");
      assertThat(read.rows()).last().isEqualTo("1|p|2");
    }
  }

  @Test
  void skipRowsCountsFromTheStartOfARange() {
    CoreRead read = bothFormats("x,x/x,skip/x,a/x,1", "dataAddress=B2", "skipRows=1").get(1);
    assertThat(read.columns()).containsExactly("a");
    assertThat(read.rows()).containsExactly("1");
  }
}
