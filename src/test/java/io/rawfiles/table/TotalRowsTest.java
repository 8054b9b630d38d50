package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.read.CoreRead;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each setting of totalRows, and dropRows, makes of a table. */
class TotalRowsTest {
  private static final String SHOPS = "shop,sales,returns/Kiel,48213,1207/Ulm,9377,415/";
  private static final String SOUND = SHOPS + "Bonn,20941,866/Total,78531,2488";
  private static final String WITH_MEMO = SHOPS + "of which online,8110,350/Total,57590,1622";
  private static final String PIVOT =
      "area,cost/Fleet,18076/  Fuel,14205/  Tyres,3871/Office,9346/  Rent,8150/  Paper,1196"
          + "/Grand Total,27422";
  private static final String STATES =
      "state,sector,tonnes/North,,53985/,Homes,20115/,Works,33870/South,,43563/,Homes,18402"
          + "/,Works,25161";

  private static List<String> rows(String grid, String... options) {
    return new CoreRead(options).file(grid.replace('/', '\n') + "\n").rows();
  }

  @Test
  void theMessageSaysWhatProvesATotal() {
    assertThatThrownBy(() -> rows(SOUND))
        .hasMessageContainingAll("line 5", "it is the sum of lines 2 to 4 in 2 columns")
        .hasMessageMatching(".*totalRows=drop.*totalRows=keep.*");
  }

  @Test
  void aTotalThatNothingProvesOffersKeepFirst() {
    assertThatThrownBy(() -> rows("city,age/Lyon,41/Oslo,38/Bonn,44/Total,40.9"))
        .hasMessageMatching(".*may be a row of totals.*totalRows=keep.*totalRows=drop.*");
  }

  @Test
  void anUnprovenTotalThatLacksMostValuesOffersLeavingItOutFirst() {
    String grid =
        "item,kind,shop,unit,cost/pen,a,Kiel,box,41/ink,b,Oslo,jar,38/cup,a,Bonn,box,44/Total,,,,7";
    assertThatThrownBy(() -> rows(grid))
        .hasMessageMatching(".*may be a row of totals.*If it is a total.*totalRows=keep.*");
  }

  @Test
  void anUnprovenRowThatOnlyMentionsATotalOffersKeepingItFirst() {
    String grid =
        "item,kind,shop,unit,cost/pen,a,Kiel,box,41/ink,b,Oslo,jar,38/cup,a,Bonn,box,44"
            + "/Transactions Total,,,,200";
    assertThatThrownBy(() -> rows(grid))
        .hasMessageMatching(".*may be a row of totals.*totalRows=keep.*dropRows=.*");
  }

  @Test
  void aTotalWithALabelAsLongAsAParagraphIsFound() {
    String label = "Total of the shops" + " and their branches".repeat(20) + " (see note).";
    assertThat(rows(SOUND.replace("Total", label), "totalRows=check")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "7:35, 8:12, 15:47, 6:05, 9:26, 15:31, 31:18",
    "0:07:35, 0:08:12, 0:15:47, 0:06:05, 0:09:26, 0:15:31, 0:31:18",
    "1 735 kr, 812 kr, 2 547 kr, 605 kr, 926 kr, 1 531 kr, 4 078 kr",
    "Rp 735, Rp 812, Rp 1547, Rp 605, Rp 926, Rp 1531, Rp 3078",
    "735円, 812円, 1547円, 605円, 926円, 1531円, 3078円",
    "7.35kg, 8.12kg, 15.47kg, 6.05kg, 9.26kg, 15.31kg, 30.78kg"
  })
  void durationsAndAmountsWithAUnitAreSummed(ArgumentsAccessor amounts) {
    String grid =
        "team,task,spent/Red,Paint,%s/Red,Sweep,%s/Red Total,,%s/Blue,Paint,%s/Blue,Sweep,%s/Blue Total,,%s/Grand Total,,%s"
            .formatted(amounts.toArray());
    assertThatThrownBy(() -> rows(grid)).hasMessageContaining("it is the sum of lines 2 to 3");
    assertThat(rows(grid, "totalRows=check")).hasSize(4).noneMatch(row -> row.contains("Total"));
  }

