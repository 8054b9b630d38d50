package io.rawfiles.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** One seeded delivery to a landing folder. A second folder gets each file's last sound version. */
final class Supplier {
  /** A copy of a loaded file has this in its name. */
  static final String COPY = " (copy)";

  private static final String STANDING = "prices.csv";
  private static final int DAY_OF_NEW_COLUMN = 3;
  private static final int DAY_OF_STRAY = 2;
  private static final int DAY_OF_DUPLICATE = 3;
  private static final int DAY_OF_RENAMED_COLUMN = 4;

  /** Each of the three comes back so many days later. */
  private static final int CYCLE = 9;

  private final Path landing;
  private final Path good;
  private final int day;
  private final Random random;
  private Instant time;

  Supplier(Path landing, Path good, int day, int hour, long seed) throws IOException {
    this.landing = Files.createDirectories(landing);
    this.good = Files.createDirectories(good);
    this.day = day;
    this.random = new Random(new Random(seed + day * 24L + hour).nextLong());
    this.time = Instant.parse("2024-01-01T00:00:00Z").plus(Duration.ofDays(day).plusHours(hour));
  }

  /** New files, and some that are bad, mended, corrected, spoiled or sent again. */
  void deliver() throws IOException {
    List<String> bad = badFiles();
    List<String> loaded = names(good);
    loaded.removeAll(bad);
    loaded.remove(STANDING);
    if (!bad.isEmpty() && random.nextBoolean()) {
      sendSound(pick(bad), rows(1 + random.nextInt(20)));
    }
    if (!loaded.isEmpty() && random.nextInt(3) > 0) {
      sendSound(pick(loaded), rows(random.nextInt(3) * random.nextInt(20)));
    }
    if (!loaded.isEmpty() && random.nextInt(3) == 0) {
      String name = pick(loaded);
      send(name, Files.readString(good.resolve(name)));
    }
    if (!loaded.isEmpty() && random.nextInt(6) == 0) {
      sendBad(pick(loaded));
    }
    if (day % CYCLE == DAY_OF_STRAY) {
      send("contacts " + day + ".csv", "name,junk\nStores " + day + ",XX00\n");
    }
    if (day % CYCLE == DAY_OF_DUPLICATE) {
      // No later delivery changes the original, which would leave the copy as the only one.
      send("prices" + COPY + day + ".csv", Files.readString(good.resolve(STANDING)));
    }
    if (day % CYCLE == DAY_OF_RENAMED_COLUMN) {
      send("renamed " + day + ".csv", "id,town\n" + day + ",Graz\n");
    }
    if (day == 1) {
      sendSound(STANDING, rows(5));
    }
    if (day == 1 || random.nextBoolean()) {
      sendBad("a late one, day " + day + ".csv");
    }
    for (int file = random.nextInt(3); file >= 0; file--) {
      sendSound("day " + day + "-" + file + ".csv", rows(1 + random.nextInt(50)));
    }
  }

  /** Corrects a file that the killed run was loading. */
  void correctToday() throws IOException {
    sendSound("day " + day + "-0.csv", rows(1 + random.nextInt(50)));
  }

  List<String> badFiles() throws IOException {
    List<String> bad = new ArrayList<>();
    for (String name : names(landing)) {
      Path sound = good.resolve(name);
      if (!name.contains(COPY)
          && (!Files.exists(sound) || Files.mismatch(sound, landing.resolve(name)) >= 0)) {
        bad.add(name);
      }
    }
    return bad;
  }

  private String rows(int count) {
    boolean wide = day >= DAY_OF_NEW_COLUMN && random.nextBoolean();
    StringBuilder text = new StringBuilder(wide ? "id,city,sales channel\n" : "id,city\n");
    for (int row = 0; row < count; row++) {
      text.append("%09d,Oslo%s\n".formatted(random.nextInt(1_000_000_000), wide ? ",web" : ""));
    }
    return text.toString();
  }

  /** The fault is in the last line, and the header has a column that no sound file has. */
  private void sendBad(String name) throws IOException {
    String last = random.nextBoolean() ? "9,\"Leeds\n" : "9,Leeds,x,one too many\n";
    send(name, "id,city,junk\n" + "9,Bonn,x\n".repeat(1 + random.nextInt(9000)) + last);
  }

  private void sendSound(String name, String text) throws IOException {
    send(name, text);
    Files.writeString(good.resolve(name), text);
  }

  private void send(String name, String text) throws IOException {
    time = time.plusSeconds(1);
    Files.setLastModifiedTime(Files.writeString(landing.resolve(name), text), FileTime.from(time));
  }

  private String pick(List<String> names) {
    return names.remove(random.nextInt(names.size()));
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return new ArrayList<>(files.map(file -> file.getFileName().toString()).sorted().toList());
    }
  }
}
