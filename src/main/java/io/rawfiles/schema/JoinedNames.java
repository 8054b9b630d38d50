package io.rawfiles.schema;

import io.rawfiles.model.Row;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.columns.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes the parts of each column's name from a header's rows. A name with others beneath it heads a
 * group, which reaches over its merged range, or else right to the next name.
 */
final class JoinedNames {
  private record Part(String text, int lastColumn) {
    static final Part NONE = new Part("", Integer.MAX_VALUE);
  }

  private JoinedNames() {}

  /** For each column, its text in each row; empty where there is none. */
  static List<List<String>> of(List<Row> rows, List<CellRange> merges, int width) {
    List<Part[]> levels = rows.stream().map(row -> parts(row, merges, width)).toList();
    for (int level = levels.size() - 2; level >= 0; level--) {
      placeCentred(levels.get(level), levels.get(level + 1));
    }
    if (!levels.isEmpty()) {
      spreadLowest(levels);
    }
    List<List<String>> joined = new ArrayList<>();
    List<Part> groups = List.of();
    for (int column = 0; column < width; column++) {
      List<Part> parts = new ArrayList<>();
      for (Part[] level : levels) {
        parts.add(level[column]);
      }
      int top = (int) parts.stream().takeWhile(Part.NONE::equals).count();
      int lowest = parts.size() - 1;
      while (lowest >= 0 && parts.get(lowest).equals(Part.NONE)) {
        lowest--;
      }
      for (int level = 0; level < Math.min(lowest, groups.size()); level++) {
        Part group = groups.get(level);
        boolean merged = group.lastColumn() < Integer.MAX_VALUE;
        if ((level < top || merged)
            && parts.get(level).equals(Part.NONE)
            && column <= group.lastColumn()) {
          parts.set(level, group);
        }
      }
      groups = lowest < 0 ? groups : parts.subList(0, lowest);
      joined.add(parts.stream().map(Part::text).toList());
    }
    return joined;
  }

  /** A unit that is merged beneath several names belongs to each of them. */
  private static void spreadLowest(List<Part[]> levels) {
    Part[] parts = levels.get(levels.size() - 1);
    for (int column = 1; column < parts.length && levels.size() > 1; column++) {
      Part left = parts[column - 1];
      if (left.lastColumn() >= column
          && left.lastColumn() < Integer.MAX_VALUE
          && !levels.get(levels.size() - 2)[column].equals(Part.NONE)) {
        parts[column] = left;
      }
    }
  }

  static String join(List<String> parts) {
    return parts.stream()
        .filter(text -> !text.isEmpty())
        .distinct()
        .collect(Collectors.joining(" "));
  }

  /**
   * Where the names beneath come in equal runs with one group's name over each, that is its run.
   *
   * <pre>
   *     | Actual |     |     | Budget |
   * Jan | Feb    | Mar | Jan | Feb    | Mar
   * </pre>
   */
  private static void placeCentred(Part[] groups, Part[] names) {
    int[] next = new int[names.length];
    Map<Part, Integer> seen = new HashMap<>();
    for (int column = names.length - 1; column >= 0; column--) {
      next[column] = Objects.requireNonNullElse(seen.put(names[column], column), names.length);
    }
    for (int start = 0; start < names.length; start++) {
      int length = next[start] - start;
      List<Integer> heads = new ArrayList<>();
      int end = start;
      while (length > 1
          && next[start] < names.length
          && !names[start].equals(Part.NONE)
          && end + length <= names.length
          && Arrays.equals(names, start, start + length, names, end, end + length)) {
        int[] over =
            IntStream.range(end, end + length)
                .filter(column -> !groups[column].equals(Part.NONE))
                .toArray();
        if (over.length != 1 || groups[over[0]].lastColumn() < Integer.MAX_VALUE) {
          break;
        }
        heads.add(over[0]);
        end += length;
      }
      int from = start;
      int step = length;
      boolean centred =
          heads.size() > 1 && heads.stream().anyMatch(head -> (head - from) % step > 0);
      for (int run = 0; run < heads.size() && centred; run++) {
        int first = start + run * length;
        String text = groups[heads.get(run)].text();
        groups[heads.get(run)] = Part.NONE;
        groups[first] = new Part(text, first + length - 1);
      }
      start = heads.size() > 1 ? end - 1 : start;
    }
  }

  private static Part[] parts(Row row, List<CellRange> merges, int width) {
    String[] texts = texts(row.unfilled(), width);
    Part[] parts = new Part[width];
    Arrays.setAll(parts, column -> new Part(texts[column], Integer.MAX_VALUE));
    for (CellRange range : merges) {
      int column = range.firstColumn();
      if (range.firstRow() == row.number() && column < width && !texts[column].isEmpty()) {
        parts[column] = new Part(texts[column], range.lastColumn());
      }
    }
    return parts;
  }

  static String[] texts(Row row, int width) {
    String[] texts = new String[width];
    Arrays.fill(texts, "");
    for (int cell = 0; cell < row.size(); cell++) {
      texts[row.column(cell)] = Names.clean(row.text(cell));
    }
    return texts;
  }
}
