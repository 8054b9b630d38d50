package io.rawfiles.format.workbook.xml2003;

import static java.util.Map.entry;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellStyle;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The number format and the look of each style of an XML spreadsheet. */
final class Xml2003Styles {
  private static final String DEFAULT = "Default";
  private static final String WHITE = "#FFFFFF";
  private static final int DEEPEST_INHERITANCE = 32;
  private static final Map<String, String> NAMED_FORMATS =
      Map.ofEntries(
          entry("General Number", "General"),
          entry("General Date", "m/d/yy h:mm"),
          entry("Long Date", "dddd, mmmm d, yyyy"),
          entry("Medium Date", "d-mmm-yy"),
          entry("Short Date", "m/d/yy"),
          entry("Long Time", "h:mm:ss AM/PM"),
          entry("Medium Time", "h:mm AM/PM"),
          entry("Short Time", "h:mm"),
          entry("Currency", "\"$\"#,##0.00_);(\"$\"#,##0.00)"),
          entry("Euro Currency", "\"€\"#,##0.00_);(\"€\"#,##0.00)"),
          entry("Fixed", "0.00"),
          entry("Standard", "#,##0.00"),
          entry("Percent", "0.00%"),
          entry("Scientific", "0.00E+00"),
          entry("Yes/No", "\"Yes\";\"Yes\";\"No\""),
          entry("True/False", "\"True\";\"True\";\"False\""),
          entry("On/Off", "\"On\";\"On\";\"Off\""));

  /** The format is null unless the style itself states one. */
  private record Style(@Nullable String parent, @Nullable CellFormat format, CellStyle look) {}

  private static final Style UNKNOWN = new Style(null, null, CellStyle.PLAIN);

  private final Map<String, Style> byId = new HashMap<>();
  private final Map<String, CellFormat> byPattern = new HashMap<>();
  private final HeapBudget budget = new HeapBudget("styles");

  /** Reads the Styles element that the scanner is on. */
  void read(XmlScanner xml) throws IOException {
    for (int styles = xml.depth(); xml.nextChild(styles, "Style"); ) {
      String id = xml.attribute("ID");
      if (id != null) {
        budget.spend(id, xml.attribute("Parent", ""));
        byId.put(id, readStyle(xml));
      }
    }
  }

  private Style readStyle(XmlScanner xml) throws IOException {
    String parent = xml.attribute("Parent");
    CellFormat format = null;
    CellStyle inherited = look(parent);
    boolean bold = inherited.bold();
    boolean filled = inherited.filled();
    int indent = inherited.indent();
    for (int style = xml.depth(); xml.nextChild(style); ) {
      switch (xml.localName()) {
        case "Font" -> bold = xml.flag("Bold");
        case "Interior" -> filled = !xml.attribute("Color", WHITE).equalsIgnoreCase(WHITE);
        case "Alignment" -> indent = NumberUtils.toInt(xml.attribute("Indent", "0"));
        case "NumberFormat" -> {
          String pattern = xml.attribute("Format", "General");
          budget.spend(pattern);
          format = classify(pattern);
        }
        default -> {}
      }
    }
    return new Style(parent, format, new CellStyle(bold, filled, indent));
  }

  CellStyle look(@Nullable String id) {
    return style(id).look();
  }

  /** A style that states no format has its parent's, and in the end the default style's. */
  CellFormat format(@Nullable String id) {
    Style style = style(id);
    for (int step = 0;
        style.format() == null && style.parent() != null && step < DEEPEST_INHERITANCE;
        step++) {
      style = style(style.parent());
    }
    return ObjectUtils.firstNonNull(style.format(), style(DEFAULT).format(), CellFormat.GENERAL);
  }

  private Style style(@Nullable String id) {
    return byId.getOrDefault(id == null ? DEFAULT : id, UNKNOWN);
  }

  private CellFormat classify(String pattern) {
    return byPattern.computeIfAbsent(
        NAMED_FORMATS.getOrDefault(pattern, pattern), key -> CellFormat.of(-1, key));
  }
}
