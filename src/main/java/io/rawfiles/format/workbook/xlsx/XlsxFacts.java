package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.facts.Palette;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the facts of each cell style, with its colours resolved (ECMA-376 part 1, 18.8). */
final class XlsxFacts {
  /** The theme's colours as a style numbers them. The file has each dark one before the light. */
  private static final List<String> THEME =
      List.of(
          "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink"
              .split(" "));

  private static final String THEME_TEXT = "1";

  /** As it is written. An index cannot be resolved yet, since the palette comes last. */
  private record Colour(String rgb, String theme, String index, double tint) {
    static final Colour NONE = new Colour("", "", "", 0);

    static Colour of(XmlScanner xml) {
      return new Colour(
          xml.attribute("rgb", ""),
          xml.attribute("theme", ""),
          xml.attribute("indexed", ""),
          NumberUtils.toDouble(xml.attribute("tint")));
    }
  }

  private record Style(int font, int fill) {}

  private final HeapBudget budget = new HeapBudget("styles");
  private final Map<Integer, Integer> theme = new HashMap<>();
  private final Palette palette = new Palette();
  private final List<Colour> fonts = new ArrayList<>();
  private final List<Colour> fills = new ArrayList<>();
  private final List<Style> styles = new ArrayList<>();

  void readTheme(XmlScanner xml) throws IOException {
    for (int colour = -1; xml.nextDescendant(0); ) {
      if (colour >= 0 && (xml.is("srgbClr") || xml.is("sysClr"))) {
        theme.putIfAbsent(colour, hex(xml.attribute(xml.is("sysClr") ? "lastClr" : "val", "")));
      }
      colour = THEME.indexOf(xml.localName());
    }
  }

  void readStyles(XmlScanner xml) throws IOException {
    xml.nextChild(0);
    while (xml.nextChild(1)) {
      String list = xml.localName();
      while (xml.nextChild(2)) {
        budget.spend("", "");
        switch (list) {
          case "fonts" -> fonts.add(xml.nextChild(3, "color") ? Colour.of(xml) : Colour.NONE);
          case "fills" -> fills.add(fill(xml));
          case "cellXfs" -> styles.add(new Style(xml.count("fontId"), xml.count("fillId")));
          case "colors" -> {
            for (int index = 0; xml.nextChild(3, "rgbColor"); index++) {
              palette.set(index, hex(xml.attribute("rgb", "")));
            }
          }
          default -> {}
        }
      }
    }
  }

  /** Of a gradient, its first colour. */
  private static Colour fill(XmlScanner xml) throws IOException {
    if (xml.nextChild(3)
        && (xml.is("gradientFill") || !xml.attribute("patternType", "none").equals("none"))) {
      while (xml.nextDescendant(4)) {
        if (xml.is("fgColor") || xml.is("color")) {
          return Colour.of(xml);
        }
      }
    }
    return Colour.NONE;
  }

  CellFacts colours(int style) {
    Style own = style < styles.size() ? styles.get(style) : new Style(0, 0);
    Colour font = own.font() < fonts.size() ? fonts.get(own.font()) : Colour.NONE;
    // Every font has the colour of the first, or the theme's for text, until somebody chooses one.
    boolean automatic =
        fonts.indexOf(font) == 0 || (font.theme().equals(THEME_TEXT) && font.tint() == 0);
    return CellFacts.NONE
        .with(Origin.FILL, own.fill() < fills.size() ? text(fills.get(own.fill())) : null)
        .with(Origin.FONT_COLOR, automatic ? null : text(font));
  }

  private @Nullable String text(Colour colour) {
    Integer rgb =
        !colour.theme().isEmpty()
            ? theme.get(NumberUtils.toInt(colour.theme(), -1))
            : colour.rgb().isEmpty()
                ? palette.get(NumberUtils.toInt(colour.index(), Integer.MAX_VALUE))
                : Integer.valueOf(hex(colour.rgb()));
    return Palette.text(rgb, colour.tint());
  }

  private static int hex(String argb) {
    // As in Excel, what is no colour is black.
    return argb.matches("\\p{XDigit}{6,8}") ? Integer.parseInt(StringUtils.right(argb, 6), 16) : 0;
  }
}
