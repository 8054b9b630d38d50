package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnevenRowsTest {
  private static final String HEADER = "id,name,city,amount,note";
  private static final int ROWS = 300;

  private static String start(int row) {
    return "%d,%s,%s,%d.25"
        .formatted(
            7 * row,
            List.of("Ada", "Bob", "Di").get(row % 3),
            List.of("Leeds", "York", "Hull", "Ely").get(row % 4),
            row * row % 97);
  }

  private static String even(int row) {
    return start(row) + (row % 5 == 0 ? ",late" : ",");
  }

  private static String full(int row) {
    return start(row) + ",seen";
  }

  private static String trimmed(int row) {
    return start(row) + (row % 5 == 0 ? ",late" : "");
  }

  /** Row 1 is line 2. */
  private static String text(int rows, IntFunction<String> line) {
    return IntStream.rangeClosed(1, rows)
        .mapToObj(line)
        .collect(Collectors.joining("\n", HEADER + "\n", "\n"));
  }

  private static Arguments file(String name, IntFunction<String> line) {
    return Arguments.of(name, text(ROWS, line));
  }

  static Stream<Arguments> soundFiles() {
    return Stream.of(
        file("always trimmed", UnevenRowsTest::trimmed),
        file("never a last value", UnevenRowsTest::start),
        file("trimmed once", row -> row == 200 ? start(row) : even(row)),
        file("rarely without a last value", row -> row % 130 == 0 ? start(row) : full(row)),
        file("trimmed in stretches", row -> row / 16 % 7 == 6 ? start(row) : full(row)),
        file("wider in a stretch", row -> even(row) + (row / 16 == 9 ? ",," : "")),
        file("trailing separators", row -> even(row) + ","),
        file("some trailing separators", row -> even(row) + (row % 3 == 0 ? "," : "")),
        file("trimmed and unfinished", row -> row == 150 ? "1050,Ada" : trimmed(row)),
        file("trimmed, with a word", row -> row == 150 ? "1050,Ada,Ely,waived" : trimmed(row)),
        file("inches", row -> start(row) + (row % 9 == 0 ? "\", 5\"" : ",\"so, so\"")),
        file("headings", row -> (row % 90 == 1 ? "Northern shops\n" : "") + full(row)),
        file("late headings", row -> (row % 110 == 0 ? "Northern shops\n" : "") + full(row)),
        file("one first heading", row -> (row == 1 ? "Northern shops\n" : "") + full(row)),
        file("one heading, set off", row -> (row == 90 ? "\nNorthern shops\n" : "") + full(row)),
        file("a total", row -> full(row) + (row == ROWS ? "\nTotal,,,14328.00" : "")),
        file("notes", row -> full(row) + (row == ROWS ? "\n\nSource: tills, and post" : "")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("soundFiles")
  void readsSoundFilesAsIfPaddedAndOnlyOnce(String name, String text) {
    CoreRead padded = new CoreRead("totalRows=drop", "unevenRows=pad").file(text);
    CoreRead checked = new CoreRead("totalRows=drop").file(text);
    List<String> rows = padded.rows();

    assertThat(checked.rows()).hasSizeGreaterThanOrEqualTo(ROWS).isEqualTo(rows);
    assertThat(checked.streams()).isEqualTo(padded.streams());
    assertThat(cut(text, "totalRows=drop")).isEqualTo(rows);
  }

  @Test
  void keepsALastNoteWhenToldTo() {
    String text = text(ROWS, UnevenRowsTest::full) + "Checked by me\n";

    assertThat(new CoreRead("skipFooter=0").file(text).rows()).hasSize(ROWS + 1);
    assertThat(cut(text, "layout=plain")).hasSize(ROWS + 1);
  }

  @Test
  void fewWordsDoNotShowThatAColumnHasNoFigures() {
    String text = text(5, row -> row == 3 ? "21,40417,Ely,2.50" : full(row));

    assertThat(new CoreRead().file(text).rows()).contains("21|40417|Ely|2.50|null");
  }

  @Test
  void findsTheRowThatExcusesAnotherHoweverFarItIs() {
    String text = text(9000, row -> row == 100 || row == 8900 ? start(row) : full(row));

    assertThat(new CoreRead().file(text).rows()).hasSize(9000);
  }

  static Stream<Arguments> damagedRows() {
    List<Arguments> cases = new ArrayList<>();
    for (int row : new int[] {1, 30, 200, ROWS}) {
      for (String line :
          List.of(
              "3,Smith, Jo,Bath,9.25,",
              "3,Ed,,Ryde,2.00,",
              "3,EdRyde,2.00,",
              "3,Ed,Ryde2.00,",
              "3,Ed,Ryde,2.00late",
              "3,Ed",
              "3;Ed;Ryde;2.00;")) {
        cases.add(Arguments.of(row, line));
      }
    }
    cases.add(Arguments.of(1, "3\tEd\tRyde\t2.00\tlate"));
    cases.add(Arguments.of(200, "Ed"));
    cases.add(Arguments.of(200, "3 Ed Ryde 2.00"));
    return cases.stream();
  }

  @ParameterizedTest
  @MethodSource("damagedRows")
  void damagedRowIsAFaultInEachModeAndEachCut(int place, String line) {
    String text = text(ROWS, row -> row == place ? line : even(row));
    List<String> others =
        new ArrayList<>(new CoreRead().file(text(ROWS, UnevenRowsTest::even)).rows());
    others.remove(place - 1);

    assertThatThrownBy(new CoreRead().file(text)::rows)
        .isInstanceOf(ReadException.class)
        .hasMessageContainingAll("line " + (place + 1) + ":", "unevenRows=pad");
    assertThatThrownBy(() -> cut(text)).hasMessageContaining("line " + (place + 1) + ":");
    assertThat(new CoreRead("mode=DROPMALFORMED").file(text).rows()).isEqualTo(others);
    assertThat(cut(text, "mode=DROPMALFORMED")).isEqualTo(others);
    List<String> rescued = new CoreRead("mode=PERMISSIVE").file(text).rows();
    assertThat(rescued.get(place - 1))
        .startsWith("null|null|null|null|null|")
        .contains(line.replace("\t", "\\t"));
    assertThat(cut(text, "mode=PERMISSIVE")).isEqualTo(rescued);
    assertThat(new CoreRead("unevenRows=pad").file(text).rows()).hasSize(ROWS);
  }

  static Stream<Arguments> damagedAmongUnevenRows() {
    return Stream.of(
        file("trimmed", row -> row == 200 ? "3,EdRyde,2.00" : trimmed(row)),
        file("trimmed, another separator", row -> row == 200 ? "3;Ed;Ryde;2.00;x" : trimmed(row)),
        file("trailing", row -> (row == 200 ? "3,Smith, Jo,Bath,9.25," : even(row)) + ","),
        file(
            "some trailing",
            row -> row == 200 ? "3,Smith, Jo,Bath,9.25," : even(row) + (row % 3 == 0 ? "," : "")),
        file(
            "even by chance",
            row -> start(row) + (row == 200 ? "\"late, wet\"" : ",\"late, wet\"")),
        file("twice", row -> row == 200 || row == 250 ? "3,Ed,Ryde,2.00x" + row : even(row)),
        file(
            "above a total",
            row -> row == 200 ? "3,Ed" : row == ROWS ? "Total,,9.00\nSource: tills" : even(row)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("damagedAmongUnevenRows")
  void otherUnevenRowsDoNotHideDamage(String name, String text) {
    assertThatThrownBy(new CoreRead("totalRows=drop").file(text)::rows)
        .hasMessageContainingAll("line 201:", "unevenRows=pad");
  }

  @Test
  void fewRowsDoNotShowThatAColumnIsAlwaysFilled() {
    IntFunction<String> line = row -> row == 9 ? start(row) : full(row);

    assertThat(new CoreRead().file(text(20, line)).rows()).hasSize(20);
    assertThatThrownBy(new CoreRead().file(text(21, line))::rows).hasMessageContaining("line 10:");
  }

  @ParameterizedTest
  @ValueSource(strings = {",id,name,city,amount,note", "id,name,,city,amount,note"})
  void headerWithASeparatorTooManyIsAFault(String header) {
    String text = text(ROWS, UnevenRowsTest::even).replace(HEADER, header);

    assertThatThrownBy(new CoreRead().file(text)::rows)
        .hasMessageContainingAll("line 1:", "no name", "unevenRows=pad");
    assertThat(new CoreRead().file(text + "1,a,b,2.5,c,d\n").rows()).hasSize(ROWS + 1);
  }

  /** Reads the text in parts of 37 lines. */
  private static List<String> cut(String text, String... settings) {
    List<TextRange> ranges = new ArrayList<>();
    List<String> lines = text.lines().toList();
    long offset = 0;
    for (int line = 0; line < lines.size(); line++) {
      if (line % 37 == 0) {
        ranges.add(
            new TextRange(offset, line + 1, line + 37 < lines.size() ? line + 38 : Long.MAX_VALUE));
      }
      offset += lines.get(line).getBytes(UTF_8).length + 1;
    }
    return new CoreRead(settings).file(text).rows(ranges, (batch, row) -> "");
  }
}
