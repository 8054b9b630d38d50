package io.rawfiles.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Writes xls records by hand, for what POI will not write. */
public final class BiffFixture {
  public static final int BIFF5 = 0x0500;
  public static final int BIFF8 = 0x0600;
  public static final byte[] EOF = record(0x000A);

  private BiffFixture() {}

  /** An Integer takes two bytes, a Long four, a Double eight, and a String one a character. */
  public static byte[] record(int type, Object... fields) {
    byte[] body = bytes(fields);
    return bytes(type, body.length, body);
  }

  public static byte[] bytes(Object... fields) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (Object field : fields) {
      ByteBuffer number = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
      if (field instanceof Integer value) {
        number.putShort(value.shortValue());
      } else if (field instanceof Long value) {
        number.putInt(value.intValue());
      } else if (field instanceof Double value) {
        number.putDouble(value);
      } else {
        out.writeBytes(field instanceof String text ? text.getBytes(ISO_8859_1) : (byte[]) field);
      }
      out.writeBytes(Arrays.copyOf(number.array(), number.position()));
    }
    return out.toByteArray();
  }

  public static byte[] bof(int version, int kind) {
    return record(0x0809, version, kind, 0, 0);
  }

  public static byte[] number(int row, int column, double value) {
    return record(0x0203, row, column, 0, value);
  }

  /** A stream with these global records and one sheet, named S, of these records. */
  public static byte[] stream(int version, byte[] globals, byte[]... sheet) {
    String name = version == BIFF8 ? "\1\0S" : "\1S";
    byte[] start = bytes(bof(version, 0x05), globals);
    long position = start.length + record(0x0085, 0L, 0, name).length + EOF.length;
    byte[] tab = record(0x0085, position, 0, name);
    return bytes(start, tab, EOF, bof(version, 0x10), bytes((Object[]) sheet), EOF);
  }

  public static byte[] compoundFile(String name, byte[] stream) throws IOException {
    try (POIFSFileSystem compound = new POIFSFileSystem()) {
      compound.createDocument(new ByteArrayInputStream(stream), name);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      compound.writeFilesystem(out);
      return out.toByteArray();
    }
  }
}
