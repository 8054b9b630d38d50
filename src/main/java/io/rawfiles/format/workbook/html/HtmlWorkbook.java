package io.rawfiles.format.workbook.html;

import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.html.RowElements.TableRow;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A page whose tables are sheets, except those that only hold other tables. Opening passes over the
 * whole file, to find the sheets and to see that it is not cut off, unless {@link
 * WorkbookInput#needsNoSheetAfter} lets it stop.
 */
public final class HtmlWorkbook implements Workbook {

  private final WorkbookInput input;
  private final Charset charset;
  private final CellWriter cells;
  private final int[] tableOfSheet;
  private @Nullable RowElements rowsPass;
  private @Nullable RowElements mergesPass;

  /** The encoding, if given, replaces the charset that the page states. */
  public HtmlWorkbook(WorkbookInput input, @Nullable Charset encoding) throws IOException {
    charset = HtmlText.charset(input.source().head(), encoding);

    this.input = input;
    cells = new CellWriter(input, false);
    tableOfSheet = findTables();
  }

  @Override
  public String format() {
    return "html";
  }

  @Override
  public List<Sheet> sheets() {
    return IntStream.range(0, tableOfSheet.length)
        .mapToObj(index -> new Sheet(index, nameOf(index), true))
        .toList();
  }

  /** A page's first table is as likely to be its heading or layout as its data. */
  @Override
  public boolean firstSheetLeads() {
    return false;
  }

  @Override
  public RowCursor rows(Sheet sheet) throws IOException {
    rowsPass = passAt(sheet, rowsPass);
    return new HtmlTableRows(rowsPass, cells, input.options(), null);
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException {
    MergedRanges ranges = new MergedRanges();
    mergesPass = passAt(sheet, mergesPass);
    RowCursor rows =
        new HtmlTableRows(mergesPass, new CellWriter(input, false), input.options(), ranges);
    while (rows.next() != null) {
      // Laying out the rows collects the ranges.
    }
    return ranges.list();
  }

  @Override
  public List<NamedRange> namedRanges() {
    return List.of();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(rowsPass, mergesPass);
  }

  /** Tables that are read in order share one pass over the file. */
  private RowElements passAt(Sheet sheet, @Nullable RowElements earlier) throws IOException {
    RowElements pass = earlier;
    while (pass == null || !pass.moveTo(tableOfSheet[sheet.index()])) {
      IOUtils.close(pass);
      pass = newPass();
    }
    return pass;
  }

  private RowElements newPass() throws IOException {
    return new RowElements(new HtmlText(input.stream(), charset, input.options().limits()));
  }

  private int[] findTables() throws IOException {
    BitSet withText = new BitSet();
    int table = -1;
    int rowsInTable = 0;
    try (RowElements rows = newPass()) {
      for (TableRow row = rows.next(); row != null; row = rows.next()) {
        if (!withText.get(row.table()) && hasText(row.element())) {
          withText.set(row.table());
        }
        int wide = row.element().childrenSize() > 1 ? 1 : 0;
        rowsInTable = (row.table() == table ? rowsInTable : 0) + wide;
        table = row.table();
        // A table around this one may yet turn out to be a sheet, and come before it.
        if (rowsInTable == WorkbookInput.LONG_SHEET && withText.get(table) && !row.isNested()) {
          int index = withText.get(0, table).cardinality();
          if (input.needsNoSheetAfter(nameOf(index), index == 0)) {
            return withText.get(0, table + 1).stream().toArray();
          }
        }
      }
      rows.requireTables();
    }
    // A report with nothing to report is an empty sheet.
    return withText.isEmpty() ? new int[] {0} : withText.stream().toArray();
  }

  private static String nameOf(int sheet) {
    return "Table" + (sheet + 1);
  }

  private static boolean hasText(Element row) {
    return row.children().stream()
        .anyMatch(cell -> HtmlCell.is(cell) && !HtmlCell.text(cell).isEmpty());
  }
}
