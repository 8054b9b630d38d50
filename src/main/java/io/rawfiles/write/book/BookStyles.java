package io.rawfiles.write.book;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** The cell styles of a workbook, to which a write adds those that it needs. */
public final class BookStyles {
  /** Lower numbers are those of Excel's built-in formats. */
  private static final int FIRST_FORMAT = 164;

  private final Xml sheet;
  private final Map<List<Object>, Integer> formatted = new HashMap<>();

  /** Completes a style sheet that lacks what every workbook has. */
  BookStyles(Xml sheet) {
    this.sheet = sheet;
    if (fonts().children.isEmpty()) {
      numberOf(fonts(), font(false));
    }
    if (fills().children.isEmpty()) {
      numberOf(fills(), fill("none"));
      numberOf(fills(), fill("gray125"));
    }
    Xml borders = sheet.child("borders", "fills");
    if (borders.children.isEmpty()) {
      Xml none = sheet.like("border");
      Stream.of("left", "right", "top", "bottom", "diagonal").forEach(none::add);
      numberOf(borders, none);
    }
    if (styles().children.isEmpty()) {
      numberOf(sheet.child("cellStyleXfs", "borders"), plain().set("xfId", null));
      numberOf(styles(), plain());
      numberOf(
          sheet.child("cellStyles", "cellXfs"),
          sheet.like("cellStyle", "name", "Normal", "xfId", 0, "builtinId", 0));
    }
  }

  private Xml fonts() {
    return sheet.child("fonts", "numFmts");
  }

  private Xml fills() {
    return sheet.child("fills", "fonts");
  }

  private Xml styles() {
    return sheet.child("cellXfs", "borders", "cellStyleXfs");
  }

  private Xml plain() {
    return sheet.like("xf", "numFmtId", 0, "fontId", 0, "fillId", 0, "borderId", 0, "xfId", 0);
  }

  private Xml font(boolean bold) {
    Xml font = sheet.like("font");
    if (bold) {
      font.add("b");
    }
    font.add("sz", "val", 11);
    font.add("name", "val", "Calibri");
    return font;
  }

  private Xml fill(String pattern) {
    Xml fill = sheet.like("fill");
    fill.add("patternFill", "patternType", pattern);
    return fill;
  }

  /** Adds the item unless the list has it. */
  private static int numberOf(Xml list, Xml item) {
    int number = list.children.stream().map(Xml::toString).toList().indexOf(item.toString());
    if (number < 0) {
      list.children.add(item);
      list.set("count", list.children.size());
    }
    return number < 0 ? list.children.size() - 1 : number;
  }

  public int header(boolean overText) {
    return formatted.computeIfAbsent(List.of(overText), any -> newHeader(overText));
  }

  private int newHeader(boolean overText) {
    Xml fill = fill("solid");
    fill.children.get(0).add("fgColor", "rgb", "FFE7ECF2");
    Xml style =
        plain()
            .set("fontId", numberOf(fonts(), font(true)))
            .set("fillId", numberOf(fills(), fill))
            .set("applyFont", 1)
            .set("applyFill", 1);
    if (!overText) {
      // The indent keeps the name clear of the filter's button.
      style.set("applyAlignment", 1).add("alignment", "horizontal", "right", "indent", 2);
    }
    return numberOf(styles(), style);
  }

  /** Whether the style has a number format other than General. */
  public boolean hasFormat(int style) {
    return NumberUtils.toInt(at(style).get("numFmtId")) != 0;
  }

  private Xml at(int style) {
    return styles().children.get(style < styles().children.size() ? style : 0);
  }

  /** A style like the given one, with this number format. */
  public int withFormat(int style, String format) {
    return formatted.computeIfAbsent(
        List.of(style, format),
        any ->
            numberOf(
                styles(),
                at(style).copy().set("numFmtId", idOf(format)).set("applyNumberFormat", 1)));
  }

  private int idOf(String format) {
    Xml formats = sheet.child("numFmts");
    int id = FIRST_FORMAT;
    for (Xml known : formats.children) {
      int own = NumberUtils.toInt(known.get("numFmtId"));
      if (known.get("formatCode").equals(format)) {
        return own;
      }
      id = Math.max(id, own + 1);
    }
    numberOf(formats, sheet.like("numFmt", "numFmtId", id, "formatCode", format));
    return id;
  }
}