  @Test
  void checkShowsDurationsAsTheyAreWritten() {
    assertThatThrownBy(
            () -> rows("task,spent/Paint,17:35/Sweep,8:12/Total,31:00", "totalRows=check"))
        .hasMessageContainingAll("31:00:00", "25:47:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train,leaves,arrives/Fast,08:00,09:00/Slow,09:00,10:00/Late,17:00,19:00/Night,23:00,23:45",
        "item,size/Pen,250 ml/Ink,500 ml/Cup,750 ml/Total Care,1500 ml/Jar,100 ml",
        "plan,term/Short,12 months/Middle,24 months/Long,36 months"
      })
  void roundTimesAndSizesThatAddUpAreRecords(String grid) {
    assertThat(rows(grid, "totalRows=drop")).hasSize(grid.split("/").length - 1);
  }

  @Test
  void aTotalThatHasGoneByIsQuotedAllTheSame() {
    StringBuilder grid = new StringBuilder("area,men,women/Everywhere,%d,%d");
    Random random = new Random(1);
    int[] sums = new int[2];
    for (int row = 0; row < 500; row++) {
      grid.append("/Area ").append(row);
      for (int column = 0; column < 2; column++) {
        int count = random.nextInt(9000);
        sums[column] += count;
        grid.append(',').append(count);
      }
    }
    assertThatThrownBy(() -> rows(grid.toString().formatted(sums[0], sums[1])))
        .hasMessageContainingAll("line 2: 'Everywhere", "lines 3 to 502");
  }

  @Test
  void dropStopsIfTheRecordsAddUpToMoreThanTheTotal() {
    assertThatThrownBy(() -> rows(WITH_MEMO, "totalRows=drop"))
        .hasMessageContainingAll("57590", "65700", "'sales'", "dropRows");
  }

  @Test
  void aRowThatDropRowsNamesIsNoPartOfASum() {
    assertThat(rows(WITH_MEMO, "totalRows=check", "dropRows={\"shop\":\"of which .*\"}"))
        .containsExactly("Kiel|48213|1207", "Ulm|9377|415");
  }

  @Test
  void aDroppedRecordHidesNoTotal() {
    assertThat(rows(PIVOT, "totalRows=drop", "dropRows={\"area\":\" *Fuel\"}"))
        .containsExactly("  Tyres|3871", "  Rent|8150", "  Paper|1196");
  }

  @Test
  void dropRowsTakesANullForTheEmptyTextAndComesBeforeTypes() {
    assertThat(rows("isin,qty/DE1,5/,n.a./FR2,7", "dropRows={\"isin\":\"\"}"))
        .containsExactly("DE1|5", "FR2|7");
    assertThatThrownBy(() -> rows(SOUND, "dropRows={\"shop\":\"(\"}"))
        .hasMessageContaining("dropRows");
    assertThatThrownBy(() -> rows(SOUND, "dropRows={\"shops\":\"x\"}"))
        .hasMessageContaining("dropRows names 'shops'");
  }

  @Test
  void checkHoldsTheRecordsToTheGrandTotal() {
    assertThat(rows(SOUND, "totalRows=check")).hasSize(3);
    assertThatThrownBy(() -> rows(SHOPS + "Total,78531,2488", "totalRows=check"))
        .hasMessageContainingAll("78531", "57590");
    assertThatThrownBy(() -> rows(SHOPS + "Total,57590,2488", "totalRows=check"))
        .hasMessageContainingAll("'returns'", "2488", "1622");
    assertThatThrownBy(() -> rows(SHOPS + "Bonn,20941,866", "totalRows=check"))
        .hasMessageContaining("no grand total");
  }

  @Test
  void aTotalAboveItsRowsIsTheirHeading() {
    assertThat(rows(PIVOT, "totalRows=drop", "headingColumns=[\"group\"]"))
        .containsExactly(
            "  Fuel|14205|Fleet",
            "  Tyres|3871|Fleet",
            "  Rent|8150|Office",
            "  Paper|1196|Office");
  }

