package io.rawfiles.bench;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import io.rawfiles.bench.WorkbookZip.Part;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Binary workbooks, with only the records that hold the cells. */
final class XlsbWriter implements TableWriter {
  // Record types, [MS-XLSB] 2.3.2. A section ends with the type after the one that begins it.
  private static final int ROW = 0;
  private static final int CELL_REAL = 5;
  private static final int CELL_SHARED_STRING = 7;
  private static final int STRING_ITEM = 19;
  private static final int STYLE = 47;
  private static final int BEGIN_SHEET = 129;
  private static final int BEGIN_BOOK = 131;
  private static final int BEGIN_SHEET_LIST = 143;
  private static final int BEGIN_SHEET_DATA = 145;
  private static final int SHEET_ENTRY = 156;
  private static final int BEGIN_STRINGS = 159;
  private static final int BEGIN_STYLE_SHEET = 278;
  private static final int BEGIN_CELL_STYLES = 617;

  @Override
  public String extension() {
    return "xlsb";
  }

  @Override
  public void write(Iterable<Object[]> rows, OutputStream file) throws IOException {
    try (WorkbookZip zip = new WorkbookZip(file, true)) {
      zip.start(Part.WORKBOOK);
      record(zip, BEGIN_BOOK);
      record(zip, BEGIN_SHEET_LIST);
      record(zip, SHEET_ENTRY, 0, 1, Part.SHEET.name(), "Orders");
      end(zip, BEGIN_SHEET_LIST, BEGIN_BOOK);

      zip.start(Part.STYLES);
      record(zip, BEGIN_STYLE_SHEET);
      record(zip, BEGIN_CELL_STYLES, StoredNumber.FORMAT_IDS.size());
      for (int id : StoredNumber.FORMAT_IDS) {
        record(zip, STYLE, id << Short.SIZE, 0, 0, 0);
      }
      end(zip, BEGIN_CELL_STYLES, BEGIN_STYLE_SHEET);

      writeSheet(rows, zip);

      zip.start(Part.STRINGS);
      record(zip, BEGIN_STRINGS, zip.strings().size(), zip.strings().size());
      for (String text : zip.strings()) {
        record(zip, STRING_ITEM, (byte) 0, text);
      }
      end(zip, BEGIN_STRINGS);
    }
  }

  private static void writeSheet(Iterable<Object[]> rows, WorkbookZip zip) throws IOException {
    zip.start(Part.SHEET);
    record(zip, BEGIN_SHEET);
    record(zip, BEGIN_SHEET_DATA);
    int index = 0;
    for (Object[] row : rows) {
      record(zip, ROW, index++, 0, 0, (byte) 0, 1, 0, row.length - 1);
      for (int column = 0; column < row.length; column++) {
        if (row[column] instanceof String text) {
          record(zip, CELL_SHARED_STRING, column, 0, zip.indexOf(text));
        } else if (row[column] != null) {
          StoredNumber number = StoredNumber.of(row[column]);
          record(zip, CELL_REAL, column, number.style(), number.value());
        }
      }
    }
    end(zip, BEGIN_SHEET_DATA, BEGIN_SHEET);
  }

  private static void end(WorkbookZip zip, int... sections) throws IOException {
    for (int begin : sections) {
      record(zip, begin + 1);
    }
  }

  /** Writes a record of under 128 bytes, whose size therefore takes one byte ([MS-XLSB] 2.1.4). */
  private static void record(WorkbookZip zip, int type, Object... fields) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
    if (type >= 0x80) {
      bytes.put((byte) (type | 0x80)).put((byte) (type >> 7));
    } else {
      bytes.put((byte) type);
    }
    int start = bytes.put((byte) 0).position();
    for (Object field : fields) {
      if (field instanceof String text) {
        bytes.putInt(text.length()).put(text.getBytes(UTF_16LE));
      } else if (field instanceof Double number) {
        bytes.putDouble(number);
      } else if (field instanceof Integer number) {
        bytes.putInt(number);
      } else {
        bytes.put((byte) field);
      }
    }
    bytes.put(start - 1, (byte) (bytes.position() - start));
    zip.write(bytes.array(), bytes.position());
  }
}
