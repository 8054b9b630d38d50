package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

class TextSplitterTest {

  private static List<TextRange> ranges(CoreRead read, String text, int length) {
    List<TextSplitter.Stretch> stretches = new ArrayList<>();
    for (long from = 0; from < text.getBytes(UTF_8).length; from += length) {
      stretches.add(TextSplitter.survey(read.input(), read.options, from, from + length));
    }
    return TextSplitter.ranges(stretches, length % 3 + 1);
  }

  /** The numbered rows, or the error. */
  private static List<String> outcome(CoreRead read, List<TextRange> ranges) {
    try {
      return read.rows(ranges, (batch, row) -> batch.rowNumber(row) + ": ");
    } catch (ReadException e) {
      return List.of(e.getMessage());
    }
  }

  @Property(seed = "7", tries = 1500)
  void partsGiveTheRowsAndFaultsOfTheWhole(
      @ForAll("files") String text,
      @ForAll("modes") String mode,
      @ForAll @IntRange(min = 1, max = 40) int length) {
    CoreRead read = new CoreRead(mode, "sep=,").schema("a", "b", "c").file(text);
    assertThat(outcome(read, ranges(read, text, length)))
        .isEqualTo(outcome(read, List.of(TextRange.WHOLE)));
  }

  @Provide
  Arbitrary<String> modes() {
    return Arbitraries.of(
        "mode=FAILFAST",
        "mode=PERMISSIVE",
        "header=false",
        "unescapedQuoteHandling=STOP_AT_CLOSING_QUOTE");
  }

  @Provide
  Arbitrary<String> files() {
    Arbitrary<String> quoted =
        Arbitraries.of("x", "서", ",", "\"\"", "\n", "\r\n", "\r", "1,2,3\n")
            .list()
            .ofMaxSize(6)
            .map(parts -> '"' + String.join("", parts) + '"');
    Arbitrary<String> field =
        Arbitraries.frequencyOf(
            Tuple.of(20, quoted),
            Tuple.of(20, Arbitraries.of("", "x", "서울", "5\"", "x\"\"", "=\"1,2\"")),
            Tuple.of(1, Arbitraries.of("\"", "\"x\"y", "\"x\" ", "=\",\"", "\0\0", "\"\0\0\n\"")));
    Arbitrary<String> record =
        Combinators.combine(field.list().ofMaxSize(3), Arbitraries.of("\n", "\r\n", "\r"))
            .as((fields, end) -> String.join(",", fields) + end);
    return Combinators.combine(
            Arbitraries.of("", "\uFEFF", "sep=,\n", "Title\n\n"),
            Arbitraries.of("a,b,c\n", "\"a\n\",b,c\r\n"),
            record.list().ofMaxSize(12),
            Arbitraries.of("", "z", "\032"))
        .as((start, header, records, end) -> start + header + String.join("", records) + end);
  }

  @Example
  void cutsALargeFileWhoseLinesAreMostlyInsideQuotes() {
    StringBuilder text = new StringBuilder("a,b\r\n");
    for (int i = 0; i < 20_000; i++) {
      text.append(i).append(",\"1,2\r\n3,\"\"4\"\"\r\n5,서\"\r\n");
    }
    CoreRead read = new CoreRead("totalRows=keep").file(text.toString());
    List<TextRange> ranges = ranges(read, text.toString(), 150_000);
    assertThat(ranges).hasSize(4);
    assertThat(outcome(read, ranges))
        .hasSize(20_000)
        .isEqualTo(outcome(read, List.of(TextRange.WHOLE)));
  }

  @Example
  void doesNotCutWhatItCannotFollow() {
    String text = "a,b\n" + "1,2\n".repeat(50);
    for (String option :
        List.of("comment=#", "escape=\\", "encoding=MS949", "sep=,,", "lineSep=\\n")) {
      assertThat(ranges(new CoreRead(option).file(text), text, 20))
          .containsExactly(TextRange.WHOLE);
    }
  }
}
