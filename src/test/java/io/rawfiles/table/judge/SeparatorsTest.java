package io.rawfiles.table.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.rawfiles.format.Input;
import io.rawfiles.format.csv.CsvFormat;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.Source;
import io.rawfiles.read.CoreRead;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatorsTest {
  /** Empty for one column. */
  private static String detect(String text, String... settings) {
    CoreRead read = new CoreRead(settings).file(text);
    try (Source source = read.input().opener().get()) {
      Input input = Input.of(source, read.options, ReadListener.SILENT);
      return Objects.toString(new CsvFormat(Separators::choose).open(input).separator(), "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Stream<Arguments> tables() {
    String prose = "Measured at the pier, twice a day\nSee a, b, and c\nNo warranty\n";
    return Stream.of(
        argumentSet("code", "id,code\n1,\"a;\nb;\nc;\nd;\"\n", ","),
        argumentSet("Markdown", "id,doc\n1,\"|a|b|\n|-|-|\n|1|2|\n|3|4|\"\n", ","),
        argumentSet("CSV in a value", "id;doc\n1;\"a,b\n1,x\n2,y\n3,z\"\n", ";"),
        argumentSet(
            "JSON in a value", "id\ttags\n1\t[\"a\",\"b\",\"c\"]\n2\t[\"d\",\"e\"]\n", "\t"),
        argumentSet("lists in values", "id,tags\n1,a|b|c\n2,d|e|f\nSee x|y|z\nand u|v|w\n", ","),
        argumentSet("spaced, with lists", "id, tags\n1, a;b\n2, c;d\n", ","),
        argumentSet("decimal commas", "item;price, net\nbolt;1,5\nnut;0,2\n", ";"),
        argumentSet("and a title", "Sales, net\nitem;price, net\nbolt;1,5\nnut;0,2\nEnd, x\n", ";"),
        argumentSet("and no header", "1,5;2,5\n-3,25;1.000,5\n", ";"),
        argumentSet("commas in names", "name, first\tage\nDoe, Jo\t5\nRoe, Al\t7\n", "\t"),
        argumentSet("quotes at its edges", "\"a\";b,c\n\"x\";y,z\n", ";"),
        argumentSet("a rival in a name", "Report\nto;cc|id\na;b|1\nc;d|2\ne;f|3\n", "|"),
        argumentSet(
            "rivals in two columns", "to;cc|id|size(w,h)\na;b|1|3,4\nc;d|2|5,6\ne;f|3|7,8\n", "|"),
        argumentSet(
            "quotes that a rival breaks",
            "Sales, net\nname;city\nAda;\"Ulm,DE\"\nBob;\"Rye,UK\"\nCy;\"Ely,UK\"\n",
            ";"),
        argumentSet(
            "short rows with lists",
            "name,tags,note\nAda,a|b\nBob,c|d,late\nCy,e|f\nDi,g|h\nEd,i|j\nFlo,k|l\nGus,m|n\n",
            ","),
        argumentSet("short rows", "a;b;c\n1,5;2\n2,5;3;4\n3,5\n", ";"),
        argumentSet("tabs that pad", "a\t,b\t,c\n1\t,2\t,3\n", ","),
        argumentSet("long preamble", prose.repeat(15) + "year\tlevel\n2020\t1\n2021\t2\n", "\t"),
        argumentSet("long comment", "# a,b,c\n".repeat(300) + "x;y\n1;2\n", ";"),
        argumentSet("long notes", "x;y\n1;2\n\n" + prose.repeat(9), ";"),
        argumentSet("title and notes", "Report\nx|y\na|1\n" + "A note\n".repeat(9), "|"),
        argumentSet("title over text", "Contacts\nname,city\nAda,Leeds\n", ","),
        argumentSet("a name among the values", "Fields\nname,type\nname,text\nage,number\n", ","),
        argumentSet("names on each page", "List\nname,city\nAda,Ely\nname,city\nBo,Rye\n", ","),
        argumentSet("title over spaced rows", "Report\nid, city\n1, Lyon\n", ","),
        argumentSet("comments among rows", "# log\nid, n\nx, 1\n# a, b, c\ny, 2\n# end\n", ","),
        argumentSet("title and no rows", "Report\nid,city,qty\n", ","),
        argumentSet("title over ragged rows", "Report\na,b,c,d\nx,y\nx,y,z\nw\n", ","),
        argumentSet("title over two numbers", "Report\n\n1,2\n3,4\n", ","));
  }

  @ParameterizedTest
  @MethodSource
  void tables(String text, String separator) {
    assertThat(detect(text)).isEqualTo(separator);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "statement\nselect 1;\nselect 2;\nselect a, b;\n",
        "name\nDoe, John\nRoe, Jane\nPoe, Al\n",
        "review\nGood, cheap\nCost 1,000 too much\nSlow, loud, hot\nFine\nOld; works\n",
        "address\n1 Main St, Ely, 62704\n2 High St, Rye, 10580\n",
        "name\nx\n\ny,z\nw\n",
        "price\n1,5\n2,75\n3\n",
        "tags\na|b\nc\nd|e|f\ng\n",
        "url\n/a\n/b?x=1,2\n/c?x=3,4\n/d\n/e\n",
        "phone\n555 123 4567\n555 765 4321\n555 000 1111\n",
        "note\n\"a,b\"\n\"c,d\"\n"
      })
  void aHeaderWithNoCandidateOverNoTableIsOneColumn(String text) {
    assertThat(detect(text)).isEmpty();
  }

  @Test
  void aLongListWithACommaInEachValueIsOneColumn() {
    assertThat(detect("name\n" + "Doe, John\nRoe, Jane\nPoe, Al\n".repeat(20))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"name, tags", "Report\nname, tags", "name, tags, note"})
  void aSeparatorThatWouldMakeARecordTheHeaderIsAskedAbout(String top) {
    assertThatThrownBy(() -> detect(top + "\nAda, a|b\nBob, c|d\nCy, e|f\n"))
        .hasMessageMatching(".*set sep=,.*set sep=\\|.*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tags", "Tags", "Export\ntags", "Export\n\nTags", "# exported\ntags"})
  void aColumnOfListsIsAskedAboutAndTheFirstAnswerKeepsEachValue(String top) {
    String file = top + "\nred|blue\ngreen\nblue|red\npink|red\nred|green\n";
    long above = top.lines().count() - 1;
    assertThatThrownBy(() -> detect(file))
        .hasMessageContaining("If it has one column, set sep=," + (above > 0 ? " and" : "."))
        .hasMessageContaining(above > 0 ? "skipRows=" + above + "." : "its first line");
    assertThat(new CoreRead("sep=,", "skipRows=" + above).file(file).rows())
        .containsExactly("red|blue", "green", "blue|red", "pink|red", "red|green");
  }

  @Test
  void aColumnOfAddressListsIsAskedAbout() {
    assertThatThrownBy(() -> detect("To\na@x.org;b@x.org\nc@x.org;d@x.org\ne@x.org;f@x.org\n"))
        .hasMessageContaining("If it has one column");
  }

  @Test
  void linesThatAreSkippedHaveNoVote() {
    String table = "x;y\n1;2\n";
    assertThat(detect("a,\"b\nc\"\nd,e\n" + table, "skipRows=3")).isEqualTo(";");
    assertThat(detect("%a,b\n".repeat(9) + table, "comment=%")).isEqualTo(";");
  }

  @Test
  void aTitleDoesNotMakeSpacesPartOfTheSeparator() {
    assertThat(new CoreRead().file("# units: m, s\nid,name\n1, x\n").rows())
        .containsExactly("1| x");
    assertThat(new CoreRead().file("Sales, net\n\nid,name\n1, x\n").rows()).containsExactly("1| x");
  }

  @Test
  void aTieOffersEachSeparator() {
    assertThatThrownBy(() -> detect("a,b\tc\nx,y\tz\n"))
        .hasMessageContainingAll("',' and tab", "set sep=,", "set sep=\\t");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "year  mean\n1999     7\n2000    12\n2001     9\n",
        "# level, in m\n1 0.5 0.25\n2 0.5 1e3\n3 -1.5 2\n"
      })
  void numbersBetweenSpacesAreAskedAbout(String text) {
    assertThatThrownBy(() -> detect(text)).hasMessageContainingAll("sep=\\s+", "sep=\\t");
  }
}
