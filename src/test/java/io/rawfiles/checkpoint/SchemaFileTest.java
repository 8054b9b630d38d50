package io.rawfiles.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.checkpoint.SchemaFile.Schema;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaFileTest {
  @TempDir Path folder;

  @Test
  void theLastWholeFileCounts() throws IOException {
    SchemaFile file = new SchemaFile(new Configuration(), folder.toString());
    assertThat(file.read()).isNull();
    Schema first = new Schema(List.of(Column.string("a \"b\"")), List.of());
    file.write(first);
    Files.writeString(folder.resolve("schema-2.json"), "{\"version\":1,\"columns\":[");
    assertThat(file.read()).isEqualTo(first);
    Schema second =
        new Schema(first.columns(), List.of(new Column("year", ColumnType.of(Kind.INT))));
    file.write(second);
    assertThat(file.read()).isEqualTo(second);
  }

  @Test
  void holdsEveryTypeInItsSqlSpelling() {
    SchemaFile file = new SchemaFile(new Configuration(), folder.toString());
    List<Column> decimal = List.of(new Column("d", new ColumnType(Kind.DECIMAL, 38, 2)));
    file.write(new Schema(decimal, List.of()));
    assertThat(folder.resolve("schema-1.json"))
        .hasContent(
            """
            {"version":4,"columns":[{"name":"d","type":"decimal(38,2)"}],"folderColumns":[]}
            """);
    Schema all =
        new Schema(
            Arrays.stream(Kind.values()).map(kind -> new Column("c", ColumnType.of(kind))).toList(),
            decimal);
    file.write(all);
    assertThat(file.read()).isEqualTo(all);
  }

  @Test
  void refusesAnUnknownVersion() throws IOException {
    Files.writeString(folder.resolve("schema-1.json"), "{\"version\":7}");
    assertThatThrownBy(new SchemaFile(new Configuration(), folder.toString())::read)
        .hasMessageContaining("version 7");
  }
}
