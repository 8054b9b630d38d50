package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.read.CoreRead;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.lang3.StringUtils;

/** The rules hold at any depth of a table in which nearly every row needs a look. */
@PropertyDefaults(tries = 40)
class SparseTableTest {
  private static final int ROWS = 400;

  /** The records as the table should show them. */
  private static List<String> records(int seed) {
    Random random = new Random(seed);
    List<String> records = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      boolean full = row < 3 || random.nextInt(4) == 0;
      records.add("item " + row + (full ? "|red|" : "|null|") + random.nextInt(900));
    }
    return records;
  }

  private static CoreRead read(int at, String lines, String... options) {
    List<String> text = new ArrayList<>(records(at));
    text.replaceAll(record -> record.replace("null", "").replace('|', ','));
    text.add(at, lines);
    return new CoreRead(options).file("item,Größe,qty\n" + String.join("\n", text));
  }

  @Property(seed = "1")
  void aRepeatedHeaderGoesWithTheNoteAboveIt(@ForAll @IntRange(min = 70, max = ROWS) int at) {
    assertThat(read(at, "Page 1 of 2,,\n\uFEFF\"ITEM\",GRÖßE , qty").rows()).isEqualTo(records(at));
  }

  @Property(seed = "2")
  void aSubtotalIsDropped(@ForAll @IntRange(min = 70, max = ROWS) int at) {
    int sum =
        records(at).stream()
            .limit(at)
            .mapToInt(record -> Integer.parseInt(StringUtils.substringAfterLast(record, '|')))
            .sum();
    assertThat(read(at, "North total,," + sum, "totalRows=drop").rows()).isEqualTo(records(at));
  }

  @Property(seed = "3")
  void aChangedHeaderStopsTheRead(@ForAll @IntRange(min = 70, max = ROWS - 9) int at) {
    assertThatThrownBy(read(at, "qty,item,Größe")::rows)
        .hasMessageContainingAll("line " + (at + 2), "another order");
  }

  @Property(seed = "4")
  void aSecondTableStopsTheRead(@ForAll @IntRange(min = 70, max = ROWS - 9) int at) {
    assertThatThrownBy(read(at, "\u3000,,\nshop,town,staff")::rows)
        .hasMessageContainingAll("line " + (at + 3), "another table");
  }

  @Property(seed = "5")
  void anEmptyRowEndsTheTableOnRequest(@ForAll @IntRange(min = 70, max = ROWS) int at) {
    assertThat(read(at, "", "stopAtEmptyRow=true").rows()).isEqualTo(records(at).subList(0, at));
  }
}
