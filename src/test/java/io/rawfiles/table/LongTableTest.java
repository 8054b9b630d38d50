package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.CoreRead;
import io.rawfiles.read.TextSplitter;
import io.rawfiles.table.sums.SumTree;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables past the rows that are summed as they pass, whole and in the parts of a cut file. */
class LongTableTest {
  private static final int ROWS = 3 * SumTree.FIRST_ROWS;

  private static String table(int rows, String middle, String end) {
    StringBuilder text = new StringBuilder("account,name,amount\n");
    for (int row = 0; row < rows; row++) {
      text.append(row == rows * 2 / 3 ? middle : "").append(700_000 + row).append(",Abel,3\n");
    }
    return text + end;
  }

  private static int count(String text, boolean cut, String... options) {
    CoreRead read = new CoreRead(options).file(text);
    List<TextSplitter.Stretch> stretches = new ArrayList<>();
    for (int from = 0; from < text.length() && cut; from += 100_000) {
      stretches.add(TextSplitter.survey(read.input(), read.options, from, from + 100_000));
    }
    List<TextRange> ranges = cut ? TextSplitter.ranges(stretches, 1) : List.of(TextRange.WHOLE);
    assertThat(ranges.size() > 2).isEqualTo(cut && !read.options.headers().totalRows().leavesOut());
    return read.rows(ranges, (batch, row) -> "").size();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTotalIsKnownByItsLabel(boolean cut) {
    String text = table(ROWS, "Subtotal,,72000\n", "Total,,108000\n");
    assertThatThrownBy(() -> count(text, cut))
        .hasMessageContainingAll("line 24002", "totalRows=drop");
    assertThat(count(text, cut, "totalRows=drop")).isEqualTo(ROWS);
    assertThat(count(text, cut, "totalRows=keep")).isEqualTo(ROWS + 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTrailerIsHeldToTheCountOfRecords(boolean cut) {
    assertThat(count(table(ROWS, "\n", "TRL," + ROWS + ",\n"), cut)).isEqualTo(ROWS);
    assertThatThrownBy(() -> count(table(ROWS, "", "TRL," + (ROWS + 40) + ",\n"), cut))
        .hasMessageContainingAll("36000 stand above it", "may be cut");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUnfinishedRecordTakesNoOtherWithIt(boolean cut) {
    assertThat(count(table(ROWS, "\n699999,cancelled,\n", "799999,,\n"), cut)).isEqualTo(ROWS + 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTotalWithNoLabelIsFoundAtTheEndOfAnyNumberOfRows(boolean cut) {
    String text = table(ROWS, "", ",,108000\n");
    assertThatThrownBy(() -> count(text, cut)).hasMessageContaining("lines 2 to 36001");
    assertThat(count(text, cut, "totalRows=check")).isEqualTo(ROWS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,,108000\n", ",,108000\n"})
  void aTotalFarBelowItsHeadingStopsTheRead(String total) {
    String text = table(ROWS, "South,,\n", total).replaceFirst("\n", "\nNorth,,\n");
    String lifted = "headingColumns=[\"area\"]";
    assertThatThrownBy(() -> count(text, false, lifted))
        .hasMessageContainingAll("line 36004", "totalRows=drop");
    assertThat(count(text, false, lifted, "totalRows=drop")).isEqualTo(ROWS);
  }

  @Test
  void checkFindsOneMissingRowAmongMany() {
    StringBuilder text = new StringBuilder("name,amount\n");
    long sum = 0;
    for (int row = 0; row < 2 * ROWS; row++) {
      long cents = 1000 + row * 7919L % 90_000;
      sum += cents;
      text.append(row == ROWS ? "" : "Item " + row + "," + BigDecimal.valueOf(cents, 2) + "\n");
    }
    String total = BigDecimal.valueOf(sum, 2).toString();
    assertThatThrownBy(() -> count(text + "Total," + total + "\n", false, "totalRows=check"))
        .hasMessageContainingAll("a total of " + total, "the records add up to");
  }

  @Test
  void aLongListOfPairsAboveATableIsNotLeftOutAsItsTitle() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < 45; row++) {
      text.append("Field ").append(row).append(":,value ").append(row).append('\n');
    }
    text.append("\nid,city,qty,price\n1,Lyon,4,9\n2,Oslo,7,3\n3,Ulm,2,8\n");
    assertThatThrownBy(() -> count(text.toString(), false)).hasMessageContaining("tableIndex");
  }

  @Test
  void aWordThatEveryLabelHasSaysNothing() {
    StringBuilder text = new StringBuilder("series,value\n");
    for (int row = 0; row < ROWS; row++) {
      text.append("Total aid ").append(row).append(',').append(row * 7919 % 900).append('\n');
    }
    assertThat(count(text.toString(), true)).isEqualTo(ROWS);
    assertThat(count(text.toString(), false, "totalRows=drop")).isEqualTo(ROWS);
  }

  @Test
  void sumsAreCheckedInTenThousandRows() {
    assertThatThrownBy(() -> count(table(10_000, "", ",,30000\n"), false))
        .hasMessageContainingAll("line 10002", "totalRows=drop");
  }
}
