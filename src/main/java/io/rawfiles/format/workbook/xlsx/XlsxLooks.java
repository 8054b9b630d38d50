package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellStyle;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * What a styles part says of bold, fills and indents. No value depends on these, so what is
 * malformed counts as plain.
 */
final class XlsxLooks {
  private static final Set<String> OFF = Set.of("0", "false");

  private final BitSet boldFonts = new BitSet();
  private final BitSet struckFonts = new BitSet();
  private final BitSet colouredFills = new BitSet();
  private final HeapBudget budget = new HeapBudget("styles");

  void readFonts(XmlScanner xml) throws IOException {
    for (int font = 0; xml.nextChild(2, "font"); font++) {
      budget.spend();
      Set<String> switches = switchesOn(xml);
      boldFonts.set(font, switches.contains("b"));
      struckFonts.set(font, switches.contains("strike"));
    }
  }

  /** Which of {@code b} and {@code strike} the font at hand has. Moves past its end. */
  static Set<String> switchesOn(XmlScanner xml) throws IOException {
    Set<String> switches = new HashSet<>();
    for (int font = xml.depth(); xml.nextChild(font); ) {
      if ((xml.is("b") || xml.is("strike")) && !OFF.contains(text(xml, "val"))) {
        switches.add(xml.localName());
      }
    }
    return switches;
  }

  void readFills(XmlScanner xml) throws IOException {
    for (int fill = 0; xml.nextChild(2, "fill"); fill++) {
      budget.spend();
      colouredFills.set(fill, xml.nextChild(3) && isColoured(xml));
    }
  }

  /** Of the {@code xf} element at hand. */
  CellStyle read(XmlScanner xml) throws IOException {
    int font = xml.count("fontId");
    return new CellStyle(
        boldFonts.get(font),
        colouredFills.get(xml.count("fillId")),
        xml.nextChild(3, "alignment") ? xml.count("indent") : 0,
        struckFonts.get(font));
  }

  private static boolean isColoured(XmlScanner xml) throws IOException {
    String pattern = text(xml, "patternType");
    if (!pattern.equals("solid")) {
      return xml.is("gradientFill") || !(pattern.isEmpty() || pattern.equals("none"));
    }
    if (!xml.nextChild(4, "fgColor")) {
      return false;
    }
    // A theme's first colour is its background.
    boolean white =
        text(xml, "rgb").endsWith("ffffff")
            || text(xml, "theme").equals("0")
            || Styles.isWhite(xml.count("indexed"));
    return !white || text(xml, "tint").startsWith("-");
  }

  private static String text(XmlScanner xml, String attribute) {
    TextBuffer value = xml.attributeBytes(attribute);
    return value == null ? "" : value.toString().toLowerCase(Locale.ROOT);
  }
}