  @Test
  void labelsThatOnlyTotalsHaveAreNotLost() {
    assertThatThrownBy(() -> rows(STATES, "totalRows=drop"))
        .hasMessageContaining("fillDown=[\"state\"]");
    assertThat(rows(STATES, "totalRows=drop", "fillDown=[\"state\"]"))
        .containsExactly(
            "North|Homes|20115", "North|Works|33870", "South|Homes|18402", "South|Works|25161");
  }

  @Test
  void salesAreNoTotalOfTheirCostAndTheProfit() {
    String grid =
        "line,2023,2024/Sales,91830,77215/Cost of sales,40117,31908/Gross profit,51713,45307";
    assertThat(rows(grid, "totalRows=drop")).hasSize(3);
  }

  @Test
  void aTotalMayStandInTheColumnBesideItsParts() {
    String grid =
        "line,part,sum/Income,,/Fees,4100,/Sales,9350,/Total Income,,13450/Costs,,/Rent,800,"
            + "/Wages,5200,/Total Costs,,6000";
    assertThat(rows(grid, "totalRows=drop")).hasSize(6).noneMatch(row -> row.startsWith("Total"));
  }

  @Test
  void aBlockThatSumsTheOtherBlocksIsLeftOut() {
    String grid =
        "job,2023,2024/Everyone,,/Nurses,95036,90417/Clerks,30254,35775/Men,,/Nurses,18884,15990"
            + "/Clerks,8634,9035/Women,,/Nurses,76152,74427/Clerks,21620,26740";
    assertThat(rows(grid, "totalRows=drop")).hasSize(7).doesNotContain("Nurses|95036|90417");
  }

  @Test
  void aSaleOfAllThatWasBoughtIsARecord() {
    String grid =
        "day,side,units/2024-01-05,Buy,2.699055/2024-02-05,Buy,2.594594/2024-03-05,Buy,2.601457"
            + "/2024-04-05,Sell,7.895106";
    assertThat(rows(grid)).hasSize(4);
  }

  @Test
  void aSheetThatAddsUpTheOthersIsATotalOnlyBesideThem() throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook();
        ByteArrayOutputStream file = new ByteArrayOutputStream()) {
      for (String name : List.of("Jan", "Feb", "Year")) {
        XSSFSheet sheet = book.createSheet(name);
        sheet.createRow(0).createCell(0).setCellValue("item");
        sheet.getRow(0).createCell(1).setCellValue("qty");
        for (int row = 1; row < 4; row++) {
          sheet.createRow(row).createCell(0).setCellValue("Lamp " + row);
          sheet.getRow(row).createCell(1).setCellValue(40 + 3 * row * row);
          if (name.equals("Year")) {
            sheet.getRow(row).getCell(1).setCellFormula("Jan!B%d+Feb!B%<d".formatted(row + 1));
          }
        }
      }
      book.write(file);
      assertThat(new CoreRead("sheetName=*", "totalRows=drop").file(file.toByteArray()).rows())
          .hasSize(6);
      assertThat(new CoreRead("sheetName=Year").file(file.toByteArray()).rows()).hasSize(3);
    }
  }

  @Test
  void theWidthOfATableChangesNoVerdict() {
    Random random = new Random(2);
    StringBuilder grid = new StringBuilder("name");
    IntStream.range(0, 300).forEach(column -> grid.append(",c").append(column));
    int[] sums = new int[3];
    for (int row = 0; row < 8; row++) {
      grid.append("/Place ").append((char) ('a' + row)).append(",7".repeat(297));
      for (int column = 0; column < 3; column++) {
        int amount = row == 5 ? sums[column] : random.nextInt(90_000);
        sums[column] += amount;
        grid.append(',').append(amount);
      }
    }
    assertThat(rows(grid.toString(), "totalRows=drop"))
        .hasSize(7)
        .noneMatch(row -> row.startsWith("Place f"));
  }
}
