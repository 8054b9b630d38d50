package io.rawfiles.format.workbook.mhtml;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.html.HtmlWorkbook;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The tables of an archive's pages. Excel's root page names the sheets and the page of each; any
 * other archive is read as its root page alone, since the rest are that page's frames.
 */
final class MhtmlWorkbook implements Workbook {
  private record PageTable(Page page, Sheet inPage) {}

  private final WorkbookInput input;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<PageTable> tables = new ArrayList<>();
  private final HeapBudget budget = new HeapBudget("sheets");
  private final boolean listedByExcel;
  private @Nullable Page openPage;
  private @Nullable HtmlWorkbook html;

  MhtmlWorkbook(WorkbookInput input, List<Page> pages) throws IOException {
    this.input = input;
    if (pages.isEmpty()) {
      throw ReadException.notATable("an MHTML web archive without a page");
    }
    List<Page> unused = new ArrayList<>(pages);
    Page first = unused.remove(0);
    String index =
        StringUtils.substringBetween(first.start(), "<x:ExcelWorksheets>", "</x:ExcelWorksheets>");
    Elements listed =
        Jsoup.parse(StringUtils.defaultString(index), Parser.xmlParser())
            .select("x|ExcelWorksheet");
    listedByExcel = !listed.select("x|WorksheetSource").isEmpty();
    if (!listedByExcel) {
      add(first, listed.size() == 1 ? nameOf(listed.get(0)) : "", true);
      return;
    }
    for (Element sheet : listed) {
      String source = sheet.select("x|WorksheetSource").attr("HRef");
      Page page =
          Page.take(unused, source, "the page of sheet " + ReadException.quote(nameOf(sheet)));
      String visibility = StringUtils.substringBetween(sheet + page.start(), "<x:Visible>", "<");
      add(page, nameOf(sheet), visibility == null || !visibility.contains("Hidden"));
    }
  }

  private static String nameOf(Element sheet) {
    Element name = sheet.selectFirst("x|Name");
    return name == null ? "" : name.wholeText();
  }

  private void add(Page page, String name, boolean visible) throws IOException {
    for (Sheet table : open(page).sheets()) {
      String numbered = table.index() == 0 ? name : name + " (" + (table.index() + 1) + ")";
      budget.spend(numbered);
      tables.add(new PageTable(page, table));
      sheets.add(
          new Sheet(sheets.size(), name.isEmpty() ? "Table" + tables.size() : numbered, visible));
    }
  }

  private HtmlWorkbook open(Page page) throws IOException {
    if (html == null || !page.equals(openPage)) {
      close();
      html =
          new HtmlWorkbook(
              new WorkbookInput(page, input.options(), input.listener(), input.wanted()),
              page.charset());
      openPage = page;
    }
    return html;
  }

  @Override
  public String format() {
    return "mhtml";
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public boolean firstSheetLeads() {
    return listedByExcel;
  }

  @Override
  public RowCursor rows(Sheet sheet) throws IOException {
    PageTable table = tables.get(sheet.index());
    return open(table.page()).rows(table.inPage());
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException {
    PageTable table = tables.get(sheet.index());
    return open(table.page()).mergedRanges(table.inPage());
  }

  @Override
  public List<NamedRange> namedRanges() {
    return List.of();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(html);
  }
}
