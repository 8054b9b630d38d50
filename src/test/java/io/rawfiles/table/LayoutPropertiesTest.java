package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.Fix;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Role;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.CoreRead;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.Preview;
import io.rawfiles.read.TextSplitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.lang3.StringUtils;

/** The promise, over generated layouts: the right table, or a question whose advice leads to it. */
class LayoutPropertiesTest {
  private static final int MOST_QUESTIONS = 4;

  /** Options that must not move a table. */
  private static final List<String> BYSTANDERS =
      List.of(
          "header=true",
          "fillMergedCells=true",
          "mode=PERMISSIVE",
          "nullValue=nothing",
          "ignoreTrailingWhiteSpace=true",
          "skipHiddenRows=true",
          "mergeSchema=true",
          "columnMatch=position",
          "totalRows=drop",
          "normalizeNames=false");

  private static List<String> someOptions(long seed) {
    Random random = new Random(seed);
    return BYSTANDERS.stream().filter(option -> random.nextInt(5) == 0).toList();
  }

  private static CoreRead read(byte[] file, List<String> options) {
    return new CoreRead(options.toArray(String[]::new)).file(file);
  }

  private static List<String> rows(CoreRead read, List<TextRange> ranges) {
    return read.rows(ranges, (batch, row) -> batch.rowNumber(row) + ":").stream()
        .map(
            row -> read.options.rescuedColumn() == null ? row : StringUtils.removeEnd(row, "|null"))
        .toList();
  }

  /** The options under which the advice gives the table; each step must get past its question. */
  private static List<String> follow(
      Layout layout, byte[] file, List<String> options, List<String> asked) {
    try {
      return rows(read(file, options), List.of(TextRange.WHOLE)).equals(layout.table())
          ? options
          : null;
    } catch (ReadException question) {
      assertThat(asked).as("%s", options).doesNotContain(question.getMessage());
      List<String> all = Stream.concat(asked.stream(), Stream.of(question.getMessage())).toList();
      for (Fix fix : asked.size() < MOST_QUESTIONS ? question.fixes() : List.<Fix>of()) {
        List<String> more = new ArrayList<>(options);
        fix.settings().forEach((option, value) -> more.add(option.key() + "=" + value));
        List<String> found = follow(layout, file, more, all);
        if (found != null) {
          return found;
        }
      }
      return null;
    }
  }

  private static byte[] text(Layout layout, long seed) {
    return layout.text(seed % 3 == 0 ? ";" : ",", seed % 2 == 0).getBytes(UTF_8);
  }

  @Property(tries = 600, seed = "1", shrinking = ShrinkingMode.OFF)
  void theAdviceLeadsToTheTableAndNoRowVanishes(@ForAll int seed) {
    Layout layout = new Layout(seed);
    byte[] file = text(layout, seed);
    List<String> options = follow(layout, file, someOptions(seed), List.of());
    assertThat(options).as("%s%n%s", someOptions(seed), new String(file, UTF_8)).isNotNull();
    if (layout.plain) {
      assertThat(options).as("%s", new String(file, UTF_8)).isEqualTo(someOptions(seed));
    }

    CoreRead read = read(file, options);
    List<Long> accounted = new ArrayList<>(layout.records);
    read.rows();
    Outcome outcome = read.outcomes.get(0);
    outcome.match().header().rows().forEach(row -> accounted.add(row.number()));
    outcome.leftOut().forEach(row -> accounted.add(row.number()));
    boolean oneTable = options.stream().noneMatch(option -> option.startsWith("tableIndex"));
    if (oneTable && outcome.total(ReadListener.Count.ROWS_LEFT_OUT) == outcome.leftOut().size()) {
      assertThat(accounted).containsExactlyInAnyOrderElementsOf(layout.filledRows());
    }
    if (options.stream().noneMatch(option -> option.startsWith("headerRows"))) {
      assertThat(read.columns())
          .as("%s", new String(file, UTF_8))
          .zipSatisfy(
              layout.names,
              (found, name) -> assertThat(found).matches(name + "( kg| \\(EUR\\)| %)?"));
    }
  }

