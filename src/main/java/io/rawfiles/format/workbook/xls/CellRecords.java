package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.Map;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.util.RKUtil;

/** The records that hold values. Each starts with its row, its column and its style. */
final class CellRecords {
  private static final int RICH_LABEL = 0x00D6;

  // Records of older versions, which Excel also accepts in newer workbooks.
  private static final int BIFF2_INTEGER = 0x0002;
  private static final int BIFF2_NUMBER = 0x0003;
  private static final int BIFF2_LABEL = 0x0004;
  private static final int BIFF2_BOOL_ERR = 0x0005;
  private static final int BIFF2_STRING = 0x0007;
  private static final int BIFF3_FORMULA = 0x0206;
  private static final int BIFF4_FORMULA = 0x0406;

  private static final int VALUE = 6;
  private static final int BIFF2_VALUE = 7;
  private static final int RK_BYTES = 6;

  private final XlsRecords records;
  private final Globals globals;
  private final SharedStrings sharedStrings;
  private final CellWriter cells;
  private final XlsStrings strings;

  /** Of the cell that is read; its font may name the charset. */
  private int style;

  CellRecords(XlsRecords records, Globals globals, SharedStrings sharedStrings, CellWriter cells) {
    this.records = records;
    this.globals = globals;
    this.sharedStrings = sharedStrings;
    this.cells = cells;
    strings = new XlsStrings(records, globals.biff8(), () -> globals.charset(style));
  }

  static boolean holdsValues(int type) {
    return switch (type) {
      case LabelSSTRecord.sid, NumberRecord.sid, RKRecord.sid, MulRKRecord.sid -> true;
      case FormulaRecord.sid, LabelRecord.sid, BoolErrRecord.sid, RICH_LABEL -> true;
      case BIFF2_INTEGER, BIFF2_NUMBER, BIFF2_LABEL, BIFF2_BOOL_ERR -> true;
      default -> type == BIFF3_FORMULA || type == BIFF4_FORMULA;
    };
  }

  /** How many values the current record holds, in neighbouring columns. */
  int count() {
    int type = records.type();
    if (type == MulRKRecord.sid) {
      return Math.max(0, records.length() - 4) / RK_BYTES;
    }
    return holdsValues(type) && (type > BIFF2_BOOL_ERR || records.length() > BIFF2_VALUE) ? 1 : 0;
  }

  /** From 0. */
  int row() {
    return records.u16(0);
  }

  int firstColumn() {
    return records.u16(2);
  }

  /** Writes the record's value in this column. A text may take the records after it too. */
  void write(int column) throws IOException {
    int row = row();
    try {
      style = records.type() > BIFF2_BOOL_ERR ? records.u16(4) : 0;
      switch (records.type()) {
        case LabelSSTRecord.sid -> sharedStrings.writeCell(records.i32(VALUE), column, cells);
        case NumberRecord.sid -> cells.number(column, records.f64(VALUE), format(4));
        case RKRecord.sid, MulRKRecord.sid -> {
          int at = 4 + RK_BYTES * (column - firstColumn());
          style = records.u16(at);
          cells.number(column, RKUtil.decodeNumber(records.i32(at + 2)), format(at));
        }
        case LabelRecord.sid, RICH_LABEL -> cells.text(column, strings.value(VALUE));
        case BoolErrRecord.sid -> boolOrError(column, VALUE);
        case BIFF2_INTEGER -> cells.number(column, records.u16(BIFF2_VALUE), biff2Format());
        case BIFF2_NUMBER -> cells.number(column, records.f64(BIFF2_VALUE), biff2Format());
        case BIFF2_LABEL -> cells.text(column, strings.shortValue(BIFF2_VALUE));
        case BIFF2_BOOL_ERR -> boolOrError(column, BIFF2_VALUE);
        default -> formula(column);
      }
      cells.style(column, globals.styles().look(style));
      cells.looks().describe(column, style);
    } catch (ReadException e) {
      throw e.atCell(row + 1L, column);
    }
  }

  private CellFormat format(int at) {
    return globals.styles().format(records.u16(at));
  }

  private CellFormat biff2Format() {
    return globals.styles().biff2Format(records.u16(4));
  }

  /** [MS-XLS] 2.5.10. */
  private void boolOrError(int column, int at) {
    if (records.u8(at + 1) == 0) {
      cells.bool(column, records.u8(at) != 0);
    } else {
      cells.errorCode(column, records.u8(at));
    }
  }

  /** The length of the tokens for + - * / ^, brackets, numbers and cells ([MS-XLS] 2.5.198.25). */
  private static final Map<Integer, Integer> TOKEN_BYTES =
      Map.of(3, 1, 4, 1, 5, 1, 6, 1, 7, 1, 0x15, 1, 0x1E, 3, 0x1F, 9, 0x24, 5, 0x44, 5);

  /** [MS-XLS] 2.5.133: a result that is no number is coded in the bits of a NaN. */
  private void formula(int column) {
    int at = isBiff2Formula() ? BIFF2_VALUE : VALUE;
    if (records.u16(at + 6) != 0xFFFF) {
      cells.number(column, records.f64(at), at == VALUE ? format(4) : biff2Format());
      return;
    }
    switch (records.u8(at)) {
      case 0 -> formulaText(column);
      case 1 -> cells.bool(column, records.u8(at + 2) != 0);
      case 2 -> cells.errorCode(column, records.u8(at + 2));
      case 3 -> {
        if (endsInArithmetic()) {
          cells.formulaWithoutResult(column);
        } else {
          cells.text(column, "");
        }
      }
      default -> cells.formulaWithoutResult(column);
    }
  }

  /**
   * xlwt stores the empty text for every formula. Cells and numbers that are added, multiplied or
   * the like cannot give one.
   */
  private boolean endsInArithmetic() {
    if (records.type() != FormulaRecord.sid || globals.beforeBiff5() || records.length() < 23) {
      return false;
    }
    int end = 22 + records.u16(20);
    int at = 22;
    int last = 0;
    while (at < end && end <= records.length()) {
      last = records.u8(at);
      at += TOKEN_BYTES.getOrDefault(last, end);
    }
    return at == end && last >= 3 && last <= 7;
  }

  /** Excel 2 and 5 share the type. Under a later BOF record, the formula's length tells. */
  private boolean isBiff2Formula() {
    int length = records.length();
    boolean fitsBiff2 = length > 16 && length == 17 + records.u8(16);
    boolean fitsBiff5 = length >= 22 && length >= 22 + records.u16(20);
    return records.type() == FormulaRecord.sid
        && (globals.beforeBiff5() || (fitsBiff2 && !fitsBiff5));
  }

  /** The text is in a String record, after those of a shared or array formula. */
  private void formulaText(int column) {
    for (int type = records.next(); type != StringRecord.sid; type = records.next()) {
      if (type == BIFF2_STRING) {
        cells.text(column, strings.shortValue(0));
        return;
      }
      if (count() > 0 || type == RowRecord.sid || type == EOFRecord.sid || records.isBof()) {
        records.seek(records.position());
        cells.formulaWithoutResult(column);
        return;
      }
    }
    cells.text(column, strings.value(0));
  }
}
