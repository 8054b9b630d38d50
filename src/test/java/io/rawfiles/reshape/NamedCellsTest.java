package io.rawfiles.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NamedCellsTest {
  private static final String FORM = "layout=form";
  private static final String ORDER = "cellColumns={\"order\":{\"label\":\"order no:\"}}";
  private static final String BOTH =
      "cellColumns={\"order\":{\"label\":\"Order no\"},\"buyer\":{\"label\":\"Buyer\"}}";

  @ParameterizedTest
  @EnumSource
  void aValueIsAfterTheColonOrToTheRightOrBelow(Report form) {
    for (String grid :
        List.of(
            "Order no: A:7,x\nBuyer:,Acme\n",
            "ORDER  NO,,A:7\nBuyer,:,Acme\n",
            "Order no,Buyer\nA:7,Acme\n",
            "Order no:,\nA:7,Buyer: Acme\n",
            "Order no,A:7\nBuyer,Acme\nOrder no,A:7\n")) {
      assertThat(form.read(grid, FORM, BOTH, "sep=,").rows()).as(grid).containsExactly("A:7|Acme");
    }
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyFieldDoesNotTakeTheNextOne(Report form) {
    for (String grid :
        List.of(
            "Order no:,,Buyer:,Acme\n",
            "Order no,\nBuyer,Acme\n",
            "Order no:,\nBuyer: Acme,\n",
            "Order no:,\nitem,qty\nbolt,4\n")) {
      assertThat(form.read(grid, FORM, ORDER).rows()).as(grid).containsExactly("null");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aMissingOrDoubledLabelIsAFault(Report form) {
    assertThat(form.error("Order number:,7\nBuyer:,Acme\n", FORM, ORDER))
        .hasMessageContainingAll("order no", "Order number", "Buyer");
    assertThat(form.error("Order no,A-7\nOrder no,A-8\n", FORM, ORDER))
        .hasMessageContainingAll("twice", "A-7", "A-8");
  }

  @Test
  void aFormGivesARowForEachSheet() {
    byte[] book =
        new XlsxFixture()
            .sheet("One", Report.cells("Order no,A-7\nBuyer,Acme\n"))
            .sheet("Empty")
            .sheet("Two", Report.cells("Buyer,NA\n\n,Order no,A-8\n"))
            .bytes();
    assertThat(new CoreRead(FORM, BOTH, "sheetName=*", "nullValue=NA").file(book).rows())
        .containsExactly("A-7|Acme", "A-8|null");
  }
}
