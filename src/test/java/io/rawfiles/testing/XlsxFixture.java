package io.rawfiles.testing;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;

/**
 * An xlsx file written as XML text, which is quick and can say anything. Its parts are
 * xl/workbook.xml, xl/styles.xml, xl/sharedStrings.xml and xl/worksheets/sheet1.xml onwards. Style
 * 1 is a date, 2 a timestamp and 3 five zeros.
 */
public final class XlsxFixture {
  public static final String NAMESPACE =
      "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

  private static final String STYLES =
      "<numFmts><numFmt numFmtId=\"164\" formatCode=\"00000\"/></numFmts><cellXfs><xf"
          + " numFmtId=\"0\"/><xf numFmtId=\"14\"/><xf numFmtId=\"22\"/><xf"
          + " numFmtId=\"164\"/></cellXfs>";

  private final Map<String, Integer> stringIndexes = new LinkedHashMap<>();
  private final List<String> sheets = new ArrayList<>();
  private final StringBuilder tabs = new StringBuilder();

  /** One sheet, Sheet1. A value is null, a String, Number, Boolean, LocalDate or LocalDateTime. */
  public static byte[] of(Object[]... rows) {
    return new XlsxFixture().sheet("Sheet1", rows).bytes();
  }

  /** A part with this root element and content. */
  public static String part(String root, String content) {
    return "<%s xmlns=\"%s\" xmlns:r=\"%s\">%s</%s>"
        .formatted(root, NAMESPACE, ZipFixture.RELATIONSHIP_TYPES, content, root);
  }

  public XlsxFixture sheet(String name, Object[]... rows) {
    return sheetXml(name, "visible", sheetData(rows));
  }

  public XlsxFixture hiddenSheet(String name, Object[]... rows) {
    return sheetXml(name, "hidden", sheetData(rows));
  }

  /** Adds a sheet from the content of its worksheet element. */
  public XlsxFixture sheetXml(String name, String state, String content) {
    sheets.add(part("worksheet", content));
    tabs.append(
        "<sheet name=\"%1$s\" sheetId=\"%2$s\" state=\"%3$s\" r:id=\"rId%2$s\"/>"
            .formatted(escape(name), sheets.size(), state));
    return this;
  }

  public byte[] bytes() {
    return zip().bytes();
  }

  /** The parts, for a test to change. */
  public ZipFixture zip() {
    ZipFixture zip = new ZipFixture();
    List<String> relationships = new ArrayList<>();
    StringBuilder types = new StringBuilder(contentType("workbook", "sheet.main"));
    for (int sheet = 1; sheet <= sheets.size(); sheet++) {
      zip.with("xl/worksheets/sheet" + sheet + ".xml", sheets.get(sheet - 1));
      relationships.addAll(List.of("worksheet", "worksheets/sheet" + sheet + ".xml"));
      types.append(contentType("worksheets/sheet" + sheet, "worksheet"));
    }
    for (String kind : List.of("styles", "sharedStrings")) {
      relationships.addAll(List.of(kind, kind + ".xml"));
      types.append(contentType(kind, kind));
    }
    StringBuilder strings = new StringBuilder();
    for (String text : stringIndexes.keySet()) {
      strings.append("<si><t xml:space=\"preserve\">").append(escape(text)).append("</t></si>");
    }
    return zip.with(
            "[Content_Types].xml",
            "<Types xmlns=\"http://schemas.openxmlformats.org/package/2006/content-types\">"
                + "<Default Extension=\"rels\""
                + " ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                + types
                + "</Types>")
        .with("_rels/.rels", ZipFixture.relationships("officeDocument", "xl/workbook.xml"))
        .with("xl/workbook.xml", part("workbook", "<sheets>" + tabs + "</sheets>"))
        .with(
            "xl/_rels/workbook.xml.rels",
            ZipFixture.relationships(relationships.toArray(String[]::new)))
        .with("xl/styles.xml", part("styleSheet", STYLES))
        .with("xl/sharedStrings.xml", part("sst", strings.toString()));
  }

  private String sheetData(Object[]... rows) {
    StringBuilder xml = new StringBuilder("<sheetData>");
    for (int row = 0; row < rows.length; row++) {
      xml.append("<row r=\"").append(row + 1).append("\">");
      for (int column = 0; column < rows[row].length; column++) {
        if (rows[row][column] != null) {
          xml.append("<c r=\"").append(CellReference.convertNumToColString(column));
          xml.append(row + 1).append('"').append(value(rows[row][column])).append("</v></c>");
        }
      }
      xml.append("</row>");
    }
    return xml + "</sheetData>";
  }

  private String value(Object value) {
    if (value instanceof String text) {
      return " t=\"s\"><v>" + stringIndexes.computeIfAbsent(text, unused -> stringIndexes.size());
    } else if (value instanceof Boolean truth) {
      return " t=\"b\"><v>" + (truth ? 1 : 0);
    } else if (value instanceof LocalDate date) {
      return " s=\"1\"><v>" + DateUtil.getExcelDate(date);
    } else if (value instanceof LocalDateTime time) {
      return " s=\"2\"><v>" + DateUtil.getExcelDate(time);
    }
    return "><v>" + (Number) value;
  }

  private static String contentType(String part, String kind) {
    return "<Override PartName=\"/xl/%s.xml\" ContentType=\"%s.%s+xml\"/>"
        .formatted(part, "application/vnd.openxmlformats-officedocument.spreadsheetml", kind);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("_x", "_x005F_x")
        .replace("\r", "_x000D_");
  }
}
