package io.rawfiles.draft;

import io.rawfiles.draft.values.ValueProfile;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** One column of the table, under all the names that it has had. */
final class Lineage {
  /** Its position in each layout that has it, by the layout's number. */
  final NavigableMap<Integer, Integer> places = new TreeMap<>();

  /** How many tables call it by each name. */
  final Map<String, Integer> names = new LinkedHashMap<>();

  final ValueProfile profile = new ValueProfile();
  final List<String> remarks = new ArrayList<>();

  /** Its entry in the spec that is being extended. */
  @Nullable ColumnSpec earlier;

  /** The name that most tables have, and of equals the latest. A blank header names nothing. */
  String name() {
    return names.entrySet().stream()
        .reduce((best, next) -> weight(next) >= weight(best) ? next : best)
        .orElseThrow()
        .getKey();
  }

  private static int weight(Map.Entry<String, Integer> name) {
    return Names.isGenerated(name.getKey()) ? -1 : name.getValue();
  }

  boolean sharesATableWith(Lineage other) {
    return !Collections.disjoint(places.keySet(), other.places.keySet());
  }

  /** Whether any name of this and any of the other pass the test. */
  boolean anyNames(Lineage other, BiPredicate<String, String> test) {
    return names.keySet().stream()
        .anyMatch(own -> other.names.keySet().stream().anyMatch(theirs -> test.test(own, theirs)));
  }

  void absorb(Lineage other, String evidence) {
    remarks.addAll(other.remarks);
    remarks.add(
        "%s and %s are one column: %s."
            .formatted(ReadException.quote(name()), ReadException.quote(other.name()), evidence));
    places.putAll(other.places);
    other.names.forEach((name, tables) -> names.merge(name, tables, Integer::sum));
    profile.merge(other.profile);
    earlier = earlier == null ? other.earlier : earlier;
  }
}
