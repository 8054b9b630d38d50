package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each example of layouts.txt is a name, then a line with a grid that has "¶" between its rows, the
 * {@link Roles} of those rows, the columns or the options that are asked for, and any option that
 * is given. Each is read as text and, unless its name ends in "in text", as a workbook.
 */
class LayoutExamplesTest {
  static Stream<Arguments> examples() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources/layouts.txt"));
    return IntStream.range(0, lines.size() / 2)
        .mapToObj(
            i ->
                Arguments.argumentSet(
                    lines.get(2 * i),
                    lines.get(2 * i + 1).strip(),
                    lines.get(2 * i).endsWith("in text")));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void givesEachRowItsRole(String example, boolean onlyText) {
    String[] parts = example.split(" => ");
    String[] options = Arrays.copyOfRange(parts, 3, parts.length);
    for (byte[] file :
        onlyText ? List.of(text(parts[0])) : List.of(text(parts[0]), workbook(parts[0]))) {
      assertThat(Roles.of(Roles.preview(file, options))).isEqualTo(parts[1]);
      assertThat(resultOf(new CoreRead(options).file(file), parts[1])).isEqualTo(parts[2]);
    }
  }

  static byte[] text(String grid) {
    return (grid.replace('¶', '\n') + "\n").getBytes(UTF_8);
  }

  private static byte[] workbook(String grid) {
    return XlsxFixture.of(
        Stream.of(grid.split("¶"))
            .map(row -> Stream.of(row.split(",(?! )")).map(LayoutExamplesTest::cell).toArray())
            .toArray(Object[][]::new));
  }

  private static Object cell(String text) {
    return text.isEmpty() ? null : text.matches("0|[1-9]\\d*") ? Long.valueOf(text) : text;
  }

  /** The columns, if the rows returned are just the records and headings. */
  static String resultOf(CoreRead read, String roles) {
    try {
      List<Long> returned = new ArrayList<>();
      read.rows(List.of(TextRange.WHOLE), (batch, row) -> "" + returned.add(batch.rowNumber(row)));
      assertThat(returned)
          .isEqualTo(
              LongStream.rangeClosed(1, roles.length())
                  .filter(row -> "RG".indexOf(roles.charAt((int) row - 1)) >= 0)
                  .boxed()
                  .toList());
      return String.join(",", read.columns());
    } catch (ReadException question) {
      return question.fixes().stream()
          .map(fix -> fix.settings().keySet().iterator().next().key())
          .distinct()
          .collect(Collectors.joining(" or ", "asks for ", ""));
    }
  }
}
