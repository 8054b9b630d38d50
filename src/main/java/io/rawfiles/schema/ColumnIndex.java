package io.rawfiles.schema;

import io.rawfiles.model.Column;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Names;
import io.rawfiles.table.KnownNames;
import io.rawfiles.text.Json;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the table's columns by the names that a header gives them. */
public final class ColumnIndex implements Serializable {
  private static final long serialVersionUID = 1L;

  public static final ColumnIndex EMPTY = new ColumnIndex(TableColumns.NONE, false);

  private static final int NONE = -1;

  private final Map<String, Integer> byKey = new HashMap<>();

  /** Under {@code normalizeNames}, the columns of which only the normalized name is known. */
  private final Map<String, Integer> bySnakeCase = new HashMap<>();

  private final int named;

  public ColumnIndex(TableColumns table, boolean normalizeNames) {
    List<Column> columns = table.columns();
    for (int i = 0; i < columns.size(); i++) {
      String name = Names.clean(columns.get(i).nameInFiles());
      if (byKey.put(Names.key(name), i) != null) {
        throw ReadException.wrongOption(
            "the schema has two columns that a header would call " + ReadException.quote(name),
            "Rename one; a header's second column of that name ends in _2");
      }
      if (normalizeNames && columns.get(i).header() == null && !Names.isGenerated(name)) {
        bySnakeCase.putIfAbsent(Names.snakeCase(name), i);
      }
    }
    named = (int) byKey.keySet().stream().filter(key -> !Names.isGenerated(key)).count();
  }

  /** The table's column for each of a header's distinct names, or a negative number. */
  public int[] find(List<String> names) {
    int[] found = new int[names.size()];
    Arrays.setAll(found, i -> byKey.getOrDefault(Names.key(names.get(i)), NONE));
    if (!bySnakeCase.isEmpty()) {
      findNormalized(names, found);
    }
    return found;
  }

  private void findNormalized(List<String> names, int[] found) {
    Set<Integer> taken = IntStream.of(found).boxed().collect(Collectors.toSet());
    Map<String, String> claimed = new HashMap<>();
    for (int i = 0; i < found.length; i++) {
      if (found[i] != NONE || Names.isGenerated(names.get(i))) {
        continue;
      }
      String plain = Names.snakeCase(names.get(i));
      Integer column = bySnakeCase.get(plain);
      String rival = column == null ? null : claimed.put(plain, names.get(i));
      if (rival != null) {
        // Their order is no guide: another file may have them the other way round.
        Map<String, String> aliases =
            new TreeMap<>(Map.of(plain, rival, plain + "_2", names.get(i)));
        throw ReadException.fault(
            "normalizeNames makes %s of both %s"
                .formatted(plain, Names.listed(List.of(rival, names.get(i)))),
            Fix.set(Option.COLUMN_ALIASES, Json.MAPPER.valueToTree(aliases))
                .when("To say which is which"));
      }
      column = taken.contains(column) ? bySnakeCase.get(plain + "_2") : column;
      found[i] = column != null && taken.add(column) ? column : NONE;
    }
  }

  /** How the layout rules recognise a header by these columns. */
  public KnownNames knownNames(LayoutOptions options) {
    ColumnSpecs listed = options.columns().listed();
    int expected = listed.isEmpty() ? named : listed.requiredNames();
    return new KnownNames() {
      @Override
      public int size() {
        return options.byPosition() ? 0 : expected;
      }

      @Override
      public boolean has(String name) {
        return listed.isEmpty()
            ? byKey.containsKey(Names.key(name))
            : listed.answering(name) != null;
      }

      @Override
      public int namedBy(List<Row> rows, List<CellRange> merges) {
        int count = 0;
        for (String name : new Header(rows, merges, 0, options).named()) {
          boolean known =
              has(name)
                  || (!bySnakeCase.isEmpty() && bySnakeCase.containsKey(Names.snakeCase(name)));
          count += known && !Names.isGenerated(name) ? 1 : 0;
        }
        return count;
      }
    };
  }
}
