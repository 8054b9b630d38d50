package io.rawfiles.write.book;

import io.rawfiles.model.Places;
import io.rawfiles.model.file.TableMark;
import java.io.IOException;
import java.util.stream.IntStream;

/** A sheet that holds only the table, with a frozen header, a filter and fitting widths. */
public final class NewSheet implements RowTarget {
  /** A table of up to this many digits' width is still legible on one page's width. */
  private static final int WIDEST_PAGE = 160;

  private static final String FROZEN_HEADER =
      """
      <sheetViews><sheetView workbookViewId="0">\
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>\
      </sheetView></sheetViews>\
      """;

  private final Book book;
  private final String name;
  private final int width;
  private final boolean header;
  private long rows;

  public NewSheet(Book book, String name, int width, boolean header) {
    this.book = book;
    this.name = name;
    this.width = width;
    this.header = header;
  }

  @Override
  public String sheetName() {
    return name;
  }

  @Override
  public boolean takesHeader() {
    return header;
  }

  @Override
  public int[] columns() {
    return IntStream.range(0, width).toArray();
  }

  @Override
  public int[] nextStyles() {
    return new int[width];
  }

  @Override
  public long startRow() throws IOException {
    book.draft().append("<row r=\"" + ++rows + "\">");
    return rows;
  }

  @Override
  public void endRow() throws IOException {
    book.draft().append("</row>");
  }

  @Override
  public void finish(int[] widths) throws IOException {
    String range = "A1:" + Places.address(Math.max(1, rows), width - 1);
    boolean onePageWide = IntStream.of(widths).sum() <= WIDEST_PAGE;
    StringBuilder head = new StringBuilder(Xml.DECLARATION);
    head.append("<worksheet xmlns=\"" + Book.NAMESPACE + "\">")
        .append(onePageWide ? "<sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr>" : "")
        .append("<dimension ref=\"" + range + "\"/>")
        .append(header ? FROZEN_HEADER : "")
        .append("<cols>");
    for (int column = 1; column <= widths.length; column++) {
      head.append(
          "<col min=\"%s\" max=\"%s\" width=\"%s\" customWidth=\"1\"/>"
              .formatted(column, column, widths[column - 1]));
    }
    book.draft()
        .append(
            "</sheetData>"
                + (header ? "<autoFilter ref=\"" + range + "\"/>" : "")
                + (onePageWide ? "<pageSetup fitToHeight=\"0\"/>" : "")
                + "</worksheet>");
    book.parts.put(book.draft().endPart(book.addSheet(name), head + "</cols><sheetData>"));
    String absolute = range.replaceAll("[A-Z]+|\\d+", "\\$$0");
    if (header) {
      book.define("_xlnm._FilterDatabase", name, absolute);
    }
    if (rows > 0) {
      book.define(TableMark.name(header), name, absolute);
    }
  }
}
