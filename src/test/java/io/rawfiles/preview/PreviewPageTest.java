package io.rawfiles.preview;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.LocalEngine;
import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewPageTest {
  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path root) {
    folder = new Folder(root.resolve("orders"));
  }

  @Test
  void groupsLikeFilesWithProblemsFirstAndAnswersThatWork() {
    folder
        .with("a.csv", "Stock in May\n\nitem,qty\nbolts,5\nnuts,8\n")
        .with("b.xlsx", new byte[] {'P', 'K', 3, 4, 20, 0, 0, 0});
    for (int week = 1; week <= 5; week++) {
      folder.with(
          "week-" + week + ".csv",
          "item,qty\nbolts,5\nnuts,%d\nTotal,%d\n".formatted(week, week + 5));
    }

    Document page = page();

    assertThat(page.select("h2").eachText())
        .containsExactly(
            "Stops the readweek-1.csv and 4 like it", "Stops the readb.xlsx", "Readsa.csv");
    Element reads = page.select("section").last();
    assertThat(reads.select("td.role").eachText())
        .containsExactly("title", "header", "record", "record");
    assertThat(reads.select(".result tr").eachText())
        .containsExactly("item qty", "bolts 5", "nuts 8");
    assertThat(page.selectFirst("section").select("tr.stops")).hasSize(5);
    assertThat(page.outerHtml()).doesNotContain(folder.path());

    String rule = "fileOptions={\"week-*.csv\":{\"totalRows\":\"drop\"}}";
    assertThat(page.select("textarea").eachText())
        .startsWith("-o '" + rule + "'", "-o '" + rule + "'");
    assertThat(page(rule).select("h2 > .error")).hasSize(1);
    assertThat(page.select("nav a").eachAttr("href"))
        .hasSize(3)
        .allMatch(link -> page.selectFirst(link) != null);
  }

  @Test
  void anOddFileIsNotLikeTheRestAndAFaultsRowIsDrawn() {
    folder
        .with("a.csv", "item;price\nbolts;5.5\n")
        .with("b.csv", "item;price\nbolts;5,5\n")
        .with("c.csv", "item;price\n")
        .with("d.csv", "item;price\nbolts;5.5\nnuts;2\n\nSource: the stores\n");
    assertThat(page().select("section")).hasSize(4);
    folder.with(
        "e.csv", "item;price\n" + "bolts;1\n".repeat(50) + "odd;1;2\n" + "nuts;2\n".repeat(50));
    assertThat(page().select("tr.stops").text()).contains("52", "odd");
  }

  @Test
  void aResultShowsTheFilesOwnColumnsAndNoLocalPath() {
    String wide = IntStream.range(0, 45).mapToObj(i -> "n" + i).collect(Collectors.joining(","));
    folder.with("a.csv", wide + "\n1,2\n").with("b.csv", "n0,own\n1,x\n");
    Document page = page("mergeSchema=true", "sourceColumn=source");
    assertThat(page.select(".result tr").eachText()).contains("n0 own", "1 x");
    assertThat(page.text()).contains("n44").doesNotContain(folder.path());
  }

  @Test
  void textFromFilesStaysText() {
    String markup = "</td><script>x</script><img src=x>&amp;";
    folder
        .with("<b>\"x\".csv", "id,<i>note\n1," + markup + "\n2,\u202Eabc\n")
        .with("z.csv", "id,<u>\n1,2\n");

    Document page = page();

    assertThat(page.select("script, img, b, i, u, link, [src], [href]:not([href^=#]), [style]"))
        .isEmpty();
    assertThat(page.select("td").eachText()).contains(markup, "\\u202Eabc");
    assertThat(page.select("h2").text()).contains("<b>\"x\".csv");
  }

  @Test
  void staysSmallForManyWideFiles() {
    String header =
        IntStream.range(0, 60).mapToObj(i -> "name" + i).collect(Collectors.joining(","));
    String rows = ("12345,".repeat(59) + "1\n").repeat(40);
    IntStream.range(0, 200).forEach(i -> folder.with(i + ".csv", header + "\n" + rows));

    Document page = page();

    assertThat(page.select(".more > details")).hasSize(199);
    assertThat(page.select("td, th").size()).isLessThan(200 * 120);
  }

  @Test
  void sparkMakesTheSamePage() {
    folder.with("a.csv", "Stock\n\nitem;price\nbolts;1,5\nnuts;2,25\n").with("b.csv", "x,y\n1,2\n");
    Map<String, String> options =
        Settings.of("path=" + folder.path(), "inferSchema=true", "locale=de-DE");

    assertThat(PreviewPage.html(new ReadRequest(LocalSpark.newSession(), options), null))
        .isEqualTo(PreviewPage.html(new FolderRequest(new LocalEngine(), options, false), null))
        .contains("<td>1.50</td>");
  }

  private Document page(String... options) {
    Map<String, String> all = Settings.of(ArrayUtils.add(options, "path=" + folder.path()));
    return Jsoup.parse(PreviewPage.html(new FolderRequest(new LocalEngine(), all, false), null));
  }
}
