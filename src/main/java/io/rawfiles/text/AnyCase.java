package io.rawfiles.text;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Maps and sets that ignore case, as Spark does with the names of options and columns. */
public final class AnyCase {
  private AnyCase() {}

  public static <V> Map<String, V> map() {
    return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  }

  public static <V> Map<String, V> mapOf(Map<String, V> entries) {
    Map<String, V> map = map();
    map.putAll(entries);
    return map;
  }

  public static Set<String> setOf(Collection<String> names) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(names);
    return set;
  }
}
