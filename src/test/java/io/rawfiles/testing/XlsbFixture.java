package io.rawfiles.testing;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.DateUtil;

/**
 * An xlsb file written record by record (MS-XLSB 2.3.2 has the numbers), with the parts and styles
 * of {@link XlsxFixture} under the extension .bin.
 */
public final class XlsbFixture {
  private final Map<String, Integer> stringIndexes = new LinkedHashMap<>();
  private final List<byte[]> sheets = new ArrayList<>();
  private final List<byte[]> bookRecords = new ArrayList<>();

  /** One sheet, Sheet1, with the values that {@link XlsxFixture#of} takes. */
  public static byte[] of(Object[]... rows) {
    return new XlsbFixture().sheet("Sheet1", rows).bytes();
  }

  /** A field is a Byte, Short, Integer, Double, String (with its count) or byte array. */
  public static byte[] record(int type, Object... fields) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (Object field : fields) {
      content.writeBytes(field instanceof byte[] bytes ? bytes : encode(field));
    }
    ByteArrayOutputStream record = new ByteArrayOutputStream();
    for (int number : new int[] {type, content.size()}) {
      int rest = number;
      for (; rest >= 0x80; rest >>= 7) {
        record.write(rest | 0x80);
      }
      record.write(rest);
    }
    record.writeBytes(content.toByteArray());
    return record.toByteArray();
  }

  /** A part of these records, between the opening type given and the closing one after it. */
  public static byte[] part(int openingType, List<byte[]> records) {
    ByteArrayOutputStream part = new ByteArrayOutputStream();
    part.writeBytes(record(openingType));
    records.forEach(part::writeBytes);
    part.writeBytes(record(openingType + 1));
    return part.toByteArray();
  }

  /** The header of a row, counted from 1. */
  public static byte[] rowHeader(int number) {
    return record(0, number - 1, new byte[13]);
  }

  public XlsbFixture sheet(String name, Object[]... rows) {
    List<byte[]> records = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      records.add(rowHeader(row + 1));
      for (int column = 0; column < rows[row].length; column++) {
        if (rows[row][column] != null) {
          records.add(cell(column, rows[row][column]));
        }
      }
    }
    return sheetRecords(name, true, part(145, records));
  }

  public XlsbFixture sheetRecords(String name, boolean visible, byte[]... records) {
    sheets.add(part(129, List.of(records)));
    return bookRecord(record(156, visible ? 0 : 1, sheets.size(), "rId" + sheets.size(), name));
  }

  public XlsbFixture bookRecord(byte[] record) {
    bookRecords.add(record);
    return this;
  }

  public byte[] bytes() {
    return zip().bytes();
  }

  /** The parts, for a test to change. */
  public ZipFixture zip() {
    ZipFixture zip = new ZipFixture();
    List<String> relationships = new ArrayList<>();
    for (int sheet = 1; sheet <= sheets.size(); sheet++) {
      zip.with("xl/worksheets/sheet" + sheet + ".bin", sheets.get(sheet - 1));
      relationships.addAll(List.of("worksheet", "worksheets/sheet" + sheet + ".bin"));
    }
    relationships.addAll(List.of("styles", "styles.bin", "sharedStrings", "sharedStrings.bin"));
    List<byte[]> strings =
        stringIndexes.keySet().stream().map(text -> record(19, (byte) 0, text)).toList();
    List<byte[]> cellStyles = List.of(style(0), style(14), style(22), style(164));
    List<byte[]> styles =
        List.of(
            record(44, (short) 164, "00000"), part(626, List.of(style(14))), part(617, cellStyles));
    return zip.with("_rels/.rels", ZipFixture.relationships("officeDocument", "xl/workbook.bin"))
        .with("xl/workbook.bin", part(131, bookRecords))
        .with(
            "xl/_rels/workbook.bin.rels",
            ZipFixture.relationships(relationships.toArray(String[]::new)))
        .with("xl/styles.bin", part(278, styles))
        .with("xl/sharedStrings.bin", part(159, strings));
  }

  private byte[] cell(int column, Object value) {
    if (value instanceof String text) {
      return record(7, column, 0, stringIndexes.computeIfAbsent(text, key -> stringIndexes.size()));
    } else if (value instanceof Boolean truth) {
      return record(4, column, 0, (byte) (truth ? 1 : 0));
    } else if (value instanceof LocalDate date) {
      return record(5, column, 1, DateUtil.getExcelDate(date));
    } else if (value instanceof LocalDateTime time) {
      return record(5, column, 2, DateUtil.getExcelDate(time));
    }
    return record(5, column, 0, ((Number) value).doubleValue());
  }

  private static byte[] style(int formatId) {
    return record(47, (short) 0, (short) formatId, new byte[12]);
  }

  private static byte[] encode(Object field) {
    if (field instanceof String text) {
      ByteBuffer bytes = buffer(Integer.BYTES + 2 * text.length()).putInt(text.length());
      bytes.asCharBuffer().put(text);
      return bytes.array();
    } else if (field instanceof Byte value) {
      return new byte[] {value};
    } else if (field instanceof Short value) {
      return buffer(Short.BYTES).putShort(value).array();
    } else if (field instanceof Double value) {
      return buffer(Double.BYTES).putDouble(value).array();
    }
    return buffer(Integer.BYTES).putInt((Integer) field).array();
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
