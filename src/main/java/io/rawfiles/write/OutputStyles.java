package io.rawfiles.write;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import java.util.ArrayList;
import java.util.List;

/**
 * The styles of one workbook, each known by its number format. They are numbered from 1 in order of
 * first use, so starting from an earlier workbook's list makes them fit its sheets.
 */
final class OutputStyles {
  /** A tab sets these two apart from every number format. */
  static final String TEXT_HEADER = "\ttext header";

  static final String NUMBER_HEADER = "\tnumber header";

  static final String TEXT = "@";

  /** Lower numbers are those of Excel's built-in formats. */
  private static final int FIRST_FORMAT = 164;

  private static final String HEADER =
      "<xf numFmtId=\"0\" fontId=\"1\" fillId=\"2\" borderId=\"0\" xfId=\"0\" applyFont=\"1\""
          + " applyFill=\"1\"";

  private static final String STYLE_SHEET =
      """
      <styleSheet xmlns="%s">%s<fonts count="2">\
      <font><sz val="11"/><name val="Calibri"/></font>\
      <font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="3">\
      <fill><patternFill patternType="none"/></fill>\
      <fill><patternFill patternType="gray125"/></fill>\
      <fill><patternFill patternType="solid"><fgColor rgb="FFE7ECF2"/></patternFill></fill></fills>\
      <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>\
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
      <cellXfs count="%s"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>%s</cellXfs>\
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>\
      </styleSheet>\
      """;

  private final List<String> used;

  OutputStyles(List<String> earlier) {
    this.used = new ArrayList<>(earlier);
  }

  int numberOf(String style) {
    if (!used.contains(style)) {
      used.add(style);
    }
    return used.indexOf(style) + 1;
  }

  List<String> inOrderOfUse() {
    return List.copyOf(used);
  }

  String xml() {
    StringBuilder formats = new StringBuilder();
    StringBuilder styles = new StringBuilder();
    int id = FIRST_FORMAT;
    for (String style : used) {
      switch (style) {
        case TEXT_HEADER -> styles.append(HEADER + "/>");
        // The indent keeps the name clear of the filter's button.
        case NUMBER_HEADER ->
            styles.append(
                HEADER
                    + " applyAlignment=\"1\"><alignment horizontal=\"right\" indent=\"2\"/></xf>");
        default -> {
          formats.append(
              "<numFmt numFmtId=\"%s\" formatCode=\"%s\"/>".formatted(id, escapeXml10(style)));
          styles.append("<xf numFmtId=\"" + id++ + "\" fontId=\"0\" fillId=\"0\" borderId=\"0\"");
          styles.append(" xfId=\"0\" applyNumberFormat=\"1\"/>");
        }
      }
    }
    String list = "<numFmts count=\"%s\">%s</numFmts>".formatted(id - FIRST_FORMAT, formats);
    return STYLE_SHEET.formatted(
        WorkbookPackage.NAMESPACE, formats.isEmpty() ? "" : list, used.size() + 1, styles);
  }
}
