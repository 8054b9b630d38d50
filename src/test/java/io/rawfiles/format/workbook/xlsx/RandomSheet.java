package io.rawfiles.format.workbook.xlsx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.poi.ss.util.CellReference;

/** A sheet and its shared strings, spelled in any of the ways that XML allows. */
final class RandomSheet {
  private static final int STRINGS = 20;
  private static final String[] PLAIN_TEXT = {
    "a", "Two words", " ", "é", "한글", "😀", "_", ">", "\n"
  };
  private static final String[] ODD_TEXT = {
    "&amp;", "&lt;", "&#13;", "&#x1F600;", "\r\n", "\r", "<![CDATA[</c>&\r\n]]>", "<!--</t>-->"
  };

  private final Random random;
  private final String prefix;

  /** How many choices in a hundred differ from what Excel would write. */
  private final int oddity;

  RandomSheet(long seed) {
    random = new Random(seed);
    prefix = pick("", "", "x:", "ns0:", "spreadsheet:");
    oddity = random.nextInt(4) * 10;
  }

  String strings() {
    StringBuilder items = new StringBuilder();
    for (int item = 0; item < STRINGS; item++) {
      items.append(element("si", runs())).append(gap());
    }
    return root("sst", items.toString());
  }

  String sheet() {
    StringBuilder rows = new StringBuilder();
    int row = 0;
    for (int left = random.nextInt(12); left > 0; left--) {
      boolean implied = odd();
      row += implied ? 1 : 1 + random.nextInt(300);
      String[] reference = implied ? new String[0] : new String[] {"r=" + row, "spans=1:2"};
      rows.append(element("row", cells(row), reference)).append(gap());
    }
    return root("worksheet", element("sheetData", rows.toString()) + element("extLst", ""));
  }

  private String cells(int row) {
    StringBuilder cells = new StringBuilder();
    int column = -1;
    for (int left = random.nextInt(10); left > 0; left--) {
      List<String> attributes = new ArrayList<>();
      boolean implied = odd();
      column += implied ? 1 : 1 + random.nextInt(200);
      if (!implied) {
        attributes.add("r=" + CellReference.convertNumToColString(column) + row);
      }
      if (random.nextBoolean()) {
        attributes.add("s=" + random.nextInt(200));
      }
      String content = content(attributes);
      cells.append(element("c", content, attributes.toArray(String[]::new))).append(gap());
    }
    return cells.toString();
  }

  private String content(List<String> attributes) {
    String type = pick("", "n", "s", "str", "inlineStr", "blank");
    if (!type.isEmpty() && !type.equals("blank")) {
      attributes.add("t=" + type);
    }
    String formula =
        pick("", "", element("f", text()), element("f", "", "t=shared", "x=/>")) + gap();
    return switch (type) {
      case "blank" -> "";
      case "inlineStr" -> element("is", runs());
      case "s" -> element("v", digits(random.nextInt(STRINGS)));
      case "str" -> formula + element("v", text());
      default -> formula + element("v", digits(random.nextInt()));
    };
  }

  private String runs() {
    if (odd()) {
      return element("r", run()) + gap() + element("r", run()) + element("rPh", run());
    }
    return run();
  }

  private String run() {
    return random.nextBoolean() ? element("t", text()) : element("t", text(), "xml:space=preserve");
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(8); left > 0; left--) {
      text.append(pick(odd() ? ODD_TEXT : PLAIN_TEXT));
    }
    return text.toString();
  }

  private String digits(int number) {
    return odd() ? ("" + number).replace("1", "&#49;") : "" + number;
  }

  private String root(String name, String content) {
    String namespace = prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix.replace(":", "");
    return "<?xml version=\"1.0\"?>" + gap() + element(name, content, namespace + "=urn:sheet");
  }

  /** Takes attributes as name=value. */
  private String element(String name, String content, String... attributes) {
    List<String> ordered = new ArrayList<>(List.of(attributes));
    if (odd()) {
      Collections.shuffle(ordered, random);
    }
    StringBuilder xml = new StringBuilder("<" + prefix + name);
    for (String attribute : ordered) {
      String quote = odd() ? "'" : "\"";
      String equals = space() + "=" + space() + quote;
      xml.append(' ').append(space()).append(attribute.replace("=", equals)).append(quote);
    }
    if (content.isEmpty() && random.nextBoolean()) {
      return xml + space() + "/>";
    }
    String inside = holdsText(name) ? content : gap() + content + gap();
    return xml + space() + ">" + inside + "</" + prefix + name + space() + ">";
  }

  private static boolean holdsText(String name) {
    return List.of("t", "v", "f").contains(name);
  }

  private String gap() {
    return odd() ? pick("\r\n  ", "<!-- <c> -->", "<?note <row>?>") : "";
  }

  private String space() {
    return odd() && random.nextBoolean() ? pick(" ", "\t", "\r\n") : "";
  }

  private boolean odd() {
    return random.nextInt(100) < oddity;
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
