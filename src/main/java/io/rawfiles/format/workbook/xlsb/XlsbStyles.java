package io.rawfiles.format.workbook.xlsb;

import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.model.CellStyle;
import java.io.IOException;
import java.util.BitSet;

/** Reads a binary styles part. A record that is too short to state a look states none. */
final class XlsbStyles {
  // Record types, MS-XLSB 2.3.2.
  private static final int FONT = 43;
  private static final int NUMBER_FORMAT = 44;
  private static final int FILL = 45;
  private static final int STYLE = 47;
  private static final int BEGIN_CELL_STYLES = 617;
  private static final int END_CELL_STYLES = 618;

  private static final int SOLID = 1;
  private static final int WHITE = 0xFFFFFF;

  private final XlsbRecords records;
  private final BitSet boldFonts = new BitSet();
  private final BitSet colouredFills = new BitSet();

  XlsbStyles(XlsbRecords records) {
    this.records = records;
  }

  void readInto(Styles styles) throws IOException {
    boolean inCellStyles = false;
    // A style refers to its font and its fill by two bytes.
    char fonts = 0;
    char fills = 0;
    while (records.next()) {
      switch (records.type()) {
        case NUMBER_FORMAT -> styles.addPattern(records.readShort(), records.readText().toString());
        case FONT -> boldFonts.set(fonts++, records.remaining() >= 6 && isBold());
        case FILL -> colouredFills.set(fills++, records.remaining() >= 12 && isColoured());
        case BEGIN_CELL_STYLES -> inCellStyles = true;
        case END_CELL_STYLES -> inCellStyles = false;
        case STYLE -> {
          if (inCellStyles) {
            records.skip(Short.BYTES); // ixfeParent
            styles.addStyle(
                records.readShort(), records.remaining() < 8 ? CellStyle.PLAIN : look());
          }
        }
        default -> {}
      }
    }
  }

  private boolean isBold() throws IOException {
    records.skip(2 * Short.BYTES); // dyHeight and grbit
    return records.readShort() >= Styles.BOLD_WEIGHT;
  }

  /** A pattern, and then a BrtColor. */
  private boolean isColoured() throws IOException {
    int pattern = records.readInt();
    int colourType = records.readByte() >> 1;
    int index = records.readByte();
    boolean darkened = (short) records.readShort() < 0;
    boolean white =
        switch (colourType) {
          case 1 -> Styles.isWhite(index);
          case 2 -> (records.readInt() & WHITE) == WHITE;
          default -> index == 0; // Automatic, or the theme's background
        };
    return pattern == SOLID ? !white || darkened : pattern != 0;
  }

  private CellStyle look() throws IOException {
    boolean bold = boldFonts.get(records.readShort());
    boolean filled = colouredFills.get(records.readShort());
    records.skip(Short.BYTES + 1); // ixBorder and trot
    return new CellStyle(bold, filled, records.readByte());
  }
}
