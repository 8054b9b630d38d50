package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultsTest extends FolderTest {
  private static final String FAULTS = "operation=faults";

  @Test
  void listsEveryFaultInWordsForTheSender() {
    folder
        .with("a.csv", "id,day\n1,2024-01-05\nx,soon\n3,2024-01-06,more\n4,2024-01-07\n")
        .with("b.csv", "id,date\n5,2024-01-05\n6,2024-01-05\n")
        .with("c.xlsx", CUT_OFF_WORKBOOK)
        .with("d.xlsx", XlsxFixture.of(cells("id", "day"), cells(1.5, "2024-01-05")));

    List<String> faults =
        lines(
            loadAs("id INT, day DATE", FAULTS)
                .selectExpr("right(file_path, 6)", "row_number", "column_name", "value"));

    assertThat(faults)
        .containsExactly(
            "/a.csv|3|id|x",
            "/a.csv|3|day|soon",
            "/a.csv|4|_c2|more",
            "/b.csv|1|null|null",
            "c.xlsx|null|null|null",
            "d.xlsx|2|id|1.5");
    assertThat(lines(loadAs("id INT, day DATE", FAULTS, "mode=PERMISSIVE").select("cause")))
        .hasSameSizeAs(faults)
        .contains("it is not a date in the expected form")
        .noneMatch(cause -> cause.contains("="));
  }

  @Test
  void aFileHasAThousandAtMostAndAColumnTooManyIsOne() {
    folder
        .with("a.csv", "id,n\n" + "1,x\n".repeat(1500))
        .with("b.csv", "id,n,more\n" + "1,2,3\n".repeat(9));

    assertThat(loadAs("id INT, n INT", FAULTS).count()).isEqualTo(1000);
    assertThat(lines(load(FAULTS).drop("file_path")))
        .containsExactly("null|2|more|3|the table has no such column");
  }
}
