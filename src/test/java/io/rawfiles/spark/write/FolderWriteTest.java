package io.rawfiles.spark.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class FolderWriteTest extends WriteFixture {
  @Test
  void writesAWorkbookForEachPartitionWithRows() throws IOException {
    write("SELECT id FROM range(0, 6, 1, 3) WHERE id < 4").save(path("out"));

    assertThat(tree())
        .containsExactly("out", "out/_SUCCESS", "out/part-00000-*", "out/part-00001-*");
    assertThat(read("out")).containsExactly("0", "1", "2", "3");
  }

  @Test
  void followsTheSaveModes() {
    write("SELECT 'a' AS x").save(path("out"));
    write("SELECT 'b' AS x").mode("append").save(path("out"));
    write("SELECT 'c' AS x").mode("ignore").save(path("out"));
    assertThatThrownBy(() -> write("SELECT 'd' AS x").save(path("out")))
        .hasMessageContaining("already exists");
    load("out")
        .selectExpr("upper(x) AS x")
        .write()
        .format("rawfiles")
        .mode("overwrite")
        .save(path("out"));

    assertThat(read("out")).containsExactlyInAnyOrder("A", "B");
  }

  @Test
  void onlyATableWithoutRowsGetsAWorkbookWithoutRows() throws IOException {
    write("SELECT id FROM range(0, 4, 1, 2) WHERE id = 3").save(path("some"));
    write("SELECT id FROM range(4) WHERE false").save(path("none"));

    assertThat(tree())
        .filteredOn(name -> name.contains("part-"))
        .containsExactly("none/part-00000-*", "some/part-00001-*");
    assertThat(load("none").columns()).containsExactly("id");
  }

  @Test
  void aFailedTaskLeavesNothingOfTheOthers() throws IOException {
    String failing = "SELECT if(id < 3, id, raise_error('broken')) AS x FROM range(0, 4, 1, 4)";
    write("SELECT 7 AS x").save(path("old"));
    List<String> before = tree();

    for (String name : List.of("old", "new")) {
      assertThatThrownBy(() -> write(failing).mode("overwrite").save(path(name)))
          .hasStackTraceContaining("broken");
    }

    // A task that is still running takes its hidden folder away when it ends.
    assertThat(tree()).filteredOn(name -> !name.contains(".rawfiles-")).isEqualTo(before);
    assertThat(read("old")).containsExactly("7");
  }

  @Test
  void partitionValuesComeBackFromTheFolderNames() {
    write(
            "SELECT explode(array('a/b', 'x=50%', 'c:d e', '..', NULL, '서울')) AS `.k`, id, id % 2"
                + " AS odd FROM range(0, 3, 1, 1)",
            "sheetColumn=odd")
        .partitionBy("`.k`")
        .save(path("out"));

    assertThat(read("out", "sheetName=1"))
        .containsExactlyInAnyOrder(
            "1|1|a/b", "1|1|x=50%", "1|1|c:d e", "1|1|..", "1|1|null", "1|1|서울");
    assertThat(read("out/%2Ek=a%2Fb", "sheetName=*")).containsExactly("0|0", "2|0", "1|1");
  }

  @Test
  void aDynamicOverwriteReplacesOnlyThePartitionsThatItWrites() {
    write("SELECT 'old' AS x, id AS k FROM range(2)").partitionBy("k").save(path("out"));
    String newRows = "SELECT 'new' AS x, 1 AS k FROM range(0, 2, 1, 2)";

    spark.conf().set("spark.sql.sources.partitionOverwriteMode", "dynamic");
    write(newRows).partitionBy("k").mode("overwrite").save(path("out"));
    assertThat(read("out")).containsExactly("old|0", "new|1", "new|1");

    write(newRows, "partitionOverwriteMode=static")
        .partitionBy("k")
        .mode("overwrite")
        .save(path("out"));
    assertThat(read("out")).containsExactly("new|1", "new|1");
  }

  @Test
  void refusesAPathOfTheOtherKind() throws IOException {
    Files.createDirectory(folder.resolve("parts.xlsx"));
    Files.writeString(folder.resolve("notes"), "x");

    assertThatThrownBy(() -> write("SELECT 1").mode("overwrite").save(path("parts.xlsx")))
        .hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> write("SELECT 1").mode("overwrite").save(path("notes")))
        .hasMessageContaining("it is a file");
    assertThatThrownBy(() -> write("SELECT 1 AS a, 2 AS b").partitionBy("a").save(path("b.xlsx")))
        .hasMessageContaining("sheetColumn");
    assertThat(tree()).containsExactly("notes", "parts.xlsx");
  }
}
