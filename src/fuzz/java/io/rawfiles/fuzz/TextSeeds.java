package io.rawfiles.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Files of the formats that are text. */
final class TextSeeds {
  private static final String TYPED =
      """
      a,b,c,d,e,f,g,h,i,j,k,l
      true,1,-2,+3,40000000000,1.5e3,NaN,12.50,2024-01-05,2024-01-05T13:45:00.123+09:00,2024-01-05 13:45,x
      "1.234,5",05.01.2024,5 Jan 2024 13:45:00,NA, 7 ,"",,1E-2,-0.0,Infinity,FALSE,1,extra
      """;

  private static final String TITLED =
      "Report\r\n\r\nName;name;;Größe\r\n\"a\"\"\r\nb\" ;1;2;3\r\n#sum;4\r\n";

  private static final String HTML =
      """
      <!DOCTYPE html><html><head><meta charset="utf-8"><style>td{}</style></head><body><table>
      <thead><tr><th>a<th colspan=2>b&nbsp;&#233;</thead><tfoot><tr><td>sum</tfoot>
      <tr><td rowspan="2" x:num="0.256">26%<td><p>x<br>y</p><pre> z </pre><!-- note -->
      <tr><td><table><tr><td><b>inner</table></td></tr></table></body></html>\
      """;

  private static final String XML =
      """
      <?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
      <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" \
      xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
      <ExcelWorkbook><Date1904/></ExcelWorkbook><Styles><Style ss:ID="d">\
      <NumberFormat ss:Format="yyyy-mm-dd hh:mm"/></Style><Style ss:ID="e" ss:Parent="d"/></Styles>
      <Names><NamedRange ss:Name="Block" ss:RefersTo="=S!R1C1:R3C2"/></Names>
      <Worksheet ss:Name="S"><Table><Column ss:Index="2" ss:Span="1" ss:StyleID="e"/>
      <Row><Cell><Data ss:Type="String">a&amp;<B>b</B></Data></Cell>\
      <Cell><Data ss:Type="Boolean">1</Data></Cell></Row>
      <Row ss:Index="3" ss:Span="1"><Cell ss:MergeDown="1" ss:MergeAcross="0">\
      <Data ss:Type="Number">4.1</Data></Cell><Cell ss:Index="2" ss:Formula="=1">\
      <Data ss:Type="DateTime">2024-01-05T13:45:00.000</Data></Cell></Row></Table>
      <WorksheetOptions><Visible>SheetVisible</Visible></WorksheetOptions></Worksheet></Workbook>\
      """;

  private static final String MHTML =
      """
      MIME-Version: 1.0
      Content-Type: multipart/related; boundary="b"

      --b
      Content-Type: text/html; charset=utf-8
      Content-Transfer-Encoding: quoted-printable

      <x:ExcelWorksheets><x:ExcelWorksheet><x:Name>S=C3=A9</x:Name><x:WorksheetSource HRef=3D"s"/>=
      </x:ExcelWorksheet></x:ExcelWorksheets>
      --b
      Content-Location: file:///s
      Content-Type: text/html
      Content-Transfer-Encoding: base64

      PHRhYmxlPjx0cj48dGQ+YTx0cj48dGQ+MTwvdGFibGU+
      --b--
      """;

  private TextSeeds() {}

  static List<byte[]> aligned() {
    return Stream.of(
            "Stock\n\n"
                + "Item    In  Out\n"
                + "------  --  ---\n"
                + "Bär     14    3\n"
                + "Lamp          9\n\n"
                + "(2 rows)\n",
            "Item    In\r\nBär     14\r\n\fLamp     9",
            "+--+----+\n| a| b  |\n+--+----+\n| x|1|2 |\n| y|3\n4 |\n+--+----+\n",
            "| a | b |\n|---|:-:|\n| x \\| y | 1 |\n")
        .map(text -> text.getBytes(StandardCharsets.UTF_8))
        .toList();
  }

  static List<byte[]> delimited() {
    return List.of(
        TYPED.getBytes(UTF_8),
        TITLED.getBytes(UTF_8),
        TITLED.getBytes(UTF_16),
        "a\tb\r\n=\"01\"\t\"x\n\t\"\r\n\\\t\0\0\n1\032".getBytes(UTF_8),
        "\uFEFFsep=|\nx|y\r'1\\''||2\n".getBytes(UTF_8),
        "Sales\t\tCost\nq1\tq2\tq1\n \n1\t2\t3".getBytes(UTF_8));
  }

  static List<byte[]> archives() {
    String page = "MIME-Version: 1.0\nContent-Type: text/html; charset=euc-kr\n\n" + HTML;
    return List.of(MHTML.getBytes(UTF_8), page.getBytes(UTF_8));
  }

  static List<byte[]> markup() {
    return List.of(
        HTML.getBytes(UTF_8), XML.getBytes(UTF_8), "<table><tr><td>é</table>".getBytes(UTF_16));
  }
}
