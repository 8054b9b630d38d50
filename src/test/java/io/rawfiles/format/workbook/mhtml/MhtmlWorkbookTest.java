package io.rawfiles.format.workbook.mhtml;

import static io.rawfiles.testing.Cursors.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.testing.WorkbookFile;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MhtmlWorkbookTest {
  private static final String EXCEL =
      """
      MIME-Version: 1.0
      X-Document-Type: Workbook
      Content-Type: multipart/related;
      \tboundary="--=_Next"

      This document is a Single File Web Page.

      ----=_Next
      Content-Location: file:///C:/1/Book.htm
      Content-Transfer-Encoding: quoted-printable
      Content-Type: text/html; charset="us-ascii"

      <html><head><!--[if gte mso 9]><xml><x:ExcelWorkbook><x:ExcelWorksheets>
      <x:ExcelWorksheet><x:Name>R&amp;D</x:Name>
      <x:WorksheetSource HRef=3D"Book_files/sheet001.htm"/></x:ExcelWorksheet>
      <x:ExcelWorksheet><x:Name>Old</x:Name><x:WorksheetSource HRef=3D"cid:two"/>
      </x:ExcelWorksheet></x:ExcelWorksheets></x:ExcelWorkbook></xml><![endif]--></head>
      <frameset><frame src=3D"Book_files/tabstrip.htm"></frameset></html>
      ----=_Next
      Content-Location: file:///C:/1/Book_files/tabstrip.htm
      Content-Type: text/html

      <table><tr><td>R&amp;D</td><td>Old</td></tr></table>
      ----=_Next
      Content-ID: <two>
      Content-Type: text/html

      <html><head><!--<x:Visible>SheetHidden</x:Visible>--></head><table><tr><td>b</table></html>
      ----=_Next
      Content-Location: file:///C:/1/Book_files/sheet001.htm
      Content-Transfer-Encoding: quoted-printable
      Content-Type: text/html; charset="utf-8"

      <table><tr><td colspan=3D2>=EC=84=
      =9C</td><td class="x">a</td></tr></table>
      ----=_Next--
      """
          .replace("\n", "\r\n");

  private static WorkbookFile file(String text) {
    return new WorkbookFile(
        text.getBytes(ISO_8859_1), input -> new MhtmlFormat().workbook(input, null));
  }

  private static String onePage(String type, String base64) {
    return "\nMIME-Version: 1.0\nContent-Transfer-Encoding: base64\nContent-Type: text/html%s\n\n%s"
        .formatted(type, base64);
  }

  @Test
  void theSheetsAreThePagesThatExcelLists() throws IOException {
    file(EXCEL)
        .ask(
            workbook -> {
              assertThat(workbook.sheets())
                  .containsExactly(new Sheet(0, "R&D", true), new Sheet(1, "Old", false));
              assertThat(WorkbookFile.rows(workbook, 0)).containsExactly(row("서", null, "a"));
              return assertThat(WorkbookFile.rows(workbook, 1)).containsExactly(row("b"));
            });
    assertThat(file(EXCEL).mergedRanges()).containsExactly("A1:B1");
  }

  @ParameterizedTest
  @CsvSource({
    "; charset=ks_c_5601-1987, <meta charset=utf-8>, MS949",
    "; charset=unicode, \uFEFF, UTF-16LE",
    "'', <meta charset=euc-kr>, MS949",
    "; charset=unheard-of, '', UTF-8"
  })
  void theCharsetIsThePartsOrElseThePages(String type, String start, String charset)
      throws IOException {
    byte[] page = (start + "<table><tr><td>똠</table>").getBytes(charset);
    assertThat(file(onePage(type, Base64.getMimeEncoder().encodeToString(page))).rows())
        .containsExactly(row("똠"));
  }

  @Test
  void onlyAWorkbookHasAFirstSheetThatLeads() throws IOException {
    String page = Base64.getEncoder().encodeToString("<table></table>".getBytes(ISO_8859_1));
    assertThat(file(EXCEL).ask(Workbook::firstSheetLeads)).isTrue();
    assertThat(file(onePage("", page)).ask(Workbook::firstSheetLeads)).isFalse();
  }

  @Test
  void aPageIsKnownByItsIdBesideItsAddress() throws IOException {
    String both = EXCEL.replace("<two>\r\n", "<two>\r\nContent-Location: old.htm\r\n");

    assertThat(file(both).<List<List<String>>>ask(workbook -> WorkbookFile.rows(workbook, 1)))
        .containsExactly(row("b"));
  }

  @Test
  void theRootIsThePageThatStartNames() throws IOException {
    String pages = page("frame") + page("root");

    assertThat(archive("", pages).rows()).containsExactly(row("frame"));
    assertThat(archive("; start=\"<root>\"", pages).rows()).containsExactly(row("root"));
    assertThatThrownBy(archive("; start=gone", pages)::rows).hasMessageContaining("is missing");
  }

  @Test
  void onlyPagesAreCounted() throws IOException {
    String image = "--B\nContent-Type: image/png\n\n" + "\0".repeat(60) + "x\n";

    assertThat(archive("", page("a") + image.repeat(20_000)).rows()).containsExactly(row("a"));
    assertUnsupported(archive("", page("a").repeat(4097)), "more pages");
  }

  @Test
  void aLongLineIsReadOrRefusedButNotHeld() throws IOException {
    String spaces = " ".repeat(3 << 20);
    String encoded =
        "--B\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n";

    assertThat(archive("", spaces + "\n" + page("a") + "--B\n\n" + spaces + "\n").rows())
        .containsExactly(row("a"));
    assertUnsupported(archive("", encoded + spaces + "\n"), "2 MiB");
    assertUnsupported(archive("", "--B\nX: " + spaces + "\n"), "2 MiB");
  }

  @Test
  void noHoleGoesUnseen() throws IOException {
    String pages = page("root") + page("frame");
    for (int at = 0; at + 8 <= pages.length(); at++) {
      String damaged = pages.substring(0, at) + "\0".repeat(8) + pages.substring(at + 8);
      assertThatThrownBy(archive("", damaged)::rows, "at %d", at).isInstanceOf(ReadException.class);
    }
    assertThat(file(EXCEL + "\0".repeat(600)).rows()).hasSize(1);
  }

  private static void assertUnsupported(WorkbookFile file, String words) {
    assertThatThrownBy(file::rows)
        .hasMessageContainingAll(words, "supported")
        .hasFieldOrPropertyWithValue("kind", ReadException.Kind.FAULT);
  }

  private static String page(String id) {
    return "--B\nContent-Type: text/html\nContent-ID: <%1$s>\n\n<table><tr><td>%1$s</table>\n"
        .formatted(id);
  }

  private static WorkbookFile archive(String parameters, String parts) {
    return file(
        "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=B%s\n\n%s--B--\n"
            .formatted(parameters, parts));
  }

  @Test
  void whatLosesContentIsRefused() {
    assertThatThrownBy(file(EXCEL.replace("----=_Next--", ""))::rows)
        .hasMessageContaining("cut off");
    assertThatThrownBy(file(EXCEL.replace("<two>", "<three>"))::rows)
        .hasMessageContaining("the page of sheet 'Old' is missing");
    assertThatThrownBy(file(onePage("", "PHRh\0\0\0\0YmxlPg=="))::rows)
        .hasMessageContaining("base64");
  }
}
