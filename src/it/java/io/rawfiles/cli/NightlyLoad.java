package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.RawFiles;
import io.rawfiles.ingest.TableFormat;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The process of {@link ThirtyDaysIT}. It goes on from the day on which it was last killed. */
final class NightlyLoad {
  static final int KILLED = 137;
  static final int DAYS_PER_KILL = 5;

  private static final int DAY_OF_MOVE = 4;
  private static final int DAYS_PER_RELOAD = 5;
  private static final int DAYS_PER_ACCIDENT = 4;

  /** A run dies as soon as it has written one of these. */
  private enum Point {
    FILE_LOG,
    PROGRESS,
    DATA_FILE,
    TABLE_COMMIT
  }

  private final TableFormat format;
  private final Path root;
  private final long seed;
  private final Loads loads;
  private final Path table;
  private final String name;

  private NightlyLoad(TableFormat format, Path root, long seed) {
    this.format = format;
    this.root = root;
    this.seed = seed;
    this.loads = new Loads(root.resolve("warehouse"));
    this.name = format == TableFormat.DELTA ? "db.sales" : "lake.db.sales";
    this.table =
        root.resolve(format == TableFormat.DELTA ? "warehouse/db.db" : "warehouse/db")
            .resolve("sales");
  }

  public static void main(String[] args) {
    try {
      NightlyLoad load =
          new NightlyLoad(TableFormat.valueOf(args[0]), Path.of(args[1]), Long.parseLong(args[2]));
      for (int day = 1; day <= Integer.parseInt(args[3]); day++) {
        load.live(day);
      }
    } catch (IOException | RuntimeException | AssertionError failure) {
      failure.printStackTrace();
      System.exit(1);
    }
  }

  private void live(int day) throws IOException {
    if (Files.exists(root.resolve("checked-" + day))) {
      return;
    }
    Path landing = landing(day);
    Path good = root.resolve("good");
    Path delivered = root.resolve("delivered-" + day);
    boolean killed = Files.exists(delivered);
    if (day == DAY_OF_MOVE && !killed) {
      Files.move(root.resolve("landing"), landing);
    }
    Supplier supplier = new Supplier(landing, good, day, killed ? 2 : 1, seed);
    if (killed) {
      checkLedger(day + ", after the kill");
    }
    if (!killed) {
      supplier.deliver();
      Files.createFile(delivered);
      planKill(day);
    } else if (new Random(seed * day).nextInt(3) > 0) {
      supplier.correctToday();
    }
    String reload = day % (2 * DAYS_PER_RELOAD) == 0 ? "--reload=*" : "--reload=day 2*";
    loadAndCheck(day, supplier, day % DAYS_PER_RELOAD == 0 ? List.of(reload) : List.of());
    if (day % DAYS_PER_ACCIDENT == 0) {
      repairAnAccident(day, new Supplier(landing, good, day, 3, seed));
    }
    Files.createFile(root.resolve("checked-" + day));
  }

  /** After a second delivery, the state is restored from its backup or the table is rolled back. */
  private void repairAnAccident(int day, Supplier supplier) throws IOException {
    Administrator administrator =
        new Administrator(loads, format, table, root.resolve("state"), root.resolve("backup"));
    administrator.backUpState();
    long version = administrator.version();
    supplier.correctToday();
    loadAndCheck(day, supplier, List.of());
    if (day % (2 * DAYS_PER_ACCIDENT) == 0) {
      administrator.rollBackTo(version);
    } else {
      administrator.restoreState();
    }
    assertThat(ingest(day, 1, List.of())).contains("does not match its ledger", "--reload '*'");
    loadAndCheck(day, supplier, List.of("--reload=*"));
  }

  private Path landing(int day) {
    return root.resolve(day < DAY_OF_MOVE ? "landing" : "moved");
  }

