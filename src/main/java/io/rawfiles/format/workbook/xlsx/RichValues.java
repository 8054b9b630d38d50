package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.ooxml.Relationships;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The pictures, linked data and newer errors of a workbook, for which a cell stores only {@code
 * #VALUE!}. Its {@code vm} attribute leads through the metadata part to a list of values by key.
 */
final class RichValues {
  /** By their {@code errorType}, which is one less than what ERROR.TYPE gives. */
  private static final List<String> ERRORS =
      List.of(
          "#NULL!",
          "#DIV/0!",
          "#VALUE!",
          "#REF!",
          "#NAME?",
          "#NUM!",
          "#N/A",
          "#GETTING_DATA",
          "#SPILL!",
          "#CONNECT!",
          "#BLOCKED!",
          "#UNKNOWN!",
          "#FIELD!",
          "#CALC!");

  private static final String RICH = "XLRICHVALUE";
  private static final int NOT_RICH = -2;

  /** A linked record may keep its fields in a second value, the core. */
  private record RichValue(String text, int errorType, int core) {}

  private static final RichValue UNKNOWN = new RichValue("", -1, -1);

  private final ZipParts parts;
  private final String workbookPart;
  private final HeapBudget budget = new HeapBudget("rich values");
  private final List<Integer> blockOfMetadata = new ArrayList<>();
  private final List<Integer> valueOfBlock = new ArrayList<>();
  private final List<List<String>> structures = new ArrayList<>();
  private final List<RichValue> values = new ArrayList<>();
  private boolean loaded;

  RichValues(ZipParts parts, String workbookPart) {
    this.parts = parts;
    this.workbookPart = workbookPart;
  }

  /** Writes the cell whose value metadata has this number, counted from 1. */
  void write(int metadata, int column, CellWriter cells) throws IOException {
    if (!loaded) {
      loaded = true;
      Relationships related = new Relationships(parts, workbookPart);
      read(related.partsOfKind("sheetMetadata"), this::readMetadata);
      read(related.partsOfKind("rdRichValueStructure"), this::readStructures);
      read(related.partsOfKind("rdRichValue"), this::readValues);
    }
    int block = at(blockOfMetadata, metadata - 1, -1);
    RichValue value = at(values, at(valueOfBlock, block, -1), UNKNOWN);
    String text = value.text().isEmpty() ? at(values, value.core(), UNKNOWN).text() : value.text();
    String error = block == NOT_RICH ? CellWriter.VALUE_ERROR : at(ERRORS, value.errorType(), "");
    if (!error.isEmpty()) {
      cells.error(column, error);
    } else if (!text.isEmpty()) {
      cells.text(column, text);
    } else {
      cells.richValueWithoutText(column);
    }
  }

  private void read(List<String> names, IOConsumer<XmlScanner> reader) throws IOException {
    if (!names.isEmpty() && parts.has(names.get(0))) {
      try (XmlScanner xml = parts.xml(names.get(0))) {
        xml.nextChild(0);
        reader.accept(xml);
        xml.finish();
      }
    }
  }

  private void readMetadata(XmlScanner xml) throws IOException {
    List<Boolean> richTypes = new ArrayList<>();
    while (xml.nextChild(1)) {
      boolean blocks = xml.is("futureMetadata") && RICH.equals(xml.attribute("name"));
      boolean metadata = xml.is("valueMetadata");
      while (xml.nextChild(2)) {
        budget.spend();
        if (xml.is("metadataType")) {
          richTypes.add(RICH.equals(xml.attribute("name")));
        } else if (blocks) {
          valueOfBlock.add(within(xml, "rvb", () -> number(xml, "i")));
        } else if (metadata) {
          IntSupplier block =
              () -> at(richTypes, number(xml, "t") - 1, true) ? number(xml, "v") : NOT_RICH;
          blockOfMetadata.add(within(xml, "rc", block));
        }
      }
    }
  }

  /** The first index that an element of this name within the one at hand gives. */
  private static int within(XmlScanner xml, String name, IntSupplier read) throws IOException {
    int found = -1;
    for (int parent = xml.depth(); xml.nextDescendant(parent); ) {
      found = xml.is(name) && found < 0 ? read.getAsInt() : found;
    }
    return found;
  }

  private void readStructures(XmlScanner xml) throws IOException {
    while (xml.nextChild(1, "s")) {
      List<String> keys = new ArrayList<>();
      budget.spend();
      while (xml.nextChild(2, "k")) {
        String key = xml.attribute("n", "");
        budget.spend(key);
        keys.add(key);
      }
      structures.add(keys);
    }
  }

  private void readValues(XmlScanner xml) throws IOException {
    while (xml.nextChild(1, "rv")) {
      List<String> keys = at(structures, number(xml, "s"), List.of());
      String text = "";
      int errorType = -1;
      int core = -1;
      for (int key = 0; xml.nextChild(2, "v"); key++) {
        switch (at(keys, key, "")) {
          case "_DisplayString" -> text = xml.text();
          case "Text" -> text = text.isEmpty() ? xml.text() : text; // A picture's description
          case "errorType" -> errorType = NumberUtils.toInt(xml.text(), -1);
          case "%cvi" -> core = NumberUtils.toInt(xml.text(), -1);
          default -> {}
        }
      }
      budget.spend(text);
      values.add(new RichValue(XlsxText.unescape(text, xml), errorType, core));
    }
  }

  private static int number(XmlScanner xml, String attribute) {
    return NumberUtils.toInt(xml.attribute(attribute), -1);
  }

  private static <T> T at(List<T> list, int index, T absent) {
    return index >= 0 && index < list.size() ? list.get(index) : absent;
  }
}
