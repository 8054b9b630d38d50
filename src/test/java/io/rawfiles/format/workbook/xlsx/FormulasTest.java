package io.rawfiles.format.workbook.xlsx;

import static io.rawfiles.testing.Cursors.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.excel.OpenedPackage;
import io.rawfiles.model.ReadListener;
import io.rawfiles.testing.WorkbookFile;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulasTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUM(B2:B9)                      | true
          +SUM($B$2:$B$9)/8               | true
          SUM(B2,B5:B9)                   | true
          SUBTOTAL(109,B2:B9)             | true
          SUBTOTAL(109,Table12[Qty 2024]) | true
          SUM(B10:E10)                    | false
          SUM(B$2:B10)                    | false
          SUM(B11:B99999999999999999999)  | true
          SUM(B12,B20)                    | true
          SUM(B13:B20)                    | false
          SUM(B9:B11)                     | false
          SUM(B10:B20)                    | false
          SUM(B2:B9)+A10                  | false
          SUM(Other!B2:B9)                | false
          SUM(T[[#This Row],[a]:[b]])     | false
          SUM(1,2)                        | false
          SUMIF(B2:B9,1)                  | false
          B2+B3                           | false
          """)
  void knowsASumOfTheCellsAboveOrJustBelow(String formula, boolean sum) throws IOException {
    // Single quotes keep a cell from the hot loop.
    for (String cell : List.of("<c r=\"F10\">", "<c r='F10'>")) {
      WorkbookFile file =
          sheet("<row r=\"10\">" + cell + "<f>" + formula + "</f><v>1</v></c></row>");
      assertThat(file.rowNumbers(row -> row.sums() == (sum ? 1 : 0))).containsExactly(10L);
    }
  }

  @Test
  void aSharedSumCountsInEachOfItsCells() throws IOException {
    String rows =
        """
        <row r="2"><c><f t="shared" ref="A2:A4" si="0">SUM(B2:C2)</f><v>1</v></c></row>\
        <row r="3"><c><f t="shared" si="0"/><v>1</v></c>\
        <c><f t="shared" ref="B3:C4" si="1">SUM(B1:B2)</f><v>1</v></c>\
        <c><f t="shared" si="1"/><v>1</v></c></row>\
        <row r="4"><c><f t="shared" si="0"/><v>1</v></c><c><f t="shared" si="1"/><v>1</v></c>\
        <c><f t="shared" si="1"></f><v>1</v></c></row>\
        """;
    assertThat(sheet(rows).rowNumbers(row -> row.sums() == 2)).containsExactly(3L, 4L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<c><f>A2</f></c>", "<c><f>A2</f><v/></c>", "<c t='str'><f>A2</f></c>"})
  void aFormulaWithoutAResultIsAFaultOrNull(String cell) throws IOException {
    WorkbookFile file = sheet("<row><c><v>1</v></c>" + cell + "</row>");
    assertThatThrownBy(file::rows).hasMessageContainingAll("B1", "missingFormulaResults=null");
    assertThat(file.withNullForMissingResults().rows()).containsExactly(row("1"));
    assertThat(file.listener().total(ReadListener.Count.FORMULAS_WITHOUT_RESULT)).isOne();
  }

  @Test
  void emptyTextIsAResult() throws IOException {
    assertThat(sheet("<row><c t=\"str\"><f>A2</f><v></v></c></row>").rows()).isEmpty();
  }

  @Test
  void aFormulaOutsideTheRangeNeedsNoResult() throws IOException {
    WorkbookFile file = sheet("<row><c><v>1</v></c></row><row><c><f>A1</f></c></row>");
    assertThat(OpenedPackage.firstRow(file.content())).containsExactly(row("1"));
  }

  @Test
  void zerosThatWaitForACalculationAreNoResults() throws IOException {
    WorkbookFile file = zeroAnd("0", "1");
    assertThatThrownBy(file::rows).hasMessageContainingAll("B1", "missingFormulaResults=null");
    assertThat(file.withNullForMissingResults().rows()).containsExactly(row("0"), row("5"));
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "7, 1"})
  void otherZerosAreResults(String second, String calculateOnLoad) throws IOException {
    assertThat(zeroAnd(second, calculateOnLoad).rows())
        .containsExactly(row("0", "0"), row("5", second));
  }

  private static WorkbookFile zeroAnd(String second, String calculateOnLoad) {
    String row = "<row><c><v>%s</v></c><c><f>A1*2</f><v>%s</v></c></row>";
    String book = "<sheets><sheet r:id='rId1'/></sheets><calcPr fullCalcOnLoad='%s'/>";
    return OpenedPackage.file(
        zip(row.formatted(0, 0) + row.formatted(5, second))
            .with(
                "xl/workbook.xml", XlsxFixture.part("workbook", book.formatted(calculateOnLoad))));
  }

  private static WorkbookFile sheet(String rows) {
    return OpenedPackage.file(zip(rows));
  }

  private static ZipFixture zip(String rows) {
    return new XlsxFixture().sheetXml("S", "visible", "<sheetData>" + rows + "</sheetData>").zip();
  }
}
