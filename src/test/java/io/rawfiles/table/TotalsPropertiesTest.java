package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.CoreRead;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded reports and plain tables that know which of their rows are records. */
class TotalsPropertiesTest {
  private static final List<String> LABELS =
      Stream.of(Words.ALL_TOTALS, Words.TRAILERS, Words.WHOLES).flatMap(List::stream).toList();

  /** The numbers of the lines that are returned; null if the read stops. */
  private static Set<Long> lines(String text, String... options) {
    Set<Long> lines = new TreeSet<>();
    try {
      new CoreRead(options)
          .file(text)
          .rows(List.of(TextRange.WHOLE), (batch, row) -> "" + lines.add(batch.rowNumber(row)));
      return lines;
    } catch (ReadException question) {
      return null;
    }
  }

  @Test
  void aReportGivesExactlyItsRecordsOrStops() {
    int reports = 1500;
    int stopped = 0;
    List<String> wrong = new ArrayList<>();
    for (int seed = 0; seed < reports; seed++) {
      MadeReport report = new MadeReport(seed, 0);
      Set<Long> returned = lines(report.text(), "totalRows=drop");
      stopped += returned == null ? 1 : 0;
      if (returned != null && !returned.equals(report.records)) {
        wrong.add(seed + " " + difference(returned, report.records) + " " + report);
      }
      assertThat(lines(report.text())).as("the default stops at %s", report).isNull();
    }
    assertThat(wrong).isEmpty();
    assertThat(stopped).isLessThan(reports / 20);
  }

  private static String difference(Set<Long> returned, Set<Long> records) {
    return "lost %s, kept %s"
        .formatted(
            records.stream().filter(line -> !returned.contains(line)).limit(9).toList(),
            returned.stream().filter(line -> !records.contains(line)).limit(9).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void aLongReportGivesTheSameAsAShortOne(int seed) {
    MadeReport report = new MadeReport(1000L * seed, 20_000);
    Set<Long> returned = lines(report.text(), "totalRows=drop");
    assertThat(returned).as("%s", report).isNotNull();
    assertThat(difference(returned, report.records)).as("%s", report).isEqualTo("lost [], kept []");
    assertThat(lines(report.text())).isNull();
  }

  @Test
  void aPlainTableNeverLosesARow() {
    int tables = 3000;
    int stopped = 0;
    List<String> wrong = new ArrayList<>();
    for (int seed = 0; seed < tables; seed++) {
      Random random = new Random(seed);
      int rows = 4 + random.nextInt(random.nextBoolean() ? 12 : 150);
      String text = plainTable(random, rows);
      Set<Long> returned = lines(text, "totalRows=drop", "header=true");
      stopped += returned == null ? 1 : 0;
      if (returned != null && returned.size() != rows) {
        wrong.add(
            seed
                + " "
                + difference(
                    returned, new TreeSet<>(LongStream.rangeClosed(2, rows + 1).boxed().toList()))
                + "\n"
                + StringUtils.abbreviate(text, 600));
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(stopped).isLessThan(tables / 50);
  }

  /** Its names have the words that the code looks for, and its numbers the usual regularities. */
  private static String plainTable(Random random, int rows) {
    List<IntFunction<Object>> columns = new ArrayList<>();
    int worded = 1 + random.nextInt(12);
    columns.add(
        row -> {
          String name = "Name" + (char) ('a' + random.nextInt(26)) + (char) ('a' + row % 26);
          String word = StringUtils.capitalize(LABELS.get(random.nextInt(LABELS.size())));
          return random.nextInt(worded) > 0
              ? name
              : random.nextBoolean() ? word + " " + name : name + " " + word;
        });
    for (int more = 1 + random.nextInt(4); more > 0; more--) {
      int range = (int) Math.pow(10, 1 + random.nextInt(5));
      int[] sorted = random.ints(rows, 1, range).sorted().toArray();
      int first = random.nextInt(3);
      IntFunction<Object> column =
          switch (random.nextInt(8)) {
            case 0 -> row -> first + row;
            case 1 -> row -> range / 2;
            case 2 -> row -> sorted[row];
            case 3 -> row -> sorted[rows - 1 - row];
            case 4 -> row -> 1990 + row % 30;
            case 5 -> row -> random.nextInt(4) == 0 ? "" : random.nextInt(range) - range / 3;
            default -> row -> random.nextInt(range);
          };
      columns.add(random.nextInt(4) == 0 ? 0 : columns.size(), column);
    }
    StringBuilder text = new StringBuilder();
    for (int row = -1; row < rows; row++) {
      for (int column = 0; column < columns.size(); column++) {
        text.append(row < 0 ? "field " + (char) ('a' + column) : columns.get(column).apply(row));
        text.append(column + 1 < columns.size() ? ',' : '\n');
      }
    }
    return text.toString();
  }
}
