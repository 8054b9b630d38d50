package io.rawfiles.write.book;

import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.CellRange;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that is being written anew, read a row at a time. Each row and cell comes with its
 * address, and no formula with its stored result.
 */
final class OldSheet implements Closeable {
  private final Parts parts;
  private final String part;
  private final InputStream in;
  private final XMLStreamReader reader;
  private final Xml root;
  private final Xml data;

  /** The ranges that array formulas fill, in which only the first cell has the formula. */
  private final List<CellRange> arrays = new ArrayList<>();

  private long number;
  private boolean ended;

  OldSheet(Parts parts, String part) throws IOException {
    this.parts = parts;
    this.part = part;
    this.in = parts.open(part);
    try {
      this.reader = Xml.reader(in);
      this.root = Xml.tagAt(reader);
      while (reader.nextTag() == XMLStreamConstants.START_ELEMENT
          && !Xml.tagAt(reader).is("sheetData")) {
        root.children.add(Xml.read(reader));
      }
      if (!reader.isStartElement()) {
        throw new XMLStreamException("the sheet has no sheetData");
      }
      this.data = Xml.tagAt(reader);
    } catch (XMLStreamException e) {
      in.close();
      throw Parts.damaged(part, e);
    }
  }

  /** A search for the start of an {@code f} tag is many times quicker than a parse. */
  static boolean mayHaveFormulas(Parts parts, String part) throws IOException {
    try (InputStream in = parts.open(part)) {
      byte[] block = new byte[1 << 16];
      int before = 0;
      boolean named = false;
      for (int count = in.read(block); count > 0; count = in.read(block)) {
        for (int at = 0; at < count; before = block[at++]) {
          if ((named && (block[at] == '>' || block[at] <= ' ')) || block[at] == 0) {
            return true;
          }
          named = block[at] == 'f' && (before == '<' || before == ':');
        }
      }
      return false;
    }
  }

  static CellRange range(String reference) {
    CellRange range = CellRange.parse(reference);
    if (range == null) {
      throw ReadException.fault(
          "it has " + ReadException.quote(reference) + " where a cell or range belongs",
          "Open the workbook in Excel and save it again");
    }
    return range.corner()
        ? new CellRange(
            range.firstRow(), range.firstRow(), range.firstColumn(), range.firstColumn(), false)
        : range;
  }

  static boolean contains(CellRange range, long row, int column) {
    return row >= range.firstRow()
        && row <= range.lastRow()
        && column >= range.firstColumn()
        && column <= range.lastColumn();
  }

  static int columnOf(Xml cell) {
    return range(cell.get("r")).firstColumn();
  }

  static long numberOf(Xml row) {
    return NumberUtils.toLong(row.get("r"));
  }

  /** The elements before the rows. */
  Xml head() {
    return root;
  }

  /** Null after the last. */
  @Nullable Xml nextRow() {
    try {
      ended = ended || reader.nextTag() == XMLStreamConstants.END_ELEMENT;
      if (ended) {
        return null;
      }
      Xml row = Xml.read(reader);
      number = NumberUtils.toLong(row.get("r"), number + 1);
      arrays.removeIf(array -> array.lastRow() < number);
      int column = -1;
      for (Xml cell : row.all("c")) {
        column = cell.get("r").isEmpty() ? column + 1 : columnOf(cell);
        forgetResult(cell.set("r", Places.address(number, column)), column);
      }
      return row.set("r", number).set("spans", null);
    } catch (XMLStreamException e) {
      throw Parts.damaged(part, e);
    }
  }

  private void forgetResult(Xml cell, int column) {
    Xml formula = cell.first("f");
    if (formula != null && formula.get("t").equals("array")) {
      arrays.add(range(formula.get("ref")));
    }
    if (formula != null || arrays.stream().anyMatch(array -> contains(array, number, column))) {
      cell.set("t", null)
          .set("vm", null)
          .children
          .removeIf(child -> child.is("v") || child.is("is"));
    }
  }

  /**
   * Ends the part, whose rows have been appended to the draft.
   *
   * @param size the sheet's new range; null if it is the same
   * @param change is shown each element that follows the rows
   */
  void finish(@Nullable String size, Consumer<Xml> change) throws IOException {
    parts.draft().append(data.endTag());
    try {
      while (reader.nextTag() == XMLStreamConstants.START_ELEMENT) {
        Xml element = Xml.read(reader);
        change.accept(element);
        boolean emptied = element.is("hyperlinks") && element.children.isEmpty();
        parts.draft().append(emptied ? "" : element.toString());
      }
    } catch (XMLStreamException e) {
      throw Parts.damaged(part, e);
    }
    parts.draft().append(root.endTag());
    if (size != null) {
      root.child("dimension", "sheetPr").set("ref", size);
    }
    String before = root.children.stream().map(Xml::toString).collect(Collectors.joining());
    // The new cells have no prefix.
    data.set("xmlns", data.prefix().isEmpty() ? null : Book.NAMESPACE);
    parts.put(
        parts.draft().endPart(part, Xml.DECLARATION + root.startTag() + before + data.startTag()));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
