package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.facts.FormulaText;
import io.rawfiles.format.workbook.facts.SheetNotes;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.CellRange;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.poi.hssf.record.BlankRecord;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.HyperlinkRecord;
import org.apache.poi.hssf.record.MulBlankRecord;
import org.apache.poi.hssf.record.NoteRecord;
import org.apache.poi.hssf.record.ObjRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.TextObjectRecord;
import org.apache.poi.ss.formula.FormulaRenderer;
import org.apache.poi.ss.formula.WorkbookDependentFormula;
import org.apache.poi.ss.formula.ptg.IntPtg;
import org.apache.poi.ss.formula.ptg.Ptg;

/** Reads the links, the comments and the styles of empty cells in a sheet of Excel 97 to 2003. */
final class XlsNotes {
  /** The style that a cell has if nothing gives it another ([MS-XLS] 2.5.282). */
  private static final int USUAL_STYLE = 15;

  private static final int ROW_HAS_STYLE = 0x80;
  private static final int HYPERLINK_FUNCTION = 359;

  private final XlsRecords records;
  private final XlsStrings strings;
  private final IntFunction<CellFacts> styles;
  private final SheetNotes notes;
  private final HeapBudget budget = new HeapBudget("comments");
  private final Map<Integer, String> textsOfObjects = new HashMap<>();
  private int object;

  XlsNotes(XlsRecords records, Globals globals) {
    this.records = records;
    this.strings = new XlsStrings(records, true, globals::workbookCharset);
    this.styles = globals.styles().facts();
    this.notes = new SheetNotes(styles.apply(USUAL_STYLE));
  }

  /** [MS-XLS] 2.4 has the layout of each record. */
  SheetNotes read(SheetRecords sheet) {
    while (sheet.next()) {
      switch (records.type()) {
        case ColumnInfoRecord.sid ->
            notes.styleColumns(records.u16(0), records.u16(2), styles.apply(records.u16(6)));
        case RowRecord.sid -> {
          if ((records.u8(12) & ROW_HAS_STYLE) != 0) {
            notes.styleRow(records.u16(0) + 1L, styles.apply(records.u16(14) & 0x0FFF));
          }
        }
        case BlankRecord.sid, MulBlankRecord.sid -> {
          for (int i = 0; i < Math.max(1, records.length() / 2 - 3); i++) {
            notes.styleEmptyCell(
                records.u16(0) + 1L, records.u16(2) + i, styles.apply(records.u16(4 + 2 * i)));
          }
        }
        case ObjRecord.sid -> object = records.u16(6);
        case TextObjectRecord.sid -> {
          String text = strings.continued(records.u16(10));
          budget.spend(text);
          textsOfObjects.put(object, text);
        }
        case NoteRecord.sid ->
            notes.add(Origin.COMMENT, cell(), textsOfObjects.getOrDefault(records.u16(6), ""));
        case HyperlinkRecord.sid -> addLink();
        case FormulaRecord.sid -> addLinkOfFormula();
        default -> {}
      }
    }
    return notes;
  }

  private CellRange cell() {
    return new CellRange(
        records.u16(0) + 1L, records.u16(0) + 1L, records.u16(2), records.u16(2), false);
  }

  private <T> T parsed(Function<RecordInputStream, T> parser) {
    int start = records.index(0, records.length()) - XlsRecords.HEADER_BYTES;
    try {
      RecordInputStream in =
          new RecordInputStream(
              new ByteArrayInputStream(
                  records.buffer(), start, XlsRecords.HEADER_BYTES + records.length()));
      in.nextRecord();
      return parser.apply(in);
    } catch (RuntimeException e) {
      throw ReadException.corrupt("a link is damaged", e);
    }
  }

  private void addLink() {
    HyperlinkRecord link = parsed(HyperlinkRecord::new);
    String place = link.getTextMark();
    boolean external = link.isUrlLink() || link.isFileLink() || place == null;
    notes.add(
        Origin.LINK,
        new CellRange(
            link.getFirstRow() + 1L,
            link.getLastRow() + 1L,
            link.getFirstColumn(),
            link.getLastColumn(),
            false),
        (external ? Objects.toString(link.getAddress(), "") : "")
            + (place == null ? "" : "#" + place));
  }

  /** A formula is stored with its outermost function last. */
  private void addLinkOfFormula() {
    int end = records.length() < 22 ? 0 : 22 + records.u16(20);
    if (end > 26 && end <= records.length() && records.u16(end - 2) == HYPERLINK_FUNCTION) {
      Ptg[] tokens = parsed(FormulaRecord::new).getParsedExpression();
      // Only the address matters, and a reference to another sheet cannot be written without it.
      Arrays.setAll(
          tokens, i -> tokens[i] instanceof WorkbookDependentFormula ? new IntPtg(0) : tokens[i]);
      String link = FormulaText.link(FormulaRenderer.toFormulaString(null, tokens));
      if (link != null) {
        notes.add(Origin.LINK, cell(), link);
      }
    }
  }
}
