package io.rawfiles.survey;

import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.ReadPlan;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The columns that a query takes from a table, and where a reader finds the values of each. */
public final class Selected implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Shape shape;
  private final ReadOptions options;
  private final Map<String, Integer> slots = new HashMap<>();
  private final ReadPlan plan;

  /** The names are those of {@link Shape#columns()}. */
  public Selected(Shape shape, ReadOptions options, List<String> names) {
    this.shape = shape;
    this.options = options;
    Map<String, Integer> indexByName = new HashMap<>();
    shape.fromFiles().names().forEach(name -> indexByName.put(name, indexByName.size()));
    List<String> fromCells = options.cellColumns();
    List<Integer> requested = new ArrayList<>();
    for (String name : names) {
      if (!shape.fromFolders().contains(name) && !fromCells.contains(name)) {
        int column = indexByName.getOrDefault(name, ReadPlan.RESCUED);
        requested.add(column);
        // A schema may have both the rescued column and Spark's corrupt record.
        slots.put(
            name, column == ReadPlan.RESCUED ? requested.indexOf(column) : requested.size() - 1);
      }
    }
    this.plan = new ReadPlan(options, shape.fromFiles(), requested);
  }

  public ReadPlan plan() {
    return plan;
  }

  /** A column's slot in the plan's batches; null if it is one of the {@link FileValues}. */
  public @Nullable Integer slotOf(String name) {
    return slots.get(name);
  }

  public FileValues newFileValues() {
    return new FileValues(shape, options);
  }
}
