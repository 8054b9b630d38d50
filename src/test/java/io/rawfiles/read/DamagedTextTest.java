package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Damages one table in one place at a time, in the manner of the Pollock benchmark. Each file must
 * give the clean file's names and values, or an error.
 */
class DamagedTextTest {
  private static final int RECORDS = 80;
  private static final List<String> WORDS =
      List.of("the crate was left at our side gate and signed for by a porter".split(" "));
  private static final List<String> GOODS =
      List.of("Seed potatoes", "Baker's flour", "Oak planks", "Roof slate", "Twine");

  private final List<List<String>> table = new ArrayList<>();
  private final List<String> silent = new ArrayList<>();
  private List<String> clean;
  private int files;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void fewerThanOneInAHundredDamagedFilesIsMisread(long seed) {
    fill(new Random(seed));
    clean = read(0, String.join(",", table.get(0)));
    assertThat(clean).hasSize(RECORDS + 1);

    for (int row = 0; row <= RECORDS; row++) {
      List<String> fields = table.get(row);
      for (int column = 0; column < fields.size(); column++) {
        String left = String.join(",", fields.subList(0, column));
        String right = String.join(",", fields.subList(column, fields.size()));
        String before = column == 0 ? "" : left + ",";
        check(row, before + "," + right);
        check(row, before + '"' + right);
        if (column > 0) {
          check(row, left + right);
        }
      }
      for (String separator : List.of(" ", ";", "\t")) {
        check(row, String.join(separator, fields));
      }
    }

    assertThat(silent).as("misread, of %d files", files).hasSizeLessThan(files / 100);
  }

  /** Deliveries, with two quoted columns and a last one that is always empty. */
  private void fill(Random random) {
    table.add(
        List.of("day,slot,crates,docket,charge,goods,\"remark\",\"photo\",checked".split(",")));
    for (int record = 0; record < RECORDS; record++) {
      String docket = "DK-" + (1000 + random.nextInt(9000));
      table.add(
          List.of(
              LocalDate.of(2023, 5, 1).plusDays(record).toString(),
              String.format(Locale.ROOT, "%02d:%d0", random.nextInt(24), random.nextInt(6)),
              Integer.toString(random.nextInt(12)),
              docket,
              "$" + random.nextInt(200) + "." + (10 + random.nextInt(90)),
              GOODS.get(random.nextInt(GOODS.size())),
              '"' + remark(random) + '"',
              "\"https://example.org/dockets/" + docket + ".jpg\"",
              ""));
    }
  }

  /** Some have commas, and a few a quote. */
  private static String remark(Random random) {
    return Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
        .limit(5 + random.nextInt(15))
        .map(word -> random.nextInt(16) == 0 ? word + "," : word)
        .collect(Collectors.joining(" ", "", random.nextInt(10) == 0 ? " (12\"\" lid)." : "."));
  }

  private void check(int row, String line) {
    files++;
    try {
      if (!read(row, line).equals(clean)) {
        silent.add("line " + (row + 1) + ": " + line);
      }
    } catch (ReadException refused) {
      assertThat(refused.getMessage()).contains("line ");
    }
  }

  /** The names and rows of the table, with another line in place of one row. */
  private List<String> read(int damaged, String line) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < table.size(); row++) {
      text.append(row == damaged ? line : String.join(",", table.get(row))).append("\r\n");
    }
    CoreRead read = new CoreRead().file(text.toString());
    return Stream.concat(Stream.of(read.columns().toString()), read.rows().stream()).toList();
  }
}
