package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Clean tables whose records were left unfinished, in words that the code cannot know. */
class PlainTablesTest {
  private static final int TABLES = 3000;

  private final Random random = new Random(7);

  private String word() {
    return IntStream.range(0, 2 + random.nextInt(2))
        .mapToObj(
            any ->
                "" + "bdfgklmprvz".charAt(random.nextInt(11)) + "aeiou".charAt(random.nextInt(5)))
        .collect(Collectors.joining());
  }

  private String words(int most) {
    return IntStream.rangeClosed(0, random.nextInt(most))
        .mapToObj(any -> word())
        .collect(Collectors.joining(" "));
  }

  private IntFunction<String> column() {
    int start = random.nextInt(5000);
    List<String> few = Stream.generate(this::word).limit(3).toList();
    return switch (random.nextInt(8)) {
      case 0 -> row -> Integer.toString(start + row);
      case 1 -> row -> Integer.toString(random.nextInt(900));
      case 2 -> row -> random.nextInt(900) + "." + random.nextInt(100);
      case 3 -> row -> LocalDate.of(2024, 1, 1).plusDays(random.nextInt(300)).toString();
      case 4 -> row -> "K-" + (start + row);
      case 5 -> row -> few.get(random.nextInt(3));
      case 6 -> row -> StringUtils.capitalize(words(2));
      default -> row -> words(4);
    };
  }

  /** Empties cells, puts a word in some, or both. The first cell, which says whose it is, stays. */
  private void unfinish(String[] record) {
    int from = 1 + random.nextInt(record.length - 1);
    String reason = words(2);
    int way = random.nextInt(4);
    for (int cell = 1; cell < record.length; cell++) {
      record[cell] =
          switch (way) {
            case 0 -> cell >= from ? "" : record[cell];
            case 1 -> cell == from ? reason : cell > from ? "" : record[cell];
            case 2 -> cell >= from ? reason : record[cell];
            default -> random.nextBoolean() ? "" : record[cell];
          };
    }
  }

  private List<String[]> table() {
    List<IntFunction<String>> columns =
        Stream.generate(this::column).limit(2 + random.nextInt(7)).toList();
    int count = random.nextInt(10) == 0 ? 80 + random.nextInt(100) : 4 + random.nextInt(20);
    List<String[]> rows = new ArrayList<>();
    rows.add(Stream.generate(this::word).distinct().limit(columns.size()).toArray(String[]::new));
    IntStream.range(0, count)
        .forEach(
            row ->
                rows.add(columns.stream().map(column -> column.apply(row)).toArray(String[]::new)));
    List<List<Integer>> places =
        List.of(
            List.of(1),
            List.of(count),
            List.of(1, count),
            List.of(1, 2),
            List.of(count - 1, count));
    places.get(random.nextInt(places.size())).forEach(row -> unfinish(rows.get(row)));
    return rows;
  }

  @Test
  void noRecordIsLostAndFewTablesAreRefused() {
    List<String> lost = new ArrayList<>();
    List<String> refused = new ArrayList<>();
    for (int table = 0; table < TABLES; table++) {
      List<String[]> rows = table();
      String text =
          rows.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
      try {
        CoreRead read = new CoreRead().file(text);
        if (read.rows().size() != rows.size() - 1 || !read.columns().equals(List.of(rows.get(0)))) {
          lost.add(text);
        }
      } catch (ReadException question) {
        refused.add(question.getMessage() + "\n" + text);
      }
    }
    assertThat(lost).isEmpty();
    assertThat(refused).hasSizeLessThan(TABLES / 100);
  }
}
