package io.rawfiles.format.workbook.xlsb;

import static io.rawfiles.format.workbook.DefinedNames.BUILT_IN_PREFIX;

import io.rawfiles.format.workbook.DefinedNames;
import java.io.IOException;

/** Reads the defined names of a binary workbook part, whose formulas are stored as tokens. */
final class XlsbNames {
  // Record types, MS-XLSB 2.3.2.
  static final int NAME = 39;
  private static final int LINK_TO_BOOK = 355;
  private static final int LINK_TO_SELF = 357;
  private static final int LINK_TO_SAME_SHEET = 358;
  private static final int EXTERN_SHEET = 362;
  private static final int LINK_TO_ADD_IN = 667;

  /** The rest of a ColRelShort says whether the reference is relative. */
  private static final int COLUMN_BITS = 0x3FFF;

  private XlsbNames() {}

  static void read(XlsbRecords records, DefinedNames names) throws IOException {
    while (records.next()) {
      switch (records.type()) {
        case LINK_TO_BOOK, LINK_TO_SELF, LINK_TO_SAME_SHEET, LINK_TO_ADD_IN ->
            names.addBook(records.type() == LINK_TO_SELF);
        case EXTERN_SHEET -> {
          for (int left = records.readInt(); left > 0; left--) {
            names.addLink(records.readInt(), records.readInt(), records.readInt());
          }
        }
        case NAME -> {
          boolean builtIn = (records.readInt() & DefinedNames.BUILT_IN) != 0;
          records.skip(1); // chKey
          int scope = records.readInt();
          String name = records.readText().toString();
          String prefix = builtIn && !name.startsWith(BUILT_IN_PREFIX) ? BUILT_IN_PREFIX : "";
          names.add(prefix + name, scope, readReference(records, names));
        }
        default -> {}
      }
    }
  }

  /** One token: its type, a link, the rows of its corners and then their columns. */
  private static String readReference(XlsbRecords records, DefinedNames names) throws IOException {
    int size = records.readInt();
    int corners = size > 0 ? DefinedNames.corners(records.readByte()) : 0;
    if (corners == 0 || size != 3 + 6 * corners) {
      return DefinedNames.NOT_A_BLOCK;
    }
    int tab = names.linkedTab(records.readShort());
    long top = Integer.toUnsignedLong(records.readInt());
    long bottom = corners == 2 ? Integer.toUnsignedLong(records.readInt()) : top;
    String cells = DefinedNames.corner(top, records.readShort() & COLUMN_BITS);
    if (corners == 2) {
      cells += ":" + DefinedNames.corner(bottom, records.readShort() & COLUMN_BITS);
    }
    return names.reference(tab, cells);
  }
}
