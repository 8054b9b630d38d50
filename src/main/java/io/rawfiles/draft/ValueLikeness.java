package io.rawfiles.draft;

import io.rawfiles.options.columns.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the sampled rows of two layouts say about a column of one continuing a column of the other.
 *
 * @param earlier rows of the one
 * @param later rows of the other
 */
record ValueLikeness(List<List<String>> earlier, int column, List<List<String>> later, int other) {
  private static final int LEAST_KEYS = 8;
  private static final int LEAST_SHARED_TEXTS = 3;

  /** Whether most of the different texts of one are among those of the other. */
  boolean shareTexts() {
    Set<String> own = distinct(earlier, column);
    Set<String> theirs = distinct(later, other);
    int fewer = Math.min(own.size(), theirs.size());
    own.retainAll(theirs);
    return own.size() >= LEAST_SHARED_TEXTS && 2 * own.size() > fewer;
  }

  private static Set<String> distinct(List<List<String>> rows, int column) {
    return rows.stream()
        .map(row -> Names.key(row.get(column)))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Whether the usual number, or the usual length of a text, is about the same. */
  boolean areOfOneSize(boolean numbers) {
    ToDoubleFunction<String> size = numbers ? text -> Math.abs(number(text)) : String::length;
    double own = median(distinct(earlier, column).stream().mapToDouble(size));
    double theirs = median(distinct(later, other).stream().mapToDouble(size));
    return own <= 3 * theirs && theirs <= 3 * own;
  }

  /**
   * Whether rows with the same key, such as a country, have nearly the same number in both. Null if
   * the tables have no keys in common.
   */
  @Nullable Boolean agreeByKey() {
    int width =
        earlier.isEmpty() || later.isEmpty() ? 0 : Math.min(LEAST_KEYS, earlier.get(0).size());
    for (int key = 0; key < width; key++) {
      Map<String, Double> own = byKey(earlier, key, column);
      for (int theirKey = 0; theirKey < Math.min(LEAST_KEYS, later.get(0).size()); theirKey++) {
        Map<String, Double> theirs = byKey(later, theirKey, other);
        theirs.keySet().retainAll(own.keySet());
        if (theirs.size() >= LEAST_KEYS) {
          double middle = median(theirs.values().stream().mapToDouble(value -> value));
          double spread =
              median(theirs.values().stream().mapToDouble(value -> Math.abs(value - middle)));
          double change =
              median(
                  theirs.entrySet().stream()
                      .mapToDouble(
                          row -> Math.abs(row.getValue() - own.getOrDefault(row.getKey(), 0.0))));
          return 3 * change < spread;
        }
      }
    }
    return null;
  }

  /** Empty unless the key column holds words, each of them once. */
  private static Map<String, Double> byKey(List<List<String>> rows, int key, int column) {
    Map<String, Double> values = new HashMap<>();
    for (List<String> row : rows) {
      String text = row.get(key);
      if (text.chars().anyMatch(Character::isLetter)
          && values.put(text, number(row.get(column))) != null) {
        return new HashMap<>();
      }
    }
    values.values().removeIf(value -> value.isNaN());
    return values;
  }

  /** Only its size matters here, so commas and currencies are passed over. */
  private static double number(String text) {
    String decimal =
        text.matches(".*,(\\d{1,2}|\\d{4,})\\D*") ? text.replace(".", "").replace(',', '.') : text;
    return NumberUtils.toDouble(decimal.replaceAll("[^-\\d.eE]", ""), Double.NaN);
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.filter(Double::isFinite).sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
  }
}