  @Property(tries = 300, seed = "4", shrinking = ShrinkingMode.OFF)
  void thePreviewGivesEachRowOneRoleAndAgreesWithTheScan(@ForAll int seed) {
    Layout layout = new Layout(seed);
    byte[] file = text(layout, seed);
    List<String> options = Objects.requireNonNull(follow(layout, file, List.of(), List.of()));
    List<Outcome> tables = Roles.preview(file, options.toArray(String[]::new));
    List<Preview.Entry> shown = tables.get(0).preview();

    assertThat(shown).extracting(Preview.Entry::number).doesNotHaveDuplicates().isNotEmpty();
    assertThat(shown)
        .as("%s%n%s", options, new String(file, UTF_8))
        .allMatch(
            row ->
                layout.records.contains(row.number())
                    == (row.role() == Role.RECORD || row.role() == Role.HEADING));
    assertThat(shown).extracting(Preview.Entry::number).containsAll(layout.header);
  }

  private static Object resultOf(
      byte[] file, List<String> options, Function<CoreRead, List<TextRange>> cuts) {
    CoreRead read = read(file, options);
    try {
      return List.of(
          read.columns(),
          rows(read, cuts.apply(read)),
          read.total(ReadListener.Count.ROWS_LEFT_OUT));
    } catch (ReadException question) {
      return question.fixes().stream().map(Fix::settings).toList();
    }
  }

  @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
  void theResultIsTheSameAsTextAsAWorkbookAndInParts(@ForAll int seed) {
    Layout layout = new Layout(seed);
    List<String> options = new ArrayList<>(someOptions(seed));
    if (seed % 2 == 0) {
      options.addAll(List.of("totalRows=keep", "stopAtEmptyRow=false"));
    }
    byte[] text = text(layout, seed);
    Object whole = resultOf(text, options, read -> List.of(TextRange.WHOLE));

    assertThat(resultOf(layout.workbook(), options, read -> List.of(TextRange.WHOLE)))
        .as("%s", new String(text, UTF_8))
        .isEqualTo(whole);
    assertThat(
            resultOf(text, options, read -> cuts(read, text.length, 17 + Math.floorMod(seed, 90))))
        .as("%s", new String(text, UTF_8))
        .isEqualTo(whole);
  }

  private static List<TextRange> cuts(CoreRead read, int size, int length) {
    List<TextSplitter.Stretch> stretches = new ArrayList<>();
    for (long from = 0; from < size; from += Math.max(length, size / 12)) {
      stretches.add(
          TextSplitter.survey(
              read.input(), read.options, from, from + Math.max(length, size / 12)));
    }
    return TextSplitter.ranges(stretches, 1);
  }

  @Property(tries = 200, seed = "3", shrinking = ShrinkingMode.OFF)
  void aRuleThatIsOfferedLeavesTheOtherFilesAlone(@ForAll int seed) {
    Layout layout = new Layout(seed);
    String clean =
        String.join(",", layout.names)
            + "\n"
            + String.join(",", Collections.nCopies(layout.names.size(), "Lyon"))
            + "\n";
    byte[] file = text(layout, seed);
    List<String> alone = new CoreRead().file(clean).rows();
    try {
      assertThat(new CoreRead("path=folder").file(clean).file(file).rows())
          .hasSize(1 + layout.records.size());
    } catch (ReadException question) {
      assertThat(question.fixes()).isNotEmpty();
      for (Fix fix : question.fixes().stream().filter(Fix::isPerFile).toList()) {
        String rule = question.rule(fix);
        assertThat(question).hasMessageContaining("fileOptions=" + rule);
        CoreRead ruled = new CoreRead("path=folder", "fileOptions=" + rule).file(clean).file(file);
        try {
          assertThat(ruled.rows().get(0)).startsWith(alone.get(0));
        } catch (ReadException next) {
          assertThat(next.getMessage())
              .startsWith("Cannot read b")
              .isNotEqualTo(question.getMessage());
        }
      }
    }
  }
}
