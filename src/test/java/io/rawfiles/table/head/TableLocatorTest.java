package io.rawfiles.table.head;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.table.Finding;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sample;
import io.rawfiles.table.TableLayout;
import io.rawfiles.testing.Settings;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The locator needs only a grid of strings. */
class TableLocatorTest {
  private static Finding locate(String grid, List<CellRange> merges, String... options) {
    Iterator<String> lines = grid.lines().iterator();
    RowCursor rows =
        new RowCursor() {
          private long number;

          @Override
          public Row next() {
            if (!lines.hasNext()) {
              return null;
            }
            Row row = new Row(Limits.DEFAULT);
            row.reset(++number);
            String[] cells = lines.next().split(",");
            for (int column = 0; column < cells.length; column++) {
              byte[] text = cells[column].getBytes(UTF_8);
              row.add(column, CellKind.TEXT, text, 0, text.length);
            }
            return row;
          }

          @Override
          public void close() {}
        };
    LayoutOptions layout =
        ReadOptions.parse(
                Settings.of(options), new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false))
            .headers();
    return new TableLocator(new Sample(new Lookahead(rows), () -> merges), layout, false)
        .locate(ColumnIndex.EMPTY.knownNames(layout));
  }

  private static final String ONE_GROUP =
      ",Imports,,\nregion,net,tax,staff\nNorth,1,2,3\nSouth,4,5,6";
  private static final String UNITS = "Rivers of the north\nsite,depth\n,m\nA,1\nB,2";

  @Test
  void aMergedRangeTellsAGroupFromATitle() {
    assertThat(locate(ONE_GROUP, List.of(CellRange.parse("B1:C1"))))
        .isEqualTo(new TableLayout(0, 2));
    assertThat(((Question) locate(ONE_GROUP, List.of())).readings())
        .extracting(Fix::settings)
        .containsExactly(
            Map.of(Option.SKIP_ROWS, "1"), Map.of(Option.SKIP_ROWS, "0", Option.HEADER_ROWS, "2"));
  }

  @Test
  void anOptionSettlesOnlyItsOwnQuestion() {
    assertThat(locate(UNITS, List.of())).isInstanceOf(Question.class);
    assertThat(locate(UNITS, List.of(), "header=true")).isInstanceOf(Question.class);
    assertThat(locate(UNITS, List.of(), "headerRows=1")).isEqualTo(new TableLayout(1, 2));
    assertThat(locate(UNITS, List.of(), "headerRows=2")).isEqualTo(new TableLayout(1, 3));
    assertThat(locate(UNITS, List.of(), "ignoreAfterHeader=1")).isEqualTo(new TableLayout(1, 2, 3));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "150,4,setosa,versicolor,virginica\n5.1,3.5,1.4,0.2,0\n4.9,3.0,1.4,0.2,0",
        "17,late,lost\n18,5,6\n19,7,8",
        "Oslo,40,pending,pending\nBonn,31,5,6\nLyon,12,7,8",
        "Oslo,2024-01-03,late,lost\nBonn,2024-01-04,5,6\nLyon,2024-01-05,7,8"
      })
  void aFirstRecordWithWordsForSomeNumbersIsAskedAbout(String grid) {
    assertThat(((Question) locate(grid, List.of())).readings())
        .extracting(Fix::settings)
        .containsExactly(Map.of(Option.HEADER, "false"), Map.of(Option.HEADER, "true"));
    assertThat(locate(grid, List.of(), "header=true")).isEqualTo(new TableLayout(0, 1));
  }

  @Test
  void aNumberAmongNamesIsAName() {
    assertThat(locate("city,low,high,401\nBonn,31,5,6\nLyon,12,7,8", List.of()))
        .isEqualTo(new TableLayout(0, 1));
  }

  @Test
  void rowsToIgnoreAreNeverTakenFromTheRecords() {
    String wrapped = "region,Number of,Average\n,returns,income\nNorth,1,2\nSouth,3,4";
    assertThat(locate(wrapped, List.of())).isEqualTo(new TableLayout(0, 2));
    assertThat(locate(wrapped, List.of(), "ignoreAfterHeader=1"))
        .isEqualTo(new TableLayout(0, 1, 2));
  }
}
