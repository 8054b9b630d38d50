package io.rawfiles.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.FileId;
import io.rawfiles.testing.Settings;
import java.time.ZoneOffset;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileRulesTest {
  private static ReadOptions parse(String... options) {
    return ReadOptions.parse(
        Settings.of(options), new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false));
  }

  private static FileId file(String path) {
    String[] parts = path.split("!/");
    return new FileId("/in/" + parts[0], parts[0], parts.length > 1 ? parts[1] : null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kr_*.csv        | kr_1.csv         | true
          kr_*.csv        | old/kr_1.csv     | true
          kr_*.csv        | a.zip!/x/kr_.csv | true
          kr_*.csv        | de_kr_1.csv      | false
          bank/*          | bank/a.csv       | true
          bank/*          | a.csv            | false
          /a.csv          | a.csv            | true
          /a.csv          | old/a.csv        | false
          *.zip           | a.zip!/b.csv     | true
          a.zip!/b.csv    | a.zip!/b.csv     | true
          a.zip!/b.csv    | a.zip            | false
          {a,b}.{csv,txt} | b.txt            | true
          """)
  void aGlobMatchesTheNameOrThePath(String glob, String path, boolean matches) {
    ReadOptions options = parse("fileOptions={\"" + glob + "\":{\"skipRows\":4}}");
    assertThat(options.forFile(file(path)).headers().skipRows()).isEqualTo(matches ? 4 : null);
  }

  @Test
  void rulesApplyInOrderOverTheReadsOptions() {
    ReadOptions options =
        parse(
            "delimiter=;",
            "headerRows=2",
            "skipRows=1",
            "fileOptions={\"*\":{\"sep\":\"|\",\"skipRows\":2},\"a*\":{\"SKIPROWS\":3,\"header\":false,\"nullValues\":[\"-\"]}}");
    ReadOptions ruled = SerializationUtils.roundtrip(options).forFile(file("a.csv"));
    assertThat(ruled.csv().separator()).isEqualTo("|");
    assertThat(ruled.headers().skipRows()).isEqualTo(3);
    assertThat(ruled.headers().rows()).isZero();
    assertThat(ruled.values().nullValues()).containsExactly("-");
    assertThat(options.forFile(file("b.csv")).headers().rows()).isEqualTo(2);
  }

  @Test
  void theGlobOfferedForAFileMatchesNoOther() {
    FileId odd = file("q[1]{a,b}*.csv");
    String glob = parse("path=/in", "recursiveFileLookup=true").globFor(odd);
    ReadException error = ReadException.fault("odd", Fix.set(Option.SKIP_ROWS, 4)).ruledBy(glob);
    ReadOptions ruled = parse("fileOptions=" + error.rule(error.fixes().get(0)));
    assertThat(ruled.forFile(odd).headers().skipRows()).isEqualTo(4);
    assertThat(ruled.forFile(file("q1a.csv"))).isSameAs(ruled);
    assertThat(ruled.forFile(file("old/" + odd.name()))).isSameAs(ruled);
    assertThat(parse("path=/in/a.csv").globFor(file("a.csv"))).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"a":{"workbookPassword":"hunter2"}                    | not a JSON object
          {"a":{"workbookPassword":"hunter2"},"a":{}}            | distinct
          {"a":"hunter2"}                                        | the rule 'a'
          {"a":{"workbookPassword":"hunter2","mergeSchema":true}} | 'mergeSchema'
          {"a":{"workbookPassword":"hunter2","skipRow":1}}       | The nearest is skipRows
          {"a":{"workbookPassword":"hunter2","skipRows":-1}}     | at least 0
          {"[a":{"workbookPassword":"hunter2"}}                  | not a glob
          """)
  void aSlipIsRefusedWithoutThePassword(String rules, String message) {
    assertThatThrownBy(() -> parse("fileOptions=" + rules))
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }

  @Test
  void theOptionsDoNotShowAPassword() {
    assertThat(parse("fileOptions={\"a\":{\"workbookPassword\":\"hunter2\"}}").toString())
        .doesNotContain("hunter2");
  }
}
