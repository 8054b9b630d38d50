package io.rawfiles.format.workbook.ods;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A data style (OpenDocument 1.3, 16.29), spelt as the Excel number format that means the same. */
final class DataStyle {
  private static final int MOST_DIGITS = 30;
  private static final int LONGEST_PATTERN = 1000;
  private static final int MOST_CONDITIONS = 3;

  /** The conditions that Excel's sections have without saying so. */
  private static final List<List<String>> IMPLIED =
      List.of(List.of(">=0"), List.of(">0", "<0"), List.of(">0", "<0", "=0"), List.of(">=0", "<0"));

  private final StringBuilder section = new StringBuilder();
  private final Map<String, String> styleByCondition = new LinkedHashMap<>();
  private final boolean percent;
  private final boolean forText;
  private boolean elapsed;

  /** The scanner is on the style's element. */
  DataStyle(XmlScanner xml, HeapBudget budget) throws IOException {
    percent = xml.is("percentage-style");
    forText = xml.is("text-style");
    elapsed = "false".equals(xml.attribute("truncate-on-overflow"));
    for (int style = xml.depth(); section.length() < LONGEST_PATTERN && xml.nextChild(style); ) {
      if (!xml.is("map")) {
        section.append(StringUtils.left(code(xml), LONGEST_PATTERN));
      } else if (styleByCondition.size() < MOST_CONDITIONS) {
        String condition =
            xml.attribute("condition", "").replace("value()", "").replace("!=", "<>");
        String applied = xml.attribute("apply-style-name", "");
        budget.spend(condition, applied);
        styleByCondition.put(condition, applied);
      }
    }
    budget.spend(section.toString());
  }

  /** With the sections that its conditions lead to, which are other styles. */
  String pattern(Map<String, DataStyle> styles) {
    boolean implied =
        IMPLIED.contains(List.copyOf(styleByCondition.keySet()))
            || (forText && styleByCondition.size() == 1);
    StringBuilder pattern = new StringBuilder();
    styleByCondition.forEach(
        (condition, name) ->
            pattern
                .append(implied ? "" : "[" + condition + "]")
                .append(styles.getOrDefault(name, this).section)
                .append(';'));
    return pattern.append(section).toString();
  }

  private String code(XmlScanner xml) throws IOException {
    boolean full = "long".equals(xml.attribute("style"));
    return switch (xml.localName()) {
      case "number" -> number(xml);
      case "scientific-number" -> digits(xml) + "E+" + zeros(xml, "min-exponent-digits");
      case "fraction" -> "# ?/" + xml.attribute("denominator-value", "??");
      case "year" -> full ? "yyyy" : "yy";
      case "month" -> ("true".equals(xml.attribute("textual")) ? "mm" : "") + (full ? "mm" : "m");
      case "day" -> full ? "dd" : "d";
      case "day-of-week" -> full ? "dddd" : "ddd";
      case "hours" -> timeUnit(full ? "hh" : "h");
      case "minutes" -> timeUnit(full ? "mm" : "m");
      case "seconds" -> timeUnit(full ? "ss" : "s") + fraction(zeros(xml, "decimal-places"));
      case "am-pm" -> "AM/PM";
      case "text-content" -> "@";
      case "text", "currency-symbol" -> literal(xml.text());
      default -> "";
    };
  }

  /** In an elapsed time, the largest unit does not wrap around. */
  private String timeUnit(String code) {
    String unit = elapsed ? "[" + code + "]" : code;
    elapsed = false;
    return unit;
  }

  private String number(XmlScanner xml) throws IOException {
    if (xml.attribute("decimal-places") == null && zeros(xml, "min-integer-digits").length() < 2) {
      return "General";
    }
    StringBuilder number = new StringBuilder(digits(xml));
    int point = number.indexOf(".") < 0 ? number.length() : number.indexOf(".");
    for (int parent = xml.depth(); xml.nextChild(parent, "embedded-text"); ) {
      int at = point - NumberUtils.toInt(xml.attribute("position"));
      String text = literal(xml.text());
      if (at >= 0 && at <= point && number.length() < LONGEST_PATTERN) {
        number.insert(at, text);
        point += text.length();
      }
    }
    return number.toString();
  }

  private static String digits(XmlScanner xml) {
    boolean grouped = "true".equals(xml.attribute("grouping"));
    String whole = StringUtils.leftPad(zeros(xml, "min-integer-digits"), grouped ? 4 : 1, '#');
    String places = zeros(xml, "decimal-places");
    String shown =
        xml.attribute("min-decimal-places") == null ? places : zeros(xml, "min-decimal-places");
    return (grouped ? new StringBuilder(whole).insert(whole.length() - 3, ',') : whole)
        + fraction(StringUtils.rightPad(shown, places.length(), '#'));
  }

  private static String fraction(String digits) {
    return digits.isEmpty() ? "" : "." + digits;
  }

  private static String zeros(XmlScanner xml, String attribute) {
    return StringUtils.repeat(
        '0', Math.min(NumberUtils.toInt(xml.attribute(attribute)), MOST_DIGITS));
  }

  private String literal(String text) {
    if (StringUtils.containsOnly(text, percent ? " -/:()%" : " -/:()")) {
      return text;
    }
    String quoted = '"' + text.replace("\"", "\"\\\"\"") + '"';
    return percent ? quoted.replace("%", "\"%\"") : quoted;
  }
}
