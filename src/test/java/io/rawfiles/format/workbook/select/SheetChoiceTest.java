package io.rawfiles.format.workbook.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.WrittenCell;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.options.WorkbookOptions.Sheets;
import io.rawfiles.options.address.DataAddress;
import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetChoiceTest {
  private final FakeWorkbook workbook =
      new FakeWorkbook("xlsx", ".Setup", "Data", "Q1", "Q2", "Bob's Sheet ", "1", "Hi!")
          .table("Table1", "'Q1'!$B$3:$D$9", 1)
          .table("Plain", "Data!A1:B5", 0)
          .name("Block", null, "'Bob''s Sheet '!$B$3:$F$35")
          .name("Block", "Q2", "'Q2'!$A$1:$A$2")
          .name("One", null, "=Data!$C$2")
          .name("Columns", null, "Data!$B:$C")
          .name("TAX2024", null, "Data!$A$1:$B$2")
          .name("Local", "Q1", "'Q1'!$A$5:$B$6")
          .name("_xlnm.Print_Area", "Q1", "'Q1'!$A$1:$B$2")
          .name("_xlnm.Print_Area", "Q2", "'Q2'!$A$1:$C$3")
          .name("Union", null, "Data!$A$1:$A$2,Data!$C$1:$C$2")
          .name("Lost", null, "Data!#REF!")
          .name("Elsewhere", null, "[1]Data!$A$1");

  /** Expected: each selection as sheet:first row-last row:first column-last column. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          | | false | Data:0-:0-
          | "" | false | Data:0-:0-
          Setup | | false | Setup:0-:0-
          bob's sheet | | false | Bob's Sheet :0-:0-
          * | | true | Data:0-:0- Q1:0-:0- Q2:0-:0- Bob's Sheet :0-:0- 1:0-:0- Hi!:0-:0-
          Q\\d | B2 | true | Q1:2-:1- Q2:2-:1-
          Data | Q1 | false | Data:1-:16-
          data | Data!B2 | false | Data:2-:1-
          | B3 | false | Data:3-:1-
          | b3:f35 | false | Data:3-35:1-5
          | $B$3:$F$35 | true | Data:3-35:1-5
          | B3:B3 | false | Data:3-3:1-1
          | A:D | false | Data:0-:0-3
          | 3:10 | false | Data:3-10:0-
          | A1:XFD1048576 | false | Data:1-1048576:0-16383
          | Q2 | false | Q2:0-:0-
          | Q3 | false | Data:3-:16-
          | Hi! | false | Hi!:0-:0-
          | Hi!!B2 | false | Hi!:2-:1-
          | 'Q1' | false | Q1:0-:0-
          | 'Bob''s Sheet '!B3 | false | Bob's Sheet :3-:1-
          | Bob's Sheet!B3 | false | Bob's Sheet :3-:1-
          | 0!A1 | false | Setup:1-:0-
          | 1!A1 | false | 1:1-:0-
          | Q[12] | true | Q1:0-:0- Q2:0-:0-
          | 'Q.*'!A2:B3 | true | Q1:2-3:0-1 Q2:2-3:0-1
          | Table1 | false | Q1:3-8:1-3
          | table1[#all] | true | Q1:3-9:1-3
          | Table1[#Data] | false | Q1:4-8:1-3
          | Table1[#Headers] | false | Q1:3-3:1-3
          | Table1[#Totals] | false | Q1:9-9:1-3
          | Table1[[#Headers], [#Data]] | false | Q1:3-8:1-3
          | Table1[[#Data],[#Totals]] | false | Q1:4-9:1-3
          | Q1!Table1[#All] | false | Q1:3-9:1-3
          | Block | false | Bob's Sheet :3-35:1-5
          | Q2!Block | false | Q2:1-2:0-0
          Q2 | Block | false | Q2:1-2:0-0
          | One | false | Data:2-2:2-2
          | Columns | false | Data:0-:1-2
          | TAX2024 | false | Data:1-2:0-1
          | Local | false | Q1:5-6:0-1
          * | Print_Area | false | Q1:1-2:0-1 Q2:1-3:0-2
          """)
  void selects(String sheetName, String address, boolean regex, String expected)
      throws IOException {
    assertThat(select(workbook, new Sheets(sheetName, address, regex))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Costs | | the sheets are 'Setup' (hidden), 'Data', 'Q1'
          | Costs!A1 | no sheet matches 'Costs'
          | 7!A1 | no sheet matches '7'
          | Costs | the names include 'Table1'
          | A0 | matches no sheet, cell, table or defined name
          | XFE1 | matches no sheet, cell, table or defined name
          | A1048577 | matches no sheet, cell, table or defined name
          Data | Table1 | matches no sheet, cell, table or defined name
          Data | Q1!A1 | only one of them
          | Plain[#Totals] | has none of the rows
          | Print_Area | several sheets define
          | Union | not one block
          | Lost | not one block
          | Elsewhere | not one block
          """)
  void refusesWhatMatchesNothing(String sheetName, String address, String message) {
    assertThatThrownBy(() -> select(workbook, new Sheets(sheetName, address, false)))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          | F35:B3 | false
          | F35:B3 | true
          | B35:F3 | false
          | D:A | false
          | 10:3 | false
          | 0:3 | false
          | A1:B | false
          | A:3 | false
          | A1: | false
          | Data!A1:XFE2 | false
          | A1:B2,D1:E2 | false
          | 'Data!A1 | false
          | Table1[City] | false
          | " " | false
          | '(Q'!A1 | true
          | (Q | true
          (Q | | true
          """)
  void refusesMalformedOptionsWithoutAFile(String sheetName, String address, boolean regex) {
    assertThatThrownBy(() -> DataAddress.check(sheetName, address, regex))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(sheetName == null ? "dataAddress" : "sheetName");
  }

  @Test
  void anyTextThatCouldNameASheetPassesTheCheck() {
    assertThatCode(() -> DataAddress.check(null, "P&L (2024), final!", false))
        .doesNotThrowAnyException();
  }

  @Test
  void theOtherVisibleSheetsAreLeftToChooseFrom() throws IOException {
    WorkbookInput input = WrittenCell.input(WorkbookOptions.DEFAULT.cells());
    WorkbookDocument document = workbook.open(input);
    assertThat(document.selections()).isEqualTo(document.selections());
    assertThat(document.unchosen().sheets())
        .extracting(Sheet::name)
        .contains("Q1", "Q2")
        .doesNotContain("Setup");
  }

  @ParameterizedTest
  @CsvSource({
    "xlsx, .One, .Two, , no sheet is visible",
    "xlsx, 'Sales ', ' Sales', sales, could be any of"
  })
  void anUnclearChoiceNamesSheetName(
      String format, String first, String second, String sheetName, String message) {
    FakeWorkbook unclear = new FakeWorkbook(format, first, second);
    assertThatThrownBy(() -> select(unclear, new Sheets(sheetName, null, false)))
        .hasMessageContainingAll(message, "sheetName");
  }

  private static String select(FakeWorkbook workbook, Sheets sheets) throws IOException {
    WorkbookInput input = WrittenCell.input(sheets, WorkbookOptions.DEFAULT.cells());
    return workbook.open(input).selections().stream()
        .map(SheetChoiceTest::describe)
        .collect(Collectors.joining(" "));
  }

  private static String describe(Selection part) {
    Object lastRow = part.lastRow() == Long.MAX_VALUE ? "" : part.lastRow();
    Object lastColumn = part.lastColumn() == Integer.MAX_VALUE ? "" : part.lastColumn();
    return "%s:%s-%s:%s-%s"
        .formatted(part.sheetName(), part.firstRow(), lastRow, part.firstColumn(), lastColumn);
  }
}
