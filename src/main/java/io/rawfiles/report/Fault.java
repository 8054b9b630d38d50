package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ValueFault;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row of {@code operation=faults}. Its cause is for the file's sender, so it names no option. */
public record Fault(
    String filePath,
    @Nullable String sheetName,
    @Nullable Long rowNumber,
    @Nullable String columnName,
    @Nullable String value,
    String cause)
    implements Serializable {

  private static final int MOST_PER_FILE = 1000;

  /**
   * {@code reading} reads the file, passes on each value's fault, and returns each table's outcome.
   */
  static List<Fault> of(ListedFile file, Function<Consumer<ValueFault>, List<Outcome>> reading) {
    List<ValueFault> values = new ArrayList<>();
    List<Outcome> tables =
        reading.apply(
            fault -> {
              if (values.size() < MOST_PER_FILE) {
                values.add(fault);
              }
            });
    List<Fault> faults = new ArrayList<>();
    for (Outcome table : tables) {
      String path = table.file().withinUri(file.uri());
      values.stream()
          .filter(fault -> fault.table() == table)
          .map(f -> new Fault(path, table.sheet(), f.row(), f.column(), f.value(), f.cause()))
          .forEach(faults::add);
      for (ReadException error : table.questions()) {
        Long row = error.row() == 0 ? null : error.row();
        faults.add(new Fault(path, table.sheet(), row, null, null, error.problem()));
      }
    }
    return faults.stream().limit(MOST_PER_FILE).toList();
  }
}
