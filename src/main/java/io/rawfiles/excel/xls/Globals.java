package io.rawfiles.excel.xls;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.excel.CellFormat;
import io.rawfiles.model.ReadException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CodepageRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.util.CodePageUtil;
import org.jspecify.annotations.Nullable;

/** What the first substream says of the whole workbook ([MS-XLS] 2.1.7.20.3). */
final class Globals {
  /** A sheet of any kind. */
  record Tab(String name, long position, boolean visible, boolean worksheet) {}

  private static final int BIFF8 = 0x0600;

  /** Cells and formulas refer to styles and sheets in two bytes. */
  private static final int MOST_ENTRIES = 1 << 16;

  private final Records records;
  private final boolean biff8;
  private final List<Tab> tabs = new ArrayList<>();
  private final CellFormat[] styles;
  private Strings strings;
  private boolean date1904;
  private long stringTablePosition = -1;

  /** The encoding, if given, replaces the code page that the workbook states. */
  Globals(Records records, @Nullable Charset encoding) {
    this.records = records;
    records.seek(0);
    if (records.next() != BOFRecord.sid) {
      throw records.isBof()
          ? XlsWorkbook.tooOld()
          : ReadException.corrupt("the workbook does not start with a BOF record");
    }
    biff8 = records.u16(0) == BIFF8;
    if (records.u16(2) == BOFRecord.TYPE_WORKSHEET) {
      // Report generators write one sheet with no workbook around it.
      tabs.add(new Tab("Sheet1", 0, true, true));
    }
    // Without a stated code page only ASCII is certain.
    strings = new Strings(records, biff8, encoding == null ? US_ASCII : encoding);
    Map<Integer, String> patterns = new HashMap<>();
    List<Integer> formatIds = new ArrayList<>();
    while (nextGlobal(records)) {
      switch (records.type()) {
        case CodepageRecord.sid -> {
          if (encoding == null) {
            strings = new Strings(records, biff8, charset(records.u16(0)));
          }
        }
        case DateWindow1904Record.sid -> date1904 = records.u8(0) == 1;
        case FormatRecord.sid ->
            patterns.put(
                records.u16(0),
                biff8 ? strings.name(4, records.u16(2)) : strings.name(3, records.u8(2)));
        case ExtendedFormatRecord.sid -> {
          if (formatIds.size() < MOST_ENTRIES) {
            formatIds.add(records.u16(2));
          }
        }
        case BoundSheetRecord.sid -> addTab();
        case SSTRecord.sid -> stringTablePosition = records.position();
        default -> {}
      }
    }
    Map<Integer, CellFormat> formats = new HashMap<>();
    styles =
        formatIds.stream()
            .map(id -> formats.computeIfAbsent(id, key -> CellFormat.of(key, patterns.get(key))))
            .toArray(CellFormat[]::new);
  }

  /** Moves to the next record unless the first substream ends there. */
  static boolean nextGlobal(Records records) {
    return records.next() != EOFRecord.sid && records.type() != BOFRecord.sid;
  }

  boolean biff8() {
    return biff8;
  }

  boolean date1904() {
    return date1904;
  }

  List<Tab> tabs() {
    return tabs;
  }

  Strings strings() {
    return strings;
  }

  /** Where the SST record is, or -1. */
  long stringTablePosition() {
    return stringTablePosition;
  }

  /** Excel shows a cell whose style does not exist in the General format. */
  CellFormat format(int style) {
    return style < styles.length ? styles[style] : CellFormat.GENERAL;
  }

  /** [MS-XLS] 2.4.28. */
  private void addTab() {
    if (tabs.size() == MOST_ENTRIES) {
      throw ReadException.corrupt("the workbook lists more than " + MOST_ENTRIES + " sheets");
    }
    tabs.add(
        new Tab(
            strings.name(7, records.u8(6)),
            Integer.toUnsignedLong(records.i32(0)),
            (records.u8(4) & 0x03) == 0,
            records.u8(5) == 0));
  }

  /** [MS-XLS] 2.4.52. A code page that is unknown, or is not one of bytes, leaves ASCII. */
  private static Charset charset(int codePage) {
    try {
      return switch (codePage) {
        case CodePageUtil.CP_UTF16, CodePageUtil.CP_UTF16_BE -> US_ASCII;
        // POI names Shift_JIS, which lacks Microsoft's additions.
        case CodePageUtil.CP_SJIS -> Charset.forName("windows-31j");
        default -> Charset.forName(CodePageUtil.codepageToEncoding(codePage, true));
      };
    } catch (UnsupportedEncodingException | IllegalArgumentException e) {
      return US_ASCII;
    }
  }
}
