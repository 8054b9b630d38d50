package io.rawfiles.fuzz;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.FileId;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.HeaderReader;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.value.RowBatch;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reads a file as the driver and a task would, and lets through only what is the reader's fault.
 */
final class WholeRead {
  /** With keepEmptyRows, a few bytes rightly stand for millions of rows. */
  private static final int MOST_BATCHES = 200;

  private static final ReadOptions.SessionDefaults SESSION =
      new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false);

  private WholeRead() {}

  static void check(byte[] content, DrawnOptions drawn) {
    try {
      read(
          new InputFile(
              new FileId("input", "input", null), Map.of(), () -> new BytesSource(content)),
          drawn);
    } catch (ReadException refusal) {
      if (refusal.getCause() instanceof RuntimeException unexpected
          && refusal.detail().endsWith("report this as a fault in rawfiles.")) {
        throw unexpected;
      }
    }
  }

  private static void read(InputFile file, DrawnOptions drawn) {
    ReadOptions options = ReadOptions.parse(drawn.settings(), SESSION);
    List<String> names = HeaderReader.columnsOf(file, options, TableColumns.NONE);
    if (names == null) {
      return;
    }
    List<Integer> requested = new ArrayList<>(IntStream.range(0, names.size()).boxed().toList());
    if (options.values().rescuedColumn() != null) {
      requested.add(ReadPlan.RESCUED);
    }
    ReadPlan plan = new ReadPlan(options, table(names, drawn.types()), requested);
    RowBatch batch = plan.newBatch(0);
    try (FileReader reader = new FileReader(plan, file, TextRange.WHOLE, outcome -> {})) {
      int batches = 0;
      while (batches < MOST_BATCHES && reader.next(batch, Long.MAX_VALUE)) {
        batches++;
      }
    }
  }

  private static TableColumns table(List<String> names, int types) {
    if (types == 0) {
      return TableColumns.inferred(names);
    }
    ColumnType.Kind[] kinds = ColumnType.Kind.values();
    List<Column> columns = new ArrayList<>();
    for (String name : names) {
      ColumnType.Kind kind = kinds[(types + columns.size()) % kinds.length];
      ColumnType decimal = new ColumnType(kind, 3 + types % 36, 2);
      columns.add(
          new Column(name, kind == ColumnType.Kind.DECIMAL ? decimal : ColumnType.of(kind)));
    }
    return new TableColumns(columns, true);
  }
}
