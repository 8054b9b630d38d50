package io.rawfiles.format.workbook.xls;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.model.ReadException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CodepageRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.NameRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.jspecify.annotations.Nullable;

/**
 * What the first substream says of the whole workbook ([MS-XLS] 2.1.7.20.3). Up to Excel 4, and in
 * the files of many report generators, a sheet says it for itself.
 */
final class Globals {
  /** A sheet of any kind. */
  record Tab(String name, long position, boolean visible, boolean worksheet) {}

  private static final int BIFF8 = 0x0600;

  /** In a workbook of Excel 4, precedes each sheet with its length and name. */
  private static final int BIFF4_SHEET_HEADER = 0x008F;

  private final XlsRecords records;
  private final @Nullable Charset encoding;
  private final int bofType;
  private final boolean biff8;
  private final List<Tab> tabs = new ArrayList<>();
  private final HeapBudget budget = new HeapBudget("sheets");

  private final XlsStrings strings;
  private @Nullable Charset codePage;

  private XlsStyles styles = new XlsStyles();
  private boolean date1904;
  private boolean hasNames;
  private long stringTablePosition = -1;

  /**
   * Takes over a cursor that stands before a BOF record.
   *
   * @param encoding replaces the charsets that the workbook states
   * @param outer the workbook around a sheet of Excel 4
   */
  Globals(XlsRecords records, @Nullable Charset encoding, @Nullable Globals outer) {
    this.records = records;
    this.encoding = encoding;
    bofType = records.next();
    if (!records.isBof()) {
      throw ReadException.corrupt("the workbook does not start with a BOF record");
    }
    biff8 = bofType == BOFRecord.sid && records.u16(0) == BIFF8;
    if (records.length() >= 4 && records.u16(2) == BOFRecord.TYPE_WORKSHEET) {
      tabs.add(new Tab("Sheet1", records.position(), true, true));
    }
    strings = new XlsStrings(records, biff8, this::workbookCharset);
    if (outer != null) {
      codePage = outer.codePage;
      date1904 = outer.date1904;
    }
    while (nextGlobal(records)) {
      readRecord();
    }
    if (outer != null && styles.isEmpty()) {
      styles = outer.styles;
    }
  }

  /** Moves to the next record unless the first substream ends there. */
  static boolean nextGlobal(XlsRecords records) {
    return records.next() != EOFRecord.sid && !records.isBof();
  }

  /** The settings for a tab's cells: its own in a workbook of Excel 4, else these. */
  Globals of(Tab tab) {
    boolean own = beforeBiff5() && tab.position() > 0;
    return own ? new Globals(records.from(tab.position()), encoding, this) : this;
  }

  boolean biff8() {
    return biff8;
  }

  boolean beforeBiff5() {
    return bofType != BOFRecord.sid;
  }

  boolean date1904() {
    return date1904;
  }

  boolean hasNames() {
    return hasNames;
  }

  List<Tab> tabs() {
    return tabs;
  }

  XlsStyles styles() {
    return styles;
  }

  /** Where the SST record is, or -1. */
  long stringTablePosition() {
    return stringTablePosition;
  }

  /** Of a cell's text. As in Excel, a font for one script outranks the workbook's code page. */
  Charset charset(int style) {
    int characterSet = styles.fontCharset(style);
    boolean decides = encoding == null && (characterSet != CodePages.ANSI || codePage == null);
    Charset ofFont = decides ? CodePages.ofFont(characterSet) : null;
    return ofFont != null ? ofFont : workbookCharset();
  }

  /** Where nothing states a charset, only ASCII is certain. */
  Charset workbookCharset() {
    Charset stated = encoding != null ? encoding : codePage;
    return stated != null ? stated : styles.firstFontCharset(US_ASCII);
  }

  /** Excel passes over settings that are too short to say anything. */
  private void readRecord() {
    switch (records.type()) {
      case CodepageRecord.sid ->
          codePage = records.length() < 2 ? null : CodePages.charset(records.u16(0));
      case DateWindow1904Record.sid -> date1904 = records.length() > 0 && records.u8(0) == 1;
      case NameRecord.sid -> hasNames = !beforeBiff5();
      case SSTRecord.sid -> stringTablePosition = records.position();
      case BoundSheetRecord.sid -> {
        if (!beforeBiff5()) {
          long position = Integer.toUnsignedLong(records.i32(0));
          boolean visible = (records.u8(4) & 0x03) == 0;
          addTab(new Tab(strings.name(7, records.u8(6)), position, visible, records.u8(5) == 0));
        }
      }
      case BIFF4_SHEET_HEADER -> {
        if (beforeBiff5()) {
          readBiff4Sheet();
        }
      }
      default -> styles.read(records, strings, biff8);
    }
  }

  private void readBiff4Sheet() {
    String name = strings.shortName(4);
    records.next();
    if (!records.isBof()) {
      throw ReadException.corrupt("the sheet " + ReadException.quote(name) + " is missing");
    }
    addTab(new Tab(name, records.position(), true, records.u16(2) == BOFRecord.TYPE_WORKSHEET));
    new SheetRecords(records, records.position(), false).skipAll();
  }

  private void addTab(Tab tab) {
    budget.spend(tab.name());
    tabs.add(tab);
  }
}
