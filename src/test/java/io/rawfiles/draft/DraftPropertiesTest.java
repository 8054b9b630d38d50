package io.rawfiles.draft;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.options.SpecFile;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Series that know which of their names are one column. */
class DraftPropertiesTest {
  private static final int SERIES = 150;

  /** A column's names, the first being the original, and how it makes the value of a row. */
  private record Measure(List<String> names, BiFunction<Integer, Random, Object> value) {
    Measure(String names, BiFunction<Integer, Random, Object> value) {
      this(List.of(names.split(",")), value);
    }
  }

  private static final List<Measure> MEASURES =
      List.of(
          new Measure(
              "Supplier name,SupplierName,Suplier name,Vendor,SUPPLIER NAME",
              (row, any) -> "Firm " + (char) ('A' + row)),
          new Measure(
              "Expense area,ExpenseArea,Expense area (1),Expnese area",
              (row, random) -> "Area " + (char) ('a' + random.nextInt(5))),
          new Measure(
              "Order date,order_date,OrderDate",
              (row, random) -> "2024-01-" + random.nextInt(10, 29)),
          new Measure(
              "Ship date,ShipDate,Ship date*",
              (row, random) -> "2024-01-" + random.nextInt(10, 29)),
          new Measure(
              "Amount,AMOUNT,Ammount,Total amount",
              (row, random) -> random.nextInt(100, 9000) + ".25"),
          new Measure("VAT amount,VatAmount", (row, random) -> random.nextInt(100, 9000) + ".25"),
          new Measure(
              "Price EUR,Price (EUR)", (row, random) -> 40 * row + random.nextInt(3) + ".5"),
          new Measure(
              "Price USD,Price (USD)", (row, random) -> 41 * row + random.nextInt(3) + ".5"),
          new Measure("Market cap,MarketCap", (row, random) -> random.nextInt(1 << 30)),
          new Measure("Weight,weight,Wieght", (row, random) -> random.nextInt(900)),
          new Measure("Height,HEIGHT", (row, random) -> random.nextInt(900)),
          new Measure("Payer,payer", (row, random) -> "Bank " + random.nextInt(500)),
          new Measure("Payee,payee", (row, random) -> "Shop " + random.nextInt(500)),
          new Measure("< 4 hours,<4 hours", (row, random) -> random.nextInt(500)),
          new Measure("> 4 hours,>4 hours", (row, random) -> random.nextInt(500)));

  @Test
  void neverMergesTwoColumnsAndFindsNearlyEveryRename(@TempDir Path root) {
    int renames = 0;
    int found = 0;
    for (int seed = 0; seed < SERIES; seed++) {
      Path folder = root.resolve("s" + seed);
      Map<String, Measure> truth = write(new Folder(folder), new Random(seed));
      DraftedSpec spec = DraftedSpecTest.draft(folder, null);
      assertThat(spec.failures()).as("seed %d", seed).isEmpty();
      assertThat(spec.text()).as("seed %d", seed).doesNotContain("from: file_name, pattern:");
      ColumnSpecs listed =
          new CoreRead("columns=" + new SpecFile("", spec.text()).tree().get("columns"))
              .options
              .columns()
              .listed();
      Map<ColumnSpec, Measure> measures = new HashMap<>();
      for (Map.Entry<String, Measure> name : truth.entrySet()) {
        assertThat(
                measures.computeIfAbsent(listed.answering(name.getKey()), any -> name.getValue()))
            .as("seed %d%n%s", seed, spec.text())
            .isSameAs(name.getValue());
      }
      renames += truth.size() - Set.copyOf(truth.values()).size();
      found += truth.size() - measures.size();
    }
    assertThat(found).isGreaterThan(renames * 9 / 10).isGreaterThan(SERIES);
  }

  /** Each month renames a column, swaps two, or puts an unrelated one in another's place. */
  private static Map<String, Measure> write(Folder folder, Random random) {
    List<Measure> unused = new ArrayList<>(MEASURES.subList(1, MEASURES.size()));
    Collections.shuffle(unused, random);
    List<Measure> columns = new ArrayList<>(List.of(MEASURES.get(0)));
    IntStream.range(0, 5).forEach(any -> columns.add(unused.remove(0)));
    Map<Measure, String> names = new HashMap<>();
    Map<String, Measure> truth = new HashMap<>();
    for (int month = 1; month <= 7; month++) {
      int place = random.nextInt(1, columns.size());
      Measure any = columns.get(random.nextInt(columns.size()));
      switch (random.nextInt(5)) {
        case 0 -> Collections.swap(columns, place, random.nextInt(columns.size()));
        case 1 -> columns.set(place, unused.remove(0));
        default -> names.put(any, any.names().get(random.nextInt(any.names().size())));
      }
      columns.forEach(
          column -> truth.put(names.computeIfAbsent(column, own -> own.names().get(0)), column));
      StringBuilder text =
          new StringBuilder(columns.stream().map(names::get).collect(Collectors.joining(",")));
      for (int i = 0; i < 20; i++) {
        int row = i;
        text.append(
            columns.stream()
                .map(column -> column.value().apply(row, random).toString())
                .collect(Collectors.joining(",", "\n", "")));
      }
      folder.with("03-0%d-2024.csv".formatted(month), text.toString());
    }
    return truth;
  }
}
