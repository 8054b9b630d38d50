package io.rawfiles.bench;

import static io.rawfiles.bench.SparkRead.RAWFILES;

import io.rawfiles.bench.Inputs.Recipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Writing typed orders that are in memory: a cached DataFrame for rawfiles, a list for a peer. */
final class WriteScenarios {
  private static final Recipe ORDERS = Recipe.csv("write-orders", 2, 75_000, Shape.ORDERS);

  private WriteScenarios() {}

  static void addTo(Scenarios all) {
    oneFile(all, "write-file", "150,000 rows into one workbook", LibraryWrite.FASTEXCEL);
    oneFile(
        all,
        "write-file-level",
        "the same; the peer deflates as lightly as rawfiles",
        LibraryWrite.LIGHT_FASTEXCEL);
    oneFile(all, "write-file-sxssf", "the same", LibraryWrite.SXSSF);
    Path report = all.inputs().cache().resolve("report.xlsx");
    all.add(
        "write-template",
        "the same in place of a sheet's rows, against a new workbook",
        ORDERS,
        folder -> {
          Dataset<Row> orders = orders(folder);
          String template = all.inputs().cache().resolve("template.xlsx").toString();
          orders.limit(100).write().format("rawfiles").mode("overwrite").save(template);
          Map<String, String> options = Map.of("template", template, "dataAddress", "Sheet1");
          return List.of(
              checked(
                  "rawfiles",
                  () ->
                      orders
                          .write()
                          .format("rawfiles")
                          .options(options)
                          .mode("overwrite")
                          .save(report.toString()),
                  report),
              save("rawfiles, a new workbook", orders, report));
        });
    Path out = all.inputs().cache().resolve("written");
    all.add(
        "write-folder",
        "the same into a folder; 2x is perfect scaling",
        ORDERS,
        folder ->
            List.of(
                save("rawfiles", orders(folder), out),
                save("rawfiles, one task", orders(folder).coalesce(1), out)));
  }

  private static void oneFile(Scenarios all, String name, String description, LibraryWrite peer) {
    Path out = all.inputs().cache().resolve("written.xlsx");
    all.add(
        name,
        description,
        ORDERS,
        folder -> {
          Dataset<Row> orders = orders(folder);
          List<Row> rows = orders.collectAsList();
          return Contender.against(
              save("rawfiles", orders, out),
              Stream.of(true, false)
                  .map(
                      shared ->
                          checked(peer.title(shared), () -> peer.write(rows, shared, out), out)));
        });
  }

  private static Dataset<Row> orders(Path folder) {
    return typed(folder).cache();
  }

  private static Dataset<Row> typed(Path path) {
    return RAWFILES.reader().schema(Shape.ORDER_TYPES).load(path.toString());
  }

  private static Contender save(String name, Dataset<Row> table, Path out) {
    return checked(
        name, () -> table.write().format("rawfiles").mode("overwrite").save(out.toString()), out);
  }

  private static Contender checked(String name, Contender.Job write, Path out) {
    return Contender.of(
        name,
        write,
        () -> {
          write.run();
          return Digest.of(typed(out));
        });
  }
}
