package io.rawfiles.draft;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.draft.values.Typing;
import io.rawfiles.draft.values.Typing.Habit;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Option;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.Names;
import io.rawfiles.text.Json;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes the entries of {@code columns}, and extends those of an earlier spec. */
final class ColumnEntries {
  private static final int LONGEST_NAME = 100;

  private final SpecTree spec;
  private final List<Layout> layouts;
  private final List<Lineage> columns;
  private final Set<Habit> habits = EnumSet.noneOf(Habit.class);
  private final Set<String> taken = new HashSet<>();

  ColumnEntries(SpecTree spec, List<Layout> layouts, List<Lineage> columns, boolean semicolons) {
    this.spec = spec;
    this.layouts = layouts;
    this.columns = columns;
    for (Lineage column : columns) {
      habits.addAll(column.profile.habits());
      column.names.keySet().forEach(name -> taken.add(Names.key(name)));
    }
    spec.columns().fieldNames().forEachRemaining(name -> taken.add(Names.key(name)));
    if (semicolons) {
      habits.add(Habit.SEMICOLONS);
    }
  }

  /** Adds a column that comes from no header, under a name that no other has. */
  String addDerived(String wanted, ObjectNode keys) {
    boolean clash =
        taken.contains(wanted)
            || columns.stream().anyMatch(column -> tidyName(column).equals(wanted));
    String name = free(clash ? "report_" + wanted : wanted);
    spec.columns().set(name, keys);
    return name;
  }

  private String free(String name) {
    String free = taken.contains(name) ? name + "_" + Names.freeSuffix(name, 2, taken) : name;
    taken.add(free);
    return free;
  }

  /** {@code addsNew} is false if an earlier spec ignores the columns that it does not list. */
  void addAll(boolean addsNew) {
    for (Lineage column : columns) {
      ColumnSpec earlier = column.earlier;
      if (earlier != null) {
        extend(earlier, column);
      } else if (addsNew) {
        add(column);
      }
    }
  }

  private static String tidyName(Lineage column) {
    String name = column.name();
    if (Names.isGenerated(name)) {
      return "column_" + (Names.positionOf(name) + 1);
    }
    String words = Names.snakeCase(String.join(" ", NameLikeness.words(name)));
    return words.isEmpty() ? "column" : StringUtils.left(words, LONGEST_NAME);
  }

  private void add(Lineage column) {
    String tidy = tidyName(column);
    boolean own = column.names.keySet().stream().anyMatch(tidy::equalsIgnoreCase);
    String name = own ? tidy : free(tidy);
    ObjectNode keys = spec.columns().putObject(name);
    Typing typing = column.profile.typing(habits);
    if (!typing.type().equals(ColumnType.STRING)) {
      keys.put("type", typing.type().toString().toUpperCase(Locale.ROOT));
    }
    putNames(keys, name, List.of(), column);
    if (isAbsentSomewhere(column, name)) {
      keys.put("optional", "true");
    }
    putWriting(keys, typing, ColumnSpec.Writing.USUAL, column);
    remark(name, column, typing);
  }

  private void extend(ColumnSpec earlier, Lineage column) {
    String name = earlier.name();
    JsonNode before = spec.columns().get(name);
    ObjectNode keys =
        before instanceof ObjectNode own ? own.deepCopy() : Json.MAPPER.createObjectNode();
    putNames(keys, name, earlier.lookup().names(), column);
    if (!earlier.optional() && isAbsentSomewhere(column, name)) {
      keys.put("optional", "true");
      column.remarks.add("Some files lack it, so it is optional now.");
    }
    Typing typing = column.profile.typing(habits);
    if (column.profile.hasMisfit()) {
      if (!column.profile.fits(earlier.column().type(), typing)) {
        keys.put("type", typing.type().toString().toUpperCase(Locale.ROOT));
        column.remarks.add(
            "Its type was "
                + earlier.column().type()
                + ". To change it in a table, run ingest once with --reload '*'.");
      }
      putWriting(keys, typing, earlier.writing(), column);
    }
    if (!keys.isEmpty() && !keys.equals(before)) {
      spec.columns().set(name, keys);
      remark(name, column, column.profile.hasMisfit() ? typing : Typing.TEXT);
    }
  }

  private boolean isAbsentSomewhere(Lineage column, String name) {
    return IntStream.range(0, layouts.size())
        .anyMatch(
            layout ->
                !column.places.containsKey(layout) && !layouts.get(layout).derived.contains(name));
  }

  private static void putNames(ObjectNode keys, String name, List<String> listed, Lineage column) {
    Set<String> known = new HashSet<>(Set.of(Names.key(name)));
    listed.forEach(other -> known.add(Names.key(other)));
    List<String> added =
        column.names.keySet().stream().filter(other -> known.add(Names.key(other))).toList();
    if (!added.isEmpty()) {
      keys.set("names", Json.MAPPER.valueToTree(ListUtils.union(listed, added)));
    }
  }

  private static void putWriting(
      ObjectNode keys, Typing typing, ColumnSpec.Writing earlier, Lineage column) {
    if (typing.type().equals(ColumnType.STRING)) {
      Stream.of("format", "locale", "nullValues").filter(keys::has).forEach(keys::putNull);
      return;
    }
    if (!earlier.formats().containsAll(typing.formats())) {
      putTexts(
          keys,
          "format",
          ListUtils.union(
              earlier.formats(), ListUtils.removeAll(typing.formats(), earlier.formats())));
    }
    if (typing.locale() != null) {
      keys.put("locale", typing.locale());
    }
    List<String> markers = ListUtils.removeAll(column.profile.markers(), earlier.nullValues());
    if (!markers.isEmpty()) {
      keys.set(
          "nullValues", Json.MAPPER.valueToTree(ListUtils.union(earlier.nullValues(), markers)));
    }
  }

  /** One text stands alone, and several make a list. */
  static void putTexts(ObjectNode keys, String key, List<String> texts) {
    if (!texts.isEmpty()) {
      keys.set(key, Json.MAPPER.valueToTree(texts.size() == 1 ? texts.get(0) : texts));
    }
  }

  private void remark(String name, Lineage column, Typing typing) {
    column.remarks.forEach(remark -> spec.remark(remark, Option.COLUMNS.key(), name));
    if (typing.doubt() != null) {
      spec.remark("It stays a string, since " + typing.doubt() + ".", Option.COLUMNS.key(), name);
    }
  }
}
