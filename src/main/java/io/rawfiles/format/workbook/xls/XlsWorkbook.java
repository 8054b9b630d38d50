package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.compound.BiffStream;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xls.Globals.Tab;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.WSBoolRecord;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** A workbook of Excel 2 to 2003 (BIFF2 to BIFF8), read record by record. */
public final class XlsWorkbook implements Workbook {
  /** A WsBool record's flag ([MS-XLS] 2.4.351). */
  private static final int DIALOG = 0x10;

  /** Far more than come between a sheet's BOF record and its WsBool record. */
  private static final int LEADING_RECORDS = 64;

  private final Closeable storage;
  private final WorkbookInput input;

  /** For looking things up. Each cursor over rows has its own, which this does not move. */
  private final XlsRecords records;

  private final Globals globals;
  private final CellWriter cells;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<Integer> tabOfSheet = new ArrayList<>();
  private final Map<Integer, Integer> frozenRows = new HashMap<>();
  private final SharedStrings sharedStrings;

  private XlsWorkbook(
      BiffStream stream, Closeable storage, WorkbookInput input, @Nullable Charset encoding) {
    this.storage = storage;
    this.input = input;
    records = new XlsRecords(stream);
    globals = new Globals(records.from(0), encoding, null);
    long table = globals.stringTablePosition();
    XlsStrings strings =
        new XlsStrings(records.from(Math.max(0, table)), true, globals::workbookCharset);
    sharedStrings =
        new SharedStrings(input.source(), table < 0 ? null : () -> strings.table(globals.styles()));
    cells = new CellWriter(input, globals.date1904());
    cells.looks().takeStylesFrom(cells.looks().wantsAny() ? globals.styles().facts() : null);
    for (int i = 0; i < globals.tabs().size(); i++) {
      Tab tab = globals.tabs().get(i);
      if (tab.worksheet() && !isDialog(tab)) {
        sheets.add(new Sheet(sheets.size(), tab.name(), tab.visible()));
        tabOfSheet.add(i);
      }
    }
  }

  /**
   * Opens a stream, decrypting it if need be.
   *
   * @param storage what holds the stream; closed with the workbook, or if this fails
   * @param encoding replaces the code page of a workbook older than Excel 97
   */
  public static Workbook open(
      BiffStream stream, Closeable storage, WorkbookInput input, @Nullable Charset encoding)
      throws IOException {
    Closeable open = storage;
    try {
      Path decrypted = Decryption.decrypt(stream, input);
      if (decrypted == null) {
        return new XlsWorkbook(stream, storage, input, encoding);
      }
      storage.close();
      RandomAccessFile file = BiffStream.openFile(decrypted);
      open = file;
      return new XlsWorkbook(BiffStream.of(file), file, input, encoding);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(open, e::addSuppressed);
      throw e;
    }
  }

  @Override
  public String format() {
    return "xls";
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public long rowLimit() {
    return globals.biff8() ? 1 << 16 : 1 << 14;
  }

  @Override
  public RowCursor rows(Sheet sheet) {
    Globals own = globals.of(globals.tabs().get(tabOfSheet.get(sheet.index())));
    CellWriter writer = own == globals ? cells : new CellWriter(input, own.date1904());
    XlsRecords cursor = records.from(0);
    CellRecords values = new CellRecords(cursor, own, sharedStrings, writer);
    SheetRecords content = new SheetRecords(cursor, position(sheet), globals.biff8());
    boolean inOrder = StoredOrderRows.fits(cursor, content, values);
    if (inOrder) {
      content.jumpToEnd();
      frozenRows.put(sheet.index(), content.frozenRows());
      content.rewind();
      return new StoredOrderRows(content, values, writer);
    }
    content.rewind();
    SortedRows rows = new SortedRows(cursor, content, values, writer);
    frozenRows.put(sheet.index(), content.frozenRows());
    int replaced = rows.replacedValues();
    if (replaced > 0) {
      input
          .listener()
          .notice(
              "sheet %s stores %s values that a later one in the same cell replaces, as in Excel"
                  .formatted(ReadException.quote(sheet.name()), replaced));
    }
    return rows;
  }

  @Override
  public @Nullable SheetFacts facts(Sheet sheet) {
    return globals.biff8()
        ? new XlsNotes(records, globals).read(new SheetRecords(records, position(sheet), true))
        : null;
  }

  @Override
  public int frozenRows(Sheet sheet) {
    return frozenRows.getOrDefault(sheet.index(), 0);
  }

  /** [MS-XLS] 2.4.168. POI's record refuses a wrong count, which costs no value. */
  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) {
    MergedRanges ranges = new MergedRanges();
    SheetRecords content = new SheetRecords(records, position(sheet), globals.biff8());
    while (content.next()) {
      int count =
          records.type() == MergeCellsRecord.sid && records.length() > 2 ? records.u16(0) : 0;
      for (int at = 2; count-- > 0 && at + 8 <= records.length(); at += 8) {
        int top = records.u16(at);
        int left = records.u16(at + 4);
        if (top <= records.u16(at + 2) && left <= records.u16(at + 6)) {
          ranges.add(new CellRangeAddress(top, records.u16(at + 2), left, records.u16(at + 6)));
        }
      }
    }
    return ranges.list();
  }

  @Override
  public List<NamedRange> namedRanges() {
    return globals.hasNames() ? new NameRecords(records, globals).read() : List.of();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(sharedStrings, storage);
  }

  /** A dialog is listed as a worksheet, and says what it is only in its own records. */
  private boolean isDialog(Tab tab) {
    boolean more = startsSheet(tab.position());
    for (int i = 0; more && i < LEADING_RECORDS; i++) {
      more = records.tryNext() && records.type() != EOFRecord.sid;
      if (more && records.type() == WSBoolRecord.sid) {
        return records.length() > 0 && (records.u8(0) & DIALOG) != 0;
      }
    }
    return false;
  }

  private boolean startsSheet(long position) {
    records.seek(position);
    return records.tryNext()
        && records.isBof()
        && (records.length() < 4 || records.u16(2) != BOFRecord.TYPE_WORKBOOK);
  }

  /** Where the sheet's BOF record is. */
  private long position(Sheet sheet) {
    int tab = tabOfSheet.get(sheet.index());
    long stated = globals.tabs().get(tab).position();
    if (startsSheet(stated)) {
      return stated;
    }
    // Some writers state wrong positions. Their sheets follow the globals in the order of the tabs.
    long position = 0;
    for (int i = 0; i <= tab; i++) {
      new SheetRecords(records, position, globals.biff8()).skipAll();
      do {
        records.next();
      } while (!records.isBof());
      position = records.position();
    }
    return position;
  }
}
