package io.rawfiles.format.csv;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.CsvOptions;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Gives a fault to each data row whose line ends show that it is short because of damage. */
final class ShortRows extends RowCursor.Step {
  private final Dialect dialect;
  private final byte[] head;
  private final long headerLine;
  private final LineEnd usual;
  private final int width;
  private final boolean spaced;

  /** Takes the start of the file, which is the same for every part of a file that is cut. */
  ShortRows(RowCursor rows, Row header, Dialect dialect, byte[] head) {
    super(rows);
    this.dialect = dialect;
    this.head = head;
    this.spaced =
        dialect.separator().equals(CsvOptions.SPACES) && !dialect.options().padsUnevenRows();
    this.headerLine = header.number();
    this.usual = LineEnd.of(header);
    this.width = header.size() == 0 ? 0 : header.column(header.size() - 1) + 1;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row != null && (row.fieldCount() < width || lacksAField(row)) && row.fault() == null) {
      ReadException fault =
          lacksAField(row) ? TextFaults.blankField(row.size(), width) : faultOf(row);
      if (fault != null) {
        int lastField = row.fieldCount() - 1;
        if (row.size() == 0 || row.column(row.size() - 1) < lastField) {
          row.addSlice(lastField, row.spanEnd(), row.spanEnd());
        }
        row.setFault(fault.atLine(row.number()));
      }
    }
    return row;
  }

  /** Between runs of spaces, a blank field leaves no trace, and those behind it move left. */
  private boolean lacksAField(Row row) {
    return spaced && row.size() > 1 && row.size() < width;
  }

  private @Nullable ReadException faultOf(Row row) throws IOException {
    LineEnd own = LineEnd.of(row);
    LineEnd above = LineEnd.above(row);
    if (dialect.options().lineSeparator() == null) {
      if (own != usual && own != LineEnd.NONE) {
        return TextFaults.strayLineEnd(row.fieldCount(), width, own, usual);
      }
      // Lines that all end in CR CR LF are rows with empty lines between them.
      if (above != usual && !(usual == LineEnd.CR && above == LineEnd.CRLF)) {
        return TextFaults.strayLineEnd(row.fieldCount(), width, above, usual);
      }
    }
    return own == LineEnd.NONE && firstRowsAreFull()
        ? TextFaults.cutOff(row.fieldCount(), width)
        : null;
  }

  /** A row of one field may be a heading, which says nothing of how the file writes its records. */
  private boolean firstRowsAreFull() throws IOException {
    int fewest = Math.min(2, width - 1);
    try (FirstRows first = new FirstRows(head, false, dialect)) {
      for (Row row = first.next(); row != null; row = first.next()) {
        int fields = row.fieldCount();
        if (row.fault() == null
            && row.number() > headerLine
            && fields >= fewest
            && fields < width) {
          return false;
        }
      }
    }
    return true;
  }
}
