package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.ReadException;
import java.util.Arrays;
import org.apache.poi.hssf.record.BlankRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.DBCellRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.IndexRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MulBlankRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.PaneRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.WindowTwoRecord;

/**
 * The records of one sheet, without those of the charts on it, whose data look like cells. Nothing
 * but a record's length says where the next one starts, so a wrong length is looked out for.
 */
final class SheetRecords {
  /** More empty records than padding explains: a part of the file was overwritten with zeros. */
  private static final int MOST_EMPTY_RECORDS = 16;

  /** Far above every type that there is ([MS-XLS] 2.3). */
  private static final int LAST_TYPE = 0x1FFF;

  private static final int BIFF2_ROW = 0x0008;
  private static final int ZERO_HEIGHT = 0x20;
  private static final int OUTLINE_LEVEL = 0x07;
  private static final int FROZEN = 0x08;
  private static final int RECORDS_CHECKED_AFTER_END = 8;

  private final XlsRecords records;
  private final long position;
  private final boolean biff8;
  private byte[] rowFlags = new byte[0];
  private long lastBlock;
  private boolean frozen;
  private int topRow;
  private int rowsAboveSplit;

  /** Starts after the BOF record at this position. */
  SheetRecords(XlsRecords records, long position, boolean biff8) {
    this.records = records;
    this.position = position;
    this.biff8 = biff8;
    rewind();
  }

  void rewind() {
    records.seek(position);
    records.next();
  }

  /** Hands over what the records so far say of this row, counted from 0. */
  void describe(int row, CellWriter cells) {
    int flags = row < rowFlags.length ? rowFlags[row] : 0;
    cells.describeRow((flags & ZERO_HEIGHT) != 0, flags & OUTLINE_LEVEL);
  }

  /** The last frozen row, which is stored behind the cells. Known once those have been passed. */
  int frozenRows() {
    return frozen && rowsAboveSplit > 0 ? topRow + rowsAboveSplit : 0;
  }

  /** Moves to the sheet's end from its last block of cells, if its index says where that is. */
  void jumpToEnd() {
    if (lastBlock > records.position()) {
      records.seek(lastBlock);
      if (records.tryNext() && records.type() == DBCellRecord.sid) {
        skipAll();
      }
    }
  }

  void skipAll() {
    while (next()) {
      // Each step checks a record and notes its layout.
    }
  }

  /** Moves to the sheet's next record, or returns false at its EOF record. */
  boolean next() {
    int depth = 0;
    int empty = 0;
    while (true) {
      int type = records.next();
      if (type == EOFRecord.sid) {
        if (depth-- == 0) {
          requireEnd();
          return false;
        }
      } else if (records.isBof()) {
        depth++;
      } else if (type == 0 && records.length() == 0) {
        if (++empty > MOST_EMPTY_RECORDS) {
          throw ReadException.corrupt("a part of the sheet is missing");
        }
      } else if (depth == 0) {
        requireOwnLength();
        noteLayout();
        return true;
      }
    }
  }

  /** [MS-XLS] 2.4.221, 2.4.144, 2.4.346 and 2.4.189. Excel 2 hides a row by giving it no height. */
  private void noteLayout() {
    int type = records.type();
    int length = records.length();
    if (type == RowRecord.sid && length > 12) {
      noteRow(records.u8(12));
    } else if (type == BIFF2_ROW && length > 12) {
      noteRow(records.u16(6) == 0 ? ZERO_HEIGHT : 0);
    } else if (type == IndexRecord.sid && length >= 16) {
      lastBlock = Integer.toUnsignedLong(records.i32(length - 4));
    } else if (type == WindowTwoRecord.sid && length >= 4) {
      frozen = (records.u8(0) & FROZEN) != 0;
      topRow = records.u16(2);
    } else if (type == PaneRecord.sid && length >= 4) {
      rowsAboveSplit = records.u16(2);
    }
  }

  private void noteRow(int flags) {
    int row = records.u16(0);
    if (row >= rowFlags.length) {
      rowFlags = Arrays.copyOf(rowFlags, 2 * row + 1);
    }
    rowFlags[row] = (byte) flags;
  }

  /**
   * Refuses a record whose stated length swallows the next one. Some writers pad a record, so a
   * longer length is wrong only if the extra bytes start like a cell's record.
   */
  private void requireOwnLength() {
    int content = contentLength();
    if (records.type() > LAST_TYPE
        || (records.type() == MulRKRecord.sid && !endsInItsLastColumn())
        || (content < records.length() && isOfCellTable(records.peek16(content)))) {
      throw wrongLength();
    }
  }

  /** A run of numbers has six bytes for each, between its first and its last column. */
  private boolean endsInItsLastColumn() {
    int length = records.length();
    return length < 12 || records.u16(length - 2) == records.u16(2) + (length - 12) / 6;
  }

  private int contentLength() {
    return switch (records.type()) {
      case BlankRecord.sid -> 6;
      case BoolErrRecord.sid -> 8;
      case RKRecord.sid, LabelSSTRecord.sid -> 10;
      case NumberRecord.sid -> 14;
      case RowRecord.sid -> 16;
      case LabelRecord.sid -> labelLength();
      default -> records.length();
    };
  }

  private int labelLength() {
    if (records.length() <= 8 || (biff8 && records.u8(8) > 1)) {
      return records.length();
    }
    return biff8 ? 9 + (records.u16(6) << records.u8(8)) : 8 + records.u16(6);
  }

  private static boolean isOfCellTable(int type) {
    return CellRecords.holdsValues(type)
        || type == RowRecord.sid
        || type == BlankRecord.sid
        || type == MulBlankRecord.sid;
  }

  /** Bytes that are read out of step can spell an EOF record; then the cells go on after it. */
  private void requireEnd() {
    XlsRecords after = records.from(records.position());
    for (int i = 0; i <= RECORDS_CHECKED_AFTER_END && after.tryNext() && !after.isBof(); i++) {
      if (CellRecords.holdsValues(after.type()) && after.length() > 6) {
        throw wrongLength();
      }
    }
  }

  private ReadException wrongLength() {
    return ReadException.corrupt(
        "a record near byte " + records.position() + " of the workbook has a wrong length");
  }
}
