package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReshapeCommandsTest {
  private static final String UNPIVOT =
      "unpivot={\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}";

  private static String run(String... args) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);
    String[] all = Stream.concat(Stream.of(args), Stream.of("-o", UNPIVOT)).toArray(String[]::new);
    assertThat(RawFilesCommand.run(out, out, all)).as(text::toString).isZero();
    return text.toString();
  }

  @Test
  void everyCommandReshapes(@TempDir Path root, @TempDir Path results) {
    LocalSpark.newSession();
    String in =
        new Folder(root)
            .with("a.csv", "shop,Jan,Feb\nKiel,4,5\n")
            .with("b.csv", "shop,Mar\nOslo,9\n")
            .path();
    Path converted = results.resolve("all.xlsx");

    assertThat(run("show", in)).contains("(3 rows)").containsPattern("Oslo +\\| Mar +\\| 9");
    assertThat(run("schema", in)).contains("month", "sales").doesNotContain("Jan");
    assertThat(run("inspect", in)).doesNotContain("unpivot");
    assertThat(run("preview", in)).contains("Kiel", "Oslo");
    assertThat(run("ingest", in, results.resolve("table").toString())).contains("2 files, 3 rows");
    run("convert", in, converted.toString());
    assertThat(LocalSpark.rows(LocalSpark.reader().load(converted.toString())))
        .hasSize(3)
        .contains(List.of("Kiel", "Feb", "5"), List.of("Oslo", "Mar", "9"));
  }
}
