package io.rawfiles.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class WriteOptionsTest {
  @Test
  void theManualListsEveryOption() throws IOException {
    String section =
        StringUtils.substringBetween(
            Files.readString(Path.of("docs/writing.md")), "## Options", "\n## ");

    assertThat(
            Pattern.compile("(?m)^\\| `(\\w+)`")
                .matcher(section)
                .results()
                .map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(Option.keys(Option.Scope.WRITE));
  }
}
