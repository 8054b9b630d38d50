package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.XlsxFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutReportsTest extends FolderTest {
  private static final String TWO_TABLES =
      "Holdings\n"
          + "fund,units\n"
          + "Alpha,10\n"
          + "Beta,20\n"
          + "Gamma,35\n\n\n"
          + "Trades\n"
          + "day,fund,price\n"
          + "2024-01-05,Alpha,1.5\n"
          + "2024-01-06,Beta,2.5\n";

  @Test
  void aPreviewGivesEachRowItsRoleAndTheEndsOfALongTable() {
    String records =
        IntStream.rangeClosed(1, 40)
            .mapToObj(id -> "part" + id + ",,2\n")
            .collect(Collectors.joining());
    folder
        .with("a.csv", "Stock in May\n\nitem,bin,qty\n" + records + "Total,,80\n")
        .with("b.csv", "quite,other\n1,2\n");

    List<String> rows =
        lines(load("operation=preview").selectExpr("row_number", "role", "string(cells)"));

    assertThat(rows)
        .hasSize(2 + 25 + 1 + 2)
        .startsWith(
            "1|title|[Stock in May]", "3|header|[item, bin, qty]", "4|record|[part1, null, 2]")
        .containsSequence("23|record|[part20, null, 2]", "39|record|[part36, null, 2]")
        .endsWith("44|total|[Total, null, 80]", "1|header|[quite, other]", "2|record|[1, 2]");
  }

  @Test
  void eachListedRangeReadsItsTable() {
    XlsxFixture book =
        new XlsxFixture()
            .sheet(
                "Q 1",
                TWO_TABLES
                    .lines()
                    .map(line -> line.isEmpty() ? cells() : cells((Object[]) line.split(",")))
                    .toArray(Object[][]::new));
    folder.with("a.xlsx", book.bytes());

    List<String> tables =
        lines(
            load("operation=listTables")
                .selectExpr("table_index", "title", "string(columns)", "row_count"));
    List<String> ranges = lines(load("operation=listTables").select("range"));

    assertThat(tables)
        .containsExactly("0|Holdings|[fund, units]|3", "1|Trades|[day, fund, price]|2");
    assertThat(lines(load("dataAddress=" + ranges.get(1))))
        .isEqualTo(lines(load("tableIndex=1")))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"operation=preview", "operation=listTables"})
  void damageIsNotPassedOverUnlessAnOptionSaysSo(String operation) {
    folder.with("a.csv", TWO_TABLES).with("b.xlsx", CUT_OFF_WORKBOOK);

    assertThatThrownBy(() -> load(operation).count()).hasMessageContaining("b.xlsx");
    assertThat(lines(load(operation, "ignoreCorruptFiles=true").select("table_index").distinct()))
        .containsExactlyInAnyOrder("0", "1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void inspectGivesAllOfAFilesQuestionsAndNoOthers(boolean setAside, @TempDir Path bad) {
    folder.with("a.csv", TWO_TABLES.replace("Gamma,35\n", "Gamma,35\nTotal,65\n"));

    String options = setAside ? "badFilesPath=" + bad : "header=true";
    List<String> answers =
        lines(
            load("operation=inspect", options)
                .selectExpr("explode(questions) AS q")
                .selectExpr("string(q.fixes.options)"));

    assertThat(answers)
        .hasSize(2)
        .anyMatch(fix -> fix.contains("totalRows"))
        .anyMatch(fix -> fix.contains("tableIndex"));
  }
}
