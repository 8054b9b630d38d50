package io.rawfiles.options.columns;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** Some described columns, in order, and the names in a header that each answers to. */
public final class ColumnSpecs implements Serializable {
  private static final long serialVersionUID = 1L;

  private final List<ColumnSpec> all;
  private final Map<String, ColumnSpec> byOwnName = new HashMap<>();
  private final Map<String, ColumnSpec> byHeader = new HashMap<>();
  private final Map<ColumnSpec, Pattern> patterns = new LinkedHashMap<>();

  public ColumnSpecs(List<ColumnSpec> all) {
    this.all = all;
    for (ColumnSpec spec : all) {
      if (byOwnName.put(Names.key(spec.name()), spec) != null) {
        throw ReadException.wrongOption(
            "the column " + quote(spec.name()) + " is listed twice", "Remove one");
      }
      if (spec.origin() == Origin.COLUMN) {
        claim(spec.name(), spec);
        spec.lookup().names().forEach(name -> claim(name, spec));
        if (spec.lookup().match() != null) {
          patterns.put(spec, Pattern.compile(spec.lookup().match()));
        }
      }
    }
  }

  private void claim(String name, ColumnSpec spec) {
    ColumnSpec rival = byHeader.put(Names.key(Names.clean(name)), spec);
    if (rival != null && !rival.equals(spec)) {
      throw ReadException.wrongOption(
          "%s is a name of both columns %s"
              .formatted(quote(name), Names.listed(List.of(rival.name(), spec.name()))),
          "Remove it from one of them");
    }
  }

  public List<ColumnSpec> all() {
    return all;
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** How many of the columns every header must name. */
  public int requiredNames() {
    int count = 0;
    for (ColumnSpec spec : all) {
      count += spec.origin() == Origin.COLUMN && !spec.optional() && spec.lookup().at() < 0 ? 1 : 0;
    }
    return count;
  }

  /** The column that has this name in the table. */
  public @Nullable ColumnSpec named(String name) {
    return all.isEmpty() ? null : byOwnName.get(Names.key(name));
  }

  /** The column that answers to a name in a header. A listed name outranks a {@code match}. */
  public @Nullable ColumnSpec answering(String header) {
    List<ColumnSpec> found = allAnswering(header);
    return found.isEmpty() ? null : found.get(0);
  }

  private List<ColumnSpec> allAnswering(String header) {
    ColumnSpec exact = byHeader.get(Names.key(header));
    if (exact != null || patterns.isEmpty() || header.isEmpty()) {
      return exact == null ? List.of() : List.of(exact);
    }
    return patterns.entrySet().stream()
        .filter(pattern -> pattern.getValue().matcher(header).matches())
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * Gives a header's columns the names that they have in the table.
   *
   * @param names by column, empty where the header is blank
   * @param firstColumn the one that is called _c0 if it has no name
   * @param endColumn the first that a row cannot have
   * @param faults hears of a column that is found twice
   * @return new names, and more of them if a column is found by its place beyond the last
   */
  public String[] rename(
      String[] names, int firstColumn, int endColumn, Consumer<ReadException> faults) {
    List<String> renamed = new ArrayList<>(List.of(names));
    Map<String, String> found = new HashMap<>();
    for (int column = 0; column < names.length; column++) {
      List<ColumnSpec> specs = allAnswering(names[column]);
      if (specs.size() > 1) {
        faults.accept(
            ReadException.fault(
                "%s matches both columns %s"
                    .formatted(
                        quote(names[column]),
                        Names.listed(specs.stream().map(ColumnSpec::name).toList())),
                "Narrow their match"));
      } else if (!specs.isEmpty()) {
        String name = specs.get(0).name();
        String other = found.putIfAbsent(name, names[column]);
        if (other != null && !other.equalsIgnoreCase(names[column])) {
          faults.accept(twice(name, other, names[column]));
        }
        renamed.set(column, name);
      }
    }
    for (ColumnSpec spec : all) {
      int column =
          spec.lookup().at() >= 0 || found.containsKey(spec.name())
              ? spec.lookup().at()
              : unnamedColumnOf(spec, names, firstColumn);
      if (column >= 0 && column < endColumn) {
        renamed.addAll(Collections.nCopies(Math.max(0, column + 1 - renamed.size()), ""));
        if (found.containsKey(spec.name()) && !renamed.get(column).equals(spec.name())) {
          String letter = "column " + CellReference.convertNumToColString(column);
          faults.accept(twice(spec.name(), letter, found.get(spec.name())));
        }
        renamed.set(column, spec.name());
      }
    }
    return renamed.toArray(String[]::new);
  }

  /** The blank column that one of the spec's names, such as _c0, stands for; or -1. */
  private static int unnamedColumnOf(ColumnSpec spec, String[] names, int firstColumn) {
    for (String name : spec.lookup().names()) {
      int column = Names.isGenerated(name) ? firstColumn + Names.positionOf(name) : -1;
      if (column >= 0
          && column < Short.MAX_VALUE
          && (column >= names.length || names[column].isEmpty())) {
        return column;
      }
    }
    return -1;
  }

  private static ReadException twice(String column, String one, String other) {
    return ReadException.fault(
        "the header has both %s, which are names of the one column %s"
            .formatted(Names.listed(List.of(one, other)), quote(column)),
        "If they are different columns, describe each by itself");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColumnSpecs that && all.equals(that.all);
  }

  @Override
  public int hashCode() {
    return all.hashCode();
  }
}
