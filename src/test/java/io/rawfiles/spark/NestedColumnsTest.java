package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark asks a scan for only those nested fields that a query uses. */
class NestedColumnsTest extends FolderTest {
  @BeforeEach
  void writeFiles() {
    folder
        .with("a.csv", "Stock in May\n\nid,qty\n1,5\n2,7\n")
        .with("b.csv", "id,qty,colour\n3,4,red\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"operation=inspect", "sourceColumn=source"})
  void eachFieldAloneHasTheValueThatItHasInTheWhole(String option) {
    Dataset<Row> table = load(option, "mergeSchema=" + option.startsWith("source"));
    Dataset<Row> all = option.startsWith("source") ? table.select("source", "_metadata") : table;
    Dataset<Row> whole = all.sparkSession().createDataFrame(all.collectAsList(), all.schema());
    List<String> paths = new ArrayList<>();
    for (StructField field : all.schema().fields()) {
      addLeaves(field.name(), field.dataType(), paths);
    }

    assertThat(paths).hasSizeGreaterThan(5);
    for (String path : paths) {
      assertThat(lines(table.selectExpr(path))).as(path).isEqualTo(lines(whole.selectExpr(path)));
    }
  }

  private static void addLeaves(String path, DataType type, List<String> paths) {
    if (type instanceof ArrayType array) {
      addLeaves(path.contains(".") ? "flatten(" + path + ")" : path, array.elementType(), paths);
    } else if (type instanceof StructType struct) {
      Stream.of(struct.fields())
          .forEach(f -> addLeaves(path + "." + f.name(), f.dataType(), paths));
    } else if (path.contains(".")) {
      paths.add(path);
    }
  }
}
