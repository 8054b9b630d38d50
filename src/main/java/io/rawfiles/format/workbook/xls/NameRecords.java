package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.options.address.NamedRange;
import java.util.List;
import org.apache.poi.hssf.record.ExternSheetRecord;
import org.apache.poi.hssf.record.NameRecord;
import org.apache.poi.hssf.record.SupBookRecord;

/** Reads the Lbl records ([MS-XLS] 2.4.150). POI's record for them misreads Excel 5 and 95. */
final class NameRecords {
  private static final int THIS_WORKBOOK = 0x0401;
  private static final int NAME_OFFSET = 14;

  private final XlsRecords records;
  private final Globals globals;
  private final DefinedNames names;
  private final XlsStrings strings;

  NameRecords(XlsRecords records, Globals globals) {
    this.records = records;
    this.globals = globals;
    strings = new XlsStrings(records, globals.biff8(), globals::workbookCharset);
    names = new DefinedNames(globals.tabs().stream().map(Globals.Tab::name).toList());
  }

  List<NamedRange> read() {
    forEachGlobal(this::readLink);
    forEachGlobal(this::readName);
    return names.list();
  }

  private void forEachGlobal(Runnable read) {
    records.seek(0);
    records.next();
    while (Globals.nextGlobal(records)) {
      read.run();
    }
  }

  /** [MS-XLS] 2.4.271 and 2.4.106. */
  private void readLink() {
    if (records.type() == SupBookRecord.sid) {
      names.addBook(records.length() == 4 && records.u16(2) == THIS_WORKBOOK);
    } else if (records.type() == ExternSheetRecord.sid) {
      for (int at = 2; at + 6 <= records.length(); at += 6) {
        names.addLink(records.u16(at), records.u16(at + 2), records.u16(at + 4));
      }
    }
  }

  private void readName() {
    if (records.type() != NameRecord.sid || records.length() <= NAME_OFFSET) {
      return;
    }
    int count = records.u8(3);
    String name = strings.name(NAME_OFFSET, count);
    if ((records.u16(0) & DefinedNames.BUILT_IN) != 0 && name.length() == 1) {
      name = DefinedNames.BUILT_IN_PREFIX + new NameRecord((byte) name.charAt(0), 0).getNameText();
    }
    int formula = strings.endOfName(NAME_OFFSET, count);
    names.add(name, records.u16(8) - 1, reference(formula, formula + records.u16(4)));
  }

  /** A formula that is a single PtgRef3d or PtgArea3d ([MS-XLS] 2.5.198.85 and 2.5.198.28). */
  private String reference(int at, int end) {
    int corners = at < end && end <= records.length() ? DefinedNames.corners(records.u8(at)) : 0;
    boolean biff8 = globals.biff8();
    int rows = at + (biff8 ? 3 : 15);
    int columns = rows + 2 * corners;
    int columnSize = biff8 ? 2 : 1;
    if (corners == 0 || end != columns + corners * columnSize) {
      return DefinedNames.NOT_A_BLOCK;
    }
    int lastRow = biff8 ? 0xFFFF : 0x3FFF;
    int top = records.u16(rows) & lastRow;
    int bottom = records.u16(columns - 2) & lastRow;
    boolean wholeColumns = top == 0 && bottom == lastRow;
    String first = DefinedNames.corner(wholeColumns ? -1 : top, records.u8(columns));
    String last = DefinedNames.corner(wholeColumns ? -1 : bottom, records.u8(end - columnSize));
    int tab = biff8 ? names.linkedTab(records.u16(at + 1)) : biff5Tab(at);
    return names.reference(tab, first + ":" + last);
  }

  /** In BIFF5 a negative link means this workbook, and the token holds the tabs itself. */
  private int biff5Tab(int token) {
    int tab = records.u16(token + 11);
    return (short) records.u16(token + 1) < 0 && tab == records.u16(token + 13) ? tab : -1;
  }
}
