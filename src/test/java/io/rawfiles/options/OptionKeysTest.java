package io.rawfiles.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionKeysTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          decimal=,                 | locale
          thousands=.               | locale
          decimal_comma=true        | locale
          dec=,                     | locale
          na_values=-               | nullValues
          naValues=-                | nullValues
          na.strings=-              | nullValues
          null_values=-             | nullValues
          true_values=Y             | trueValues
          usecols=a                 | select()
          nrows=5                   | limit()
          n_rows=5                  | limit()
          skip=2                    | skipRows
          skip_rows=2               | skipRows
          has_header=false          | header
          col.names=a               | columnAliases
          dtype=str                 | schemaHints
          colClasses=character      | schemaHints
          dayfirst=True             | dateFormat
          date_format=%d            | dateFormat
          quote_char=~              | quote
          comment.char=%            | comment
          strip.white=TRUE          | ignoreLeadingWhiteSpace
          on_bad_lines=skip         | DROPMALFORMED
          skip_blank_lines=False    | keepEmptyRows
          fileOptions={"*":{"decimal":","}} | locale
          """)
  void anOptionThatWouldChangeTheResultNamesItsCounterpart(String setting, String counterpart) {
    assertThatThrownBy(() -> new CoreRead(setting))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(counterpart);
  }

  @Test
  void whatRawfilesDoesAnywayPassesInSilence() {
    CoreRead read = new CoreRead("decimal=.", "has_header=True", "index_col=False", "skip=0");
    assertThat(read.options.unknownKeys()).isEmpty();
    assertThat(OptionKeys.check(Collections.singletonMap("nrows", null))).isEmpty();
  }

  @Test
  void tuningIsOnlyReported() {
    CoreRead read = new CoreRead("low_memory=False", "engine=c", "fs.s3a.endpoint=e");
    assertThat(read.options.unknownKeys()).containsExactlyInAnyOrder("low_memory", "engine");
  }
}
