package io.rawfiles.survey;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.CellKind;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.Outcome;
import io.rawfiles.schema.DerivedValue;
import io.rawfiles.value.ConstantRow;
import io.rawfiles.value.RowBatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The values that are the same for a whole sheet: folder and cell columns, and source fields. */
public final class FileValues {
  private record Field(
      Column column, BiFunction<ListedFile, @Nullable Outcome, @Nullable String> text) {}

  private final Shape shape;
  private final ReadOptions options;
  private final List<String> fromCells;
  private final List<Field> fields = new ArrayList<>();
  private final Map<Integer, Column> named = new HashMap<>();
  private final ConstantRow values;

  public FileValues(Shape shape, ReadOptions options) {
    this.shape = shape;
    this.options = options;
    this.fromCells = options.cellColumns();
    // A query may take both _metadata and the source column.
    int width =
        shape.fromFolders().size()
            + options.columns().listed().all().size()
            + fromCells.size()
            + 2 * SourceField.values().length;
    this.values = new ConstantRow(width, options.formats().timeZone());
  }

  /** A batch of one row. */
  public RowBatch batch() {
    return values.batch();
  }

  /** Returns the slot of a folder or cell column. */
  public int add(Column column) {
    if (!shape.fromFolders().contains(column.name())) {
      return add(column, (file, table) -> table == null ? null : table.cell(column.name()));
    }
    boolean guessed = shape.isGuessed(column.name()) && options.values().hintFor(column) == null;
    return add(
        column,
        (file, table) -> {
          String text = InputFile.folderValue(file.folderValues(), column.name());
          if (guessed && text != null && FolderColumns.wouldChange(column.type(), text)) {
            throw misfit(file, column, text);
          }
          return text;
        });
  }

  /**
   * Returns the slot of a column that comes from a file's name. The value is null where only
   * opening the file tells it.
   */
  public int addNamed(Column column) {
    named.put(fields.size(), column);
    return add(column, (file, table) -> null);
  }

  private void setNamed(int slot, Column column, ListedFile file) {
    ReadOptions own = options.forFile(file.id());
    ColumnSpec spec = own.columns().listed().named(column.name());
    if (spec != null
        && spec.origin().isListed()
        && own.sheetRules().alone().stream()
            .allMatch(
                sheet ->
                    spec.equals(sheet.columns().listed().named(spec.name()))
                        && sheet.formats().equals(own.formats()))) {
      DerivedValue value = new DerivedValue(spec, column.type(), own.formats());
      values.set(
          slot, (batch, index) -> value.write(spec.textIn(file.id()), CellKind.TEXT, batch, index));
    }
  }

  public int add(SourceField field) {
    return add(field.column(), field::text);
  }

  private int add(Column column, BiFunction<ListedFile, @Nullable Outcome, @Nullable String> text) {
    fields.add(new Field(column, text));
    return fields.size() - 1;
  }

  /** Makes the batch show this file and, once it is open, its table. */
  public void moveTo(ListedFile file, @Nullable Outcome table) {
    values.clear();
    for (int slot = 0; slot < fields.size(); slot++) {
      Field field = fields.get(slot);
      String text = field.text().apply(file, table);
      if (!values.set(slot, field.column().type(), text)) {
        throw misfit(file, field.column(), text);
      }
    }
    named.forEach((slot, column) -> setNamed(slot, column, file));
  }

  private static ReadException misfit(ListedFile file, Column column, @Nullable String text) {
    return ReadException.fault(
            "the folder %s=%s does not fit the column's type, %s"
                .formatted(column.name(), text, column.type()),
            "Rename the folder, or give a schema in which the column is a string")
        .inFile(file.shownPath());
  }
}