  private String ingest(int day, int expectedStatus, List<String> more) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                landing(day).toString(),
                name,
                "--format=" + format,
                "--state=" + root.resolve("state"),
                "-obadFilesPath=" + root.resolve("bad"),
                "-oonFileChange=replace",
                "-oonDuplicateFile=skip",
                "-omergeSchema=true",
                "-omaxFilesPerTrigger=4"));
    arguments.addAll(more);
    return loads.ingest(expectedStatus, arguments.toArray());
  }

  private void loadAndCheck(int day, Supplier supplier, List<String> more) throws IOException {
    Path landing = landing(day);
    List<String> bad = supplier.badFiles();
    String said = ingest(day, bad.isEmpty() ? 0 : 3, more);
    bad.forEach(file -> assertThat(said).contains(file));

    Dataset<Row> expected =
        loads
            .session()
            .read()
            .format("rawfiles")
            .option("mergeSchema", true)
            .option("partitioning", "size")
            .option("sourceColumn", "_source")
            .load(root.resolve("good").toString());
    List<String> rows = rows(loads.table(format, table));
    assertThat(rows).as("day %d", day).isEqualTo(rows(expected));
    Map<String, Row> latest = checkLedger("" + day);
    for (String file : landing.toFile().list()) {
      String status =
          bad.contains(file) ? "owed" : file.contains(Supplier.COPY) ? "duplicate" : "loaded";
      String hash = DigestUtils.sha256Hex(Files.readAllBytes(landing.resolve(file)));
      assertThat(latest.get(file + hash)).as("%s on day %d", file, day).isNotNull();
      String logged = latest.get(file + hash).getAs("status");
      assertThat(logged).as("%s on day %d", file, day).isEqualTo(status);
    }
    System.out.printf("%s, day %d: %d rows, %d files owed%n", format, day, rows.size(), bad.size());
  }

  /**
   * Holds the ledger's loaded lines to the table's rows, file by file.
   *
   * @return the last line for each name and hash
   */
  private Map<String, Row> checkLedger(String day) throws IOException {
    Map<String, String> options = Map.of("state", root.resolve("state").toString());
    Map<String, Row> latest = new HashMap<>();
    Map<String, Long> loaded = new TreeMap<>();
    for (Row line : RawFiles.history(loads.session(), name, options).collectAsList()) {
      String path = line.getAs("file_path");
      String file = Path.of(URI.create(path)).getFileName().toString();
      latest.put(file + line.getAs("sha256"), line);
      if (line.getAs("status").equals("loaded") && line.<Long>getAs("rows") > 0) {
        loaded.merge(path, line.getAs("rows"), Long::sum);
      }
    }
    Map<String, Long> inTable = new TreeMap<>();
    if (!written(Point.TABLE_COMMIT).isEmpty()) {
      for (Row row : loads.table(format, table).select("_source.file_path").collectAsList()) {
        inTable.merge(row.getString(0), 1L, Long::sum);
      }
    }
    assertThat(loaded).as("the ledger on day %s", day).isEqualTo(inTable);
    return latest;
  }

  /** JSON leaves out nulls, so a column that only replaced files had makes no difference. */
  private static List<String> rows(Dataset<Row> table) {
    assertThat(table.columns()).doesNotContain("junk", "town");
    return Loads.lines(
        table
            .withColumn("file", table.col("_source.file_name"))
            .withColumn("row", table.col("_source.row_number"))
            .drop("_source")
            .selectExpr("to_json(struct(*))"));
  }

  /** One seeded day in every five, with the points taking turns. */
  private void planKill(int day) {
    int round = (day - 1) / DAYS_PER_KILL;
    Random random = new Random(new Random(seed + round).nextLong());
    if ((day - 1) % DAYS_PER_KILL != random.nextInt(DAYS_PER_KILL)) {
      return;
    }
    List<Point> points = new ArrayList<>(List.of(Point.values()));
    Collections.shuffle(points, new Random(seed));
    Point point = points.get(round % points.size());
    Set<String> before = written(point);
    Thread killer =
        new Thread(
            () -> {
              while (before.containsAll(written(point))) {
                LockSupport.parkNanos(1_000_000);
              }
              System.out.printf("%s, day %d: killed at %s%n", format, day, point);
              Runtime.getRuntime().halt(KILLED);
            });
    killer.setDaemon(true);
    killer.start();
  }

  private Set<String> written(Point point) {
    boolean delta = format == TableFormat.DELTA;
    Path checkpoint = root.resolve("state/checkpoint-" + format);
    return switch (point) {
      case FILE_LOG -> names(checkpoint.resolve("sources/0"), "batch-");
      case PROGRESS -> names(checkpoint, "progress-");
      // With column mapping, Delta may put its files into folders of two letters.
      case DATA_FILE -> names(delta ? table : table.resolve("data"), "[^._]");
      case TABLE_COMMIT ->
          names(table.resolve(delta ? "_delta_log" : "metadata"), "v?\\d+\\..*json$");
    };
  }

  private static Set<String> names(Path folder, String start) {
    String[] names = folder.toFile().list((any, name) -> name.matches(start + ".*"));
    return names == null ? Set.of() : new HashSet<>(List.of(names));
  }
}
