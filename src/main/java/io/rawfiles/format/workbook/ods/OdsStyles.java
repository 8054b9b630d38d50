package io.rawfiles.format.workbook.ods;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellStyle;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** What styles say: a cell's number format and look, and whether a sheet is hidden. */
final class OdsStyles {
  /** Also ends a circle of parents. */
  private static final int MOST_ANCESTORS = 32;

  /** LibreOffice writes a step of Excel's indent as 10 points. */
  private static final Map<String, Double> STEPS_PER_UNIT =
      Map.of("pt", 0.1, "in", 7.2, "cm", 7.2 / 2.54, "mm", 0.72 / 2.54);

  private static final Set<String> GENERAL_STYLES = Set.of("", "Default");
  private static final Set<String> NO_FILL = Set.of("transparent", "#ffffff", "#FFFFFF");

  private record Style(@Nullable String dataStyle, @Nullable String parent, CellStyle look) {}

  private final HeapBudget budget = new HeapBudget("styles");
  private final Map<String, Style> cellStyles = new HashMap<>();
  private final Map<String, DataStyle> dataStyles = new HashMap<>();
  private final Map<String, CellFormat> formats = new HashMap<>();
  private final Set<String> hiddenSheets = new HashSet<>();
  private final boolean partIsMissing;

  /** {@code partIsMissing}: the manifest lists styles.xml, but the package lacks it. */
  OdsStyles(boolean partIsMissing) {
    this.partIsMissing = partIsMissing;
  }

  /** The scanner is on the element that holds the styles. */
  void read(XmlScanner xml) throws IOException {
    for (int parent = xml.depth(); xml.nextChild(parent); ) {
      String name = xml.attribute("name", "");
      budget.spend(name);
      if (!xml.is("style")) {
        dataStyles.put(name, new DataStyle(xml, budget));
      } else if (xml.attribute("family", "").equals("table-cell")) {
        budget.spend(xml.attribute("data-style-name", ""), xml.attribute("parent-style-name", ""));
        String inherited = xml.attribute("parent-style-name");
        cellStyles.put(
            name,
            new Style(xml.attribute("data-style-name"), inherited, read(xml, look(inherited))));
      } else if (xml.nextChild(xml.depth(), "table-properties")
          && "false".equals(xml.attribute("display"))) {
        hiddenSheets.add(name);
      }
    }
  }

  private static CellStyle read(XmlScanner xml, CellStyle inherited) throws IOException {
    boolean bold = inherited.bold();
    boolean filled = inherited.filled();
    int indent = inherited.indent();
    for (int style = xml.depth(); xml.nextChild(style); ) {
      String weight = xml.attribute("font-weight");
      String colour = xml.attribute("background-color");
      String margin = xml.attribute("margin-left");
      bold = weight == null ? bold : weight.matches("bold|[6-9]00");
      filled = colour == null ? filled : !NO_FILL.contains(colour);
      indent = margin == null ? indent : steps(margin);
    }
    return new CellStyle(bold, filled, indent);
  }

  private static int steps(String length) {
    String unit = StringUtils.right(length, 2);
    double amount = NumberUtils.toDouble(length.substring(0, length.length() - unit.length()));
    return (int) Math.round(amount * STEPS_PER_UNIT.getOrDefault(unit, 0.0));
  }

  CellStyle look(@Nullable String cellStyle) {
    Style style = cellStyles.get(cellStyle);
    return style == null ? CellStyle.PLAIN : style.look();
  }

  boolean hidesSheet(String style) {
    return hiddenSheets.contains(style);
  }

  CellFormat format(String cellStyle) {
    CellFormat known = formats.get(cellStyle);
    if (known != null) {
      return known;
    }
    String name = cellStyle;
    Style style = cellStyles.get(name);
    for (int up = 0; up < MOST_ANCESTORS && style != null && style.dataStyle() == null; up++) {
      name = Objects.requireNonNullElse(style.parent(), "");
      style = cellStyles.get(name);
    }
    DataStyle data = style == null ? null : dataStyles.get(style.dataStyle());
    if (partIsMissing && data == null && (style != null || !GENERAL_STYLES.contains(name))) {
      throw Styles.missing(OdsWorkbook.STYLES);
    }
    if (!cellStyles.containsKey(cellStyle)) {
      return CellFormat.GENERAL;
    }
    String pattern = data == null ? "General" : data.pattern(dataStyles);
    budget.spend(pattern);
    CellFormat format = CellFormat.of(-1, pattern);
    formats.put(cellStyle, format);
    return format;
  }
}
