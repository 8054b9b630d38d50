package io.rawfiles.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OptionsTest {

  private static ReadOptions parse(String... settings) {
    return new CoreRead(settings).options;
  }

  @Test
  void theOptionsPageListsEveryOptionWithItsDefault() throws IOException {
    List<String> documented =
        Pattern.compile("(?m)^\\| `(\\w+)` \\| (?:`(.+?)`|[^|`]+) \\|")
            .matcher(Files.readString(Path.of("docs/options.md")))
            .results()
            .map(row -> row.group(1) + "=" + row.group(2))
            .toList();
    assertThat(documented)
        .containsExactlyInAnyOrderElementsOf(
            readKeys().map(key -> key + "=" + Option.named(key).defaultValue()).toList());
  }

  @Test
  void theDefaultsAreThoseOfTheFormats() {
    assertThat(parse().csv().limits()).isEqualTo(Limits.DEFAULT);
    assertThat(parse().workbook()).isEqualTo(WorkbookOptions.DEFAULT);
  }

  static Stream<String> readKeys() {
    return Option.keys(Option.Scope.READ).stream();
  }

  @ParameterizedTest
  @MethodSource("readKeys")
  void everyOptionIsRead(String key) {
    try {
      assertThat(parse(key + "=x7"))
          .usingRecursiveComparison()
          .ignoringFields("given", "rules")
          .isNotEqualTo(parse());
    } catch (ReadException refused) {
      assertThat(refused).hasMessageContaining(key);
    }
  }

  @Test
  void anOptionStaysItselfWhenItIsSent() {
    assertThat(SerializationUtils.roundtrip(Option.SEP)).isSameAs(Option.SEP);
  }

  @Test
  void aNumberInJsonKeepsItsDigits() {
    assertThat(parse("nullValues=[-999.00,0.10,7]").values().nullValues())
        .containsExactly("-999.00", "0.10", "7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          heder=true                | The nearest is header
          sheet_name=a              | The nearest is sheetName
          spe=;                     | The nearest is sep
          enforceSchema=true        | columnMatch=position
          preferDate=false          | cast the dates
          singleVariantColumn=v     | to_variant_object
          password=x                | workbookPassword
          header=yes                | true or false
          mode=lenient              | FAILFAST, PERMISSIVE or DROPMALFORMED
          skipRows=-1               | at least 0
          headerRows=0              | header=false
          maxRowBytes=2g            | up to
          minFileAge=30             | with its unit
          encoding=latin-99         | charset
          sep=                      | one or more characters
          quote=ab                  | one ASCII character
          locale=german             | de-DE
          dateFormat=YYYY-MM-dd     | pattern
          dateFormat=yyyy-MM-DD     | pattern
          modifiedAfter=yesterday   | 2024-01-31T13:00:00
          sep=; delimiter=,         | contradict
          mode=FAILFAST rescuedDataColumn=r | contradict
          """)
  void mistakesNameTheirFix(String settings, String fix) {
    assertThatThrownBy(() -> parse(settings.split(" ")))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(fix);
  }

  @Test
  void noOptionOfSparkOrOfTheMigrationPageIsUnknown() throws IOException {
    String page = Files.readString(Path.of("docs/migrating.md"));
    List<String> listed =
        Pattern.compile("(?m)(?:^\\| |\\G, )`(\\w+)`")
            .matcher(page)
            .results()
            .map(key -> key.group(1))
            .toList();
    assertThat(listed).contains(CSVOptions.getAllOptions().mkString(" ").split(" "));
    for (String key : listed) {
      try {
        assertThat(OptionKeys.check(Map.of(key, "x7"))).isEmpty();
      } catch (ReadException refused) {
        assertThat(refused).hasMessageContaining("rawfiles has no option " + key);
      }
    }
  }

  @Test
  void aMisspeltPasswordIsNotShown() {
    assertThatThrownBy(() -> parse("workbookPasword=opensesame"))
        .hasMessageContaining("workbookPassword")
        .hasMessageNotContaining("opensesame");
  }

  @Test
  void harmlessAndHadoopKeysPassAndOthersAreReported() {
    assertThat(parse("multiLine=true", "INFERSCHEMA=False", "fs.s3a.x=1", "team=b").unknownKeys())
        .containsExactly("team");
  }

  @Test
  void noKeyOfAutoLoaderPassesInSilence() {
    assertThatThrownBy(() -> parse("cloudFiles.schemaLocation=/s"))
        .hasMessageContaining("Set schemaLocation");
    assertThatThrownBy(() -> parse("cloudfiles.includeExistingFiles=false"))
        .hasMessageContaining("modifiedAfter");
    assertThat(parse("cloudFiles.format=csv", "cloudFiles.cleanSource=OFF").unknownKeys())
        .containsExactly("cloudFiles.format");
  }

  @Test
  void valuesTakeUnitsAndZones() {
    ReadOptions options =
        parse(
            "MAXBYTESPERTRIGGER=2MiB",
            "minFileAge=5m",
            "sep=\\u0001",
            "timeZone=+09:00",
            "modifiedAfter=2024-01-01T09:00:00");
    assertThat(options.streaming().maxBytesPerTrigger()).isEqualTo(2 << 20);
    assertThat(options.streaming().minFileAge()).isEqualTo(Duration.ofMinutes(5));
    assertThat(options.csv().separator()).isEqualTo("\u0001");
    assertThat(Instant.ofEpochMilli(options.files().listing().modifiedAfter()))
        .isEqualTo("2024-01-01T00:00:00Z");
  }
}
