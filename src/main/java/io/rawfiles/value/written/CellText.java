package io.rawfiles.value.written;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Places;
import io.rawfiles.model.Row;
import io.rawfiles.text.WhiteSpace;
import org.jspecify.annotations.Nullable;

/** The text from which a cell's typed value is taken: exact, and without white space around it. */
public final class CellText {
  public byte[] bytes = {};
  public int from;
  public int to;
  public CellKind kind = CellKind.TEXT;
  public boolean inWorkbook;

  public static CellText of(String text) {
    CellText cell = new CellText();
    cell.take(text);
    return cell;
  }

  public static CellText of(String text, CellKind kind) {
    CellText cell = of(text);
    cell.kind = kind;
    return cell;
  }

  /** Null if the text is not something followed by that sign. */
  public @Nullable CellText withoutPercentSign() {
    CellText number = new CellText();
    number.take(bytes, from, to - 1);
    return bytes[to - 1] == '%' && number.length() > 0 ? number : null;
  }

  /** False if the cell has no such text, which makes it null in a typed column. */
  public boolean moveTo(Row row, int cell) {
    // As in take(), a reference is stored only when it changes.
    if (kind != row.kind(cell)) {
      kind = row.kind(cell);
    }
    inWorkbook = !Places.isText(row);
    String exact = row.exactText(cell);
    if (exact != null) {
      take(exact);
    } else {
      take(row.bytes(), row.start(cell), row.end(cell));
    }
    return from < to;
  }

  private void take(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    take(encoded, 0, encoded.length);
  }

  private void take(byte[] buffer, int start, int end) {
    // A reference store costs a write barrier, and the buffer rarely changes.
    if (bytes != buffer) {
      bytes = buffer;
    }
    boolean bare = start < end && buffer[start] > ' ' && buffer[end - 1] > ' ';
    from = bare ? start : WhiteSpace.skip(buffer, start, end);
    to = bare ? end : WhiteSpace.skipBack(buffer, from, end);
  }

  /** False for a workbook's own number or date. */
  public boolean isText() {
    return kind == CellKind.TEXT;
  }

  public boolean isInWorkbook() {
    return inWorkbook;
  }

  public int length() {
    return to - from;
  }

  @Override
  public String toString() {
    return new String(bytes, from, length(), UTF_8);
  }
}
