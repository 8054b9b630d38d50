package io.rawfiles.read;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.TableColumns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the columns that files give the table, reading each only as far as that takes. */
public final class HeaderReader {
  private HeaderReader() {}

  /**
   * The columns of a file's first table, or of all its tables with {@code mergeSchema}. Null if it
   * has none, or is to be skipped.
   *
   * @param known the columns found so far, by which a header below a title is recognised
   */
  public static @Nullable List<String> columnsOf(
      InputFile input, ReadOptions options, TableColumns known) {
    return columnsOf(input, options, known, question -> {});
  }

  /** A report goes on with the likeliest header where a read would stop, and is told why. */
  public static @Nullable List<String> columnsOf(
      InputFile input, ReadOptions options, TableColumns known, Consumer<ReadException> asked) {
    boolean normalize = options.headers().normalizeNames();
    ColumnIndex index = new ColumnIndex(known, normalize);
    List<List<String>> found = new ArrayList<>();
    List<String> unnamed = null;
    try (FileTables tables =
        new FileTables(input, options, outcome -> {}, !options.headers().merge())) {
      OpenTable table;
      while ((found.isEmpty() || options.headers().merge())
          && (table = tables.next(index, TextRange.WHOLE, false)) != null) {
        Optional.ofNullable(tables.outcome().error()).ifPresent(asked);
        try {
          List<String> columns = columnsOf(table, input, options);
          if (table.options().headers().byPosition() && !options.headers().byPosition()) {
            // A rule fits it to the columns that other files name.
            unnamed = known.columns().isEmpty() ? columns : null;
            continue;
          }
          found.add(columns);
          if (found.size() == 1 && known.columns().isEmpty() && options.headers().merge()) {
            index = new ColumnIndex(merged(known, columns, options), normalize);
          }
        } catch (IOException | RuntimeException failure) {
          tables.skipOrThrow(failure);
        }
      }
    }
    return found.isEmpty() ? unnamed : union(found, options);
  }

  /** The table's columns, then those of a file's that it lacks. */
  public static TableColumns merged(TableColumns table, List<String> names, ReadOptions options) {
    List<String> all =
        options.headers().byPosition()
            ? union(List.of(table.namesInFiles(), names), options)
            : names;
    return table.with(all, options.headers().normalizeNames());
  }

  /** All names in order of first appearance; matched by position, the first name of each place. */
  private static List<String> union(List<List<String>> headers, ReadOptions options) {
    Map<String, String> byKey = new LinkedHashMap<>();
    for (List<String> header : headers) {
      int first = options.headers().byPosition() ? Math.min(byKey.size(), header.size()) : 0;
      for (String name : header.subList(first, header.size())) {
        boolean clash = options.headers().byPosition() && byKey.containsKey(Names.key(name));
        String unique = clash ? name + "_" + Names.freeSuffix(name, 2, byKey.keySet()) : name;
        byKey.putIfAbsent(Names.key(unique), unique);
      }
    }
    return List.copyOf(byKey.values());
  }

  private static List<String> columnsOf(OpenTable table, InputFile input, ReadOptions options)
      throws IOException {
    Header header = table.header();
    try {
      for (boolean sampling = header.needsSample(); sampling; ) {
        Row row = table.rows().next();
        sampling = row != null && header.sample(row);
      }
    } catch (ReadException e) {
      // An inspection meets the fault again, but only if the rows above it have their columns.
      if (!options.observer().isPresent() || e.kind() != ReadException.Kind.FAULT) {
        throw e;
      }
    }
    List<String> columns = new ArrayList<>(header.columns());
    String rescued = options.rescuedColumn();
    List<String> cells = options.cellColumns();
    for (String name : columns) {
      refuseClash(name, options.sourceColumn(), Option.SOURCE_COLUMN);
      refuseClash(name, rescued, Option.RESCUED_DATA_COLUMN);
      cells.forEach(cell -> refuseClash(name, cell, Option.CELL_COLUMNS));
    }
    columns.removeIf(name -> !options.headers().byPosition() && input.folderValue(name) != null);
    return columns;
  }

  private static void refuseClash(String name, @Nullable String added, Option<?> option) {
    if (name.equalsIgnoreCase(added)) {
      throw ReadException.fault(
          "it has a column " + ReadException.quote(name) + ", which the read would add too",
          "Set " + option.key() + " to another name");
    }
  }
}
