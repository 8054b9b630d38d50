package io.rawfiles.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.columns.Ddl;
import io.rawfiles.spark.schema.SparkTypes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DdlTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "id BIGINT, day date",
        "a byte,b short , c integer, d long, e real, f double, g boolean, h timestamp_ltz",
        "`net ``sum``, gross` DECIMAL( 9 , 2 ) NOT NULL COMMENT 'it\\'s, so', x dec, y numeric(5)",
        "a TIMESTAMP_NTZ, -- first, and so\n /* no\n b INT, */ 2b STRING\n-- b is a string",
        "code VARCHAR(5), flag CHAR(1)"
      })
  void readsWhatSparkReads(String ddl) {
    List<Column> columns = Ddl.parse(ddl, "the schema", null);

    assertThat(columns)
        .isEqualTo(
            Stream.of(StructType.fromDDL(ddl).fields())
                .map(field -> new Column(field.name(), SparkTypes.of(field)))
                .toList());
    String written = columns.stream().map(Ddl::of).collect(Collectors.joining(", "));
    assertThat(Ddl.parse(written, "the schema", null)).isEqualTo(columns);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "id",
        "sku",
        "a INT,",
        "a INT b INT",
        "a INT, A INT",
        "a MAP<INT,INT>",
        "a DECIMAL(39,0)",
        "a INT(3)"
      })
  void refusesAnythingElse(String ddl) {
    assertThatThrownBy(() -> Ddl.parse(ddl, "the schema", null)).isInstanceOf(ReadException.class);
  }
}
