package io.rawfiles.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A seeded report with totals, which knows which of its lines are the records. */
final class MadeReport {
  private enum Look {
    BARE,
    WORD_FIRST,
    WORD_LAST,
    SUBTOTAL,
    INDENTED,
    CODED,
    NO_LABEL,
    GROUP_COLUMN,
    HEADED
  }

  final Set<Long> records = new TreeSet<>();
  private final List<String> lines = new ArrayList<>();
  private final Random random;
  private final Look look;
  private final boolean above;
  private final int amounts;
  private final boolean rounded;
  private final boolean rate;
  private final boolean signed;
  private final int scale;
  private final int leastGroup;
  private int names;

  MadeReport(long seed, int topGroups) {
    random = new Random(seed);
    look = Look.values()[random.nextInt(Look.values().length)];
    above =
        look == Look.CODED
            || (look != Look.HEADED
                && look != Look.SUBTOTAL
                && look != Look.NO_LABEL
                && random.nextBoolean());
    amounts = 1 + random.nextInt(4);
    rounded = random.nextInt(3) == 0;
    rate = random.nextInt(3) == 0;
    signed = random.nextInt(5) == 0;
    scale = (int) Math.pow(10, (look == Look.BARE ? 4 : 3) + random.nextInt(3));
    // With no word or style, nothing tells a total of one row from its twin.
    leastGroup = look == Look.BARE ? 2 : 1;
    int levels = 1 + random.nextInt(topGroups > 100 ? 2 : 4);
    lines.add(
        (look == Look.CODED || look == Look.GROUP_COLUMN ? "group," : "")
            + "item"
            + IntStream.range(0, amounts).mapToObj(i -> ",sum" + i).collect(Collectors.joining())
            + (rate ? ",rate" : ""));
    double[] grand = new double[amounts];
    int groups = topGroups > 0 ? topGroups : 2 + random.nextInt(4);
    for (int group = 1; group <= groups; group++) {
      add(grand, group(levels - 1, 0, String.valueOf(topGroups > 8 ? 100_000 + group : group), ""));
    }
    if (levels == 1 || random.nextBoolean()) {
      String lead = look == Look.CODED || look == Look.GROUP_COLUMN ? "," : "";
      lines.add(line(lead + (random.nextBoolean() ? "Total" : "Grand Total"), grand));
    }
  }

  private double[] group(int levels, int depth, String code, String parent) {
    String name = name();
    double[] sums = new double[amounts];
    if (levels == 0) {
      Arrays.setAll(
          sums,
          any ->
              (signed && random.nextInt(6) == 0 ? -0.3 : 1) * scale * (0.02 + random.nextDouble()));
      Arrays.setAll(sums, i -> rounded ? sums[i] : Math.rint(sums[i]));
      lines.add(line(label(name, depth, code, parent, false), sums));
      records.add((long) lines.size());
      return sums;
    }
    int place = lines.size();
    if (above || look == Look.HEADED) {
      lines.add(name + ",".repeat(amounts + (rate ? 1 : 0)));
    }
    if (look == Look.HEADED) {
      records.add((long) lines.size());
    }
    for (int part = (records.size() < 2 ? 2 : leastGroup) + random.nextInt(5); part > 0; part--) {
      add(sums, group(levels - 1, depth + 1, code + part, name));
    }
    String total = line(label(name, depth, code, parent, true), sums);
    if (above) {
      lines.set(place, total);
    } else {
      lines.add(total);
    }
    return sums;
  }

  private String label(String name, int depth, String code, String parent, boolean total) {
    return switch (look) {
      case BARE -> name;
      case WORD_FIRST, HEADED -> total ? "Total " + name : name;
      case WORD_LAST -> total ? name + " total" : name;
      case SUBTOTAL -> total ? "Subtotal" : name;
      case INDENTED -> "  ".repeat(depth) + name;
      case CODED -> code + "," + name;
      case NO_LABEL -> total ? "" : name;
      case GROUP_COLUMN ->
          total ? name + " Total," : (parent.isEmpty() ? "Main" : parent) + "," + name;
    };
  }

  private String name() {
    StringBuilder name = new StringBuilder("K");
    for (int rest = 7919 * ++names; rest > 0; rest /= 20) {
      name.append("bdfghklmnpqrvwxzeiuy".charAt(rest % 20));
    }
    return name.toString();
  }

  private String line(String label, double[] values) {
    StringBuilder line = new StringBuilder(label);
    Arrays.stream(values).forEach(value -> line.append(',').append(Math.round(value)));
    return line + (rate ? "," + (10 + random.nextInt(80)) + "." + random.nextInt(10) : "");
  }

  private static void add(double[] sums, double[] more) {
    Arrays.setAll(sums, i -> sums[i] + more[i]);
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }

  @Override
  public String toString() {
    return look + (above ? " above" : " below") + "\n" + StringUtils.abbreviate(text(), 1500);
  }
}
