package io.rawfiles.format.csv;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.text.Bytes;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Cuts each line into fields at fixed positions, and trims their padding. */
final class AlignedRows implements RowCursor {
  private final Lines lines;
  private final Alignment alignment;
  private final int comment;
  private final Row row;

  /** The start of each field and the end of the last, in characters. */
  private final int[] borders;

  /** The same in bytes of the buffer, for the line at hand. */
  private final int[] offsets;

  /** The length of every line so far; 0 before the first, and negative once two have differed. */
  private int usualLength;

  AlignedRows(Lines lines, Alignment alignment, CsvOptions options) {
    if (alignment.starts().size() > options.limits().maxColumns()) {
      throw options.limits().tooManyColumns();
    }
    this.lines = lines;
    this.alignment = alignment;
    this.comment = options.comment();
    this.row = new Row(options.limits());
    this.borders =
        ArrayUtils.add(alignment.starts().stream().mapToInt(at -> at).toArray(), alignment.width());
    this.offsets = new int[borders.length];
  }

  @Override
  public @Nullable Row next() throws IOException {
    long emptyRows = 0;
    while (lines.next()) {
      byte[] bytes = lines.bytes();
      int first = skipSpaces(bytes, lines.start(), lines.end());
      if (first == lines.end()) {
        emptyRows++;
      } else if (bytes[lines.start()] != comment && !isRule(bytes[first])) {
        row.reset(lines.number());
        row.setEmptyRowsAbove(emptyRows);
        split(bytes, emptyRows > 0);
        return row;
      }
    }
    return null;
  }

  private boolean isRule(byte first) {
    return (first == '-' || first == '=')
        && alignment.isFound()
        && Alignment.isRule(lines.toString());
  }

  private void split(byte[] bytes, boolean belowAGap) {
    int end = lines.end();
    int length = locate(bytes, lines.start(), end);
    int fields = borders.length - 1;
    int crossed = alignment.isFound() ? firstCrossed(bytes, end) : 0;
    if (lines.number() < alignment.firstLine()
        || (crossed > 0 && belowAGap && !Alignment.hasGap(lines.toString()))) {
      // A title, or a note below the table.
      add(bytes, 0, lines.start(), end);
      row.borrow(bytes, lines.start(), end, 1);
      return;
    }
    boolean cutOff = !lines.isEnded() && length < usualLength && lines.number() > 2;
    usualLength = usualLength == 0 || usualLength == length ? length : -1;
    int whole = crossed > 0 ? crossed - 1 : cutOff ? 0 : fields;
    for (int field = 0; field < whole; field++) {
      add(bytes, field, offsets[field], offsets[field + 1]);
    }
    if (whole < fields || skipSpaces(bytes, offsets[fields], end) < end) {
      row.addSlice(whole, offsets[whole], end);
      row.setFault(faultOf(crossed, cutOff).atLine(lines.number()));
    }
    row.borrow(bytes, lines.start(), end, fields);
  }

  private ReadException faultOf(int crossed, boolean cutOff) {
    if (crossed > 0) {
      return ReadException.fault(
          "a value runs over character "
              + borders[crossed]
              + ", where one field ends and the next begins",
          "Correct the line, or set fixedWidth to the widths, such as [8,4,10]");
    }
    return cutOff
        ? ReadException.fault(
            "the last line is shorter than all others and has no line end, so the file may be cut"
                + " off",
            "Get a sound copy of the file, or end the line if it is whole")
        : ReadException.fault(
            "the line has text beyond the " + alignment.width() + " characters of its fields",
            "Add a width to fixedWidth");
  }

  /** Fills the offsets, and returns the line's length in characters. */
  private int locate(byte[] bytes, int start, int end) {
    long seen = 0;
    for (int at = start; at < end; at += Long.BYTES) {
      seen |= Bytes.word(bytes, at);
    }
    if ((seen & Bytes.HIGH_BITS) == 0) {
      for (int field = 0; field < borders.length; field++) {
        offsets[field] = start + Math.min(end - start, borders[field]);
      }
      return end - start;
    }
    int characters = 0;
    int field = 0;
    for (int at = start; at < end; at++) {
      if ((bytes[at] & 0xC0) != 0x80) {
        if (field < borders.length && borders[field] == characters) {
          offsets[field++] = at;
        }
        characters++;
      }
    }
    Arrays.fill(offsets, field, offsets.length, end);
    return characters;
  }

  /** The first field with no space before it, or 0. */
  private int firstCrossed(byte[] bytes, int end) {
    for (int field = 1; field < borders.length - 1 && offsets[field] < end; field++) {
      if (bytes[offsets[field] - 1] != ' ') {
        return field;
      }
    }
    return 0;
  }

  private void add(byte[] bytes, int field, int from, int to) {
    int end = to;
    while (end > from && bytes[end - 1] == ' ') {
      end--;
    }
    if (end > from) {
      row.addSlice(field, skipSpaces(bytes, from, end), end);
    }
  }

  private static int skipSpaces(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  /** The stream belongs to the source. */
  @Override
  public void close() {}
}
