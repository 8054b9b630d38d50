package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Long rows are not copied on their way to a batch, which must not show. */
class LongRowTest {
  private static final String X = "x".repeat(1 << 20);
  private static final String Y = "y".repeat(1 << 20);

  @Test
  void theyKeepTheirPlaceAmongShortAndEmptyRows() {
    String text = "a,b\n1,p\n2," + X + "\n3," + Y + "\n4,q\n\n5," + X + "\n6,r\n";

    assertThat(new CoreRead().file(text).rows())
        .containsExactly("1|p", "2|" + X, "3|" + Y, "4|q", "5|" + X, "6|r");
    assertThat(new CoreRead("keepEmptyRows=true").file(text).rows())
        .containsExactly("1|p", "2|" + X, "3|" + Y, "4|q", "null|null", "5|" + X, "6|r");
  }

  @Test
  void aFaultyOneIsDroppedOrRescued() {
    String text = "a,b\n1," + X + ",extra\n2,p\n";

    assertThat(new CoreRead("mode=DROPMALFORMED").file(text).rows()).containsExactly("2|p");
    assertThat(new CoreRead("mode=PERMISSIVE").file(text).rows())
        .containsExactly("1|" + X + "|{\"_c2\":\"extra\"}", "2|p|null");
  }

  @Test
  void theSearchForTheHeaderLeavesThemIntact() {
    String text = "a,b\n1," + X.repeat(32) + "\n2," + Y.repeat(32) + "\n";

    assertThat(new CoreRead().file(text).rows())
        .map(row -> row.substring(0, 3) + row.length())
        .containsExactly("1|x33554434", "2|y33554434");
  }
}
