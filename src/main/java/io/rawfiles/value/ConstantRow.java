package io.rawfiles.value;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.CellText;
import java.time.ZoneId;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Values that hold for every row of a batch, such as the file's name, as a batch of one row. */
public final class ConstantRow {
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");

  private final RowBatch batch;
  private final TypeOptions formats;

  public ConstantRow(int width, ZoneId timeZone) {
    this.batch = new RowBatch(width, 1);
    this.formats = TypeOptions.defaults(timeZone);
  }

  public RowBatch batch() {
    return batch;
  }

  /** Lets the writer set a value, and leaves it null if that fails. */
  public void set(int slot, BiConsumer<RowBatch, Integer> writer) {
    try {
      writer.accept(batch, slot);
    } catch (ReadException reportedByTheRead) {
      batch.setNull(slot);
    }
  }

  public void clear() {
    batch.clear();
  }

  /** Sets a value from its text in the default formats; returns false if it does not fit. */
  public boolean set(int slot, ColumnType type, @Nullable String text) {
    if (text == null) {
      return true;
    }
    if (type.kind() == ColumnType.Kind.STRING) {
      batch.setText(slot, text);
      return type.hasRoomFor(text);
    }
    // A folder's name is no quantity: version=1.0 and version=1 are two folders.
    if (type.isInteger() && !WHOLE.matcher(text).matches()) {
      return false;
    }
    CellText cell = CellText.of(text);
    return !text.isEmpty()
        && cell.toString().equals(text)
        && ValueParser.of(type, formats, false, null).parse(cell, batch, slot);
  }
}
