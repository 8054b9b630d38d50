package io.rawfiles.spark;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What tests that read a new folder through Spark share. */
abstract class FolderTest {
  static final byte[] CUT_OFF_WORKBOOK = {'P', 'K', 3, 4, 20, 0, 0, 0, 8, 0, 0, 0};

  Folder folder;

  @BeforeEach
  void createFolder(@TempDir Path root) {
    folder = new Folder(root);
  }

  Dataset<Row> load(String... options) {
    return LocalSpark.reader(options).load(folder.path());
  }

  Dataset<Row> loadAs(String schema, String... options) {
    return LocalSpark.reader(options).schema(schema).load(folder.path());
  }

  /** Each row as "value|value|null". */
  static List<String> lines(Dataset<Row> table) {
    return LocalSpark.rows(table).stream().map(row -> String.join("|", row)).toList();
  }

  static Object[] cells(Object... values) {
    return values;
  }
}
