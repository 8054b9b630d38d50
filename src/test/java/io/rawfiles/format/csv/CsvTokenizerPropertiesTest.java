package io.rawfiles.format.csv;

import static io.rawfiles.format.csv.CsvTokenizerTest.COMMA;
import static io.rawfiles.format.csv.CsvTokenizerTest.dialect;
import static io.rawfiles.format.csv.CsvTokenizerTest.tokenizer;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.rawfiles.model.Row;
import io.rawfiles.text.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CsvTokenizerPropertiesTest {

  @Property(seed = "41", tries = 2000)
  void agreesWithFastCsv(
      @ForAll("files") String text, @ForAll @IntRange(min = 1, max = 150) int capacity)
      throws IOException {
    List<String> expected = new ArrayList<>();
    try (CsvReader<CsvRecord> reference =
        CsvReader.builder().allowExtraFields(true).allowMissingFields(true).ofCsvRecord(text)) {
      reference.forEach(
          line -> expected.add(line.getStartingLineNumber() + " " + line.getFields()));
    }
    List<String> actual = new ArrayList<>();
    CsvTokenizer rows = tokenizer(text, COMMA, capacity);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      String[] fields = new String[row.fieldCount()];
      Arrays.fill(fields, "");
      for (int cell = 0; cell < row.size(); cell++) {
        fields[row.column(cell)] = row.text(cell);
      }
      actual.add(row.number() + " " + Arrays.toString(fields));
    }
    assertThat(actual).isEqualTo(expected);
  }

  /**
   * Each record starts with a value, as FastCSV keeps those that have none. No CR stands alone
   * inside quotes: FastCSV then misses the next LF.
   */
  @Provide
  Arbitrary<String> files() {
    Arbitrary<String> plain = text("a", "é", "서", "😀", " ", "\t", "\\", ";", "x\"");
    Arbitrary<String> quoted =
        text("a", "서", ",", "\"\"", "\n", "\r\n", " ").map(inner -> '"' + inner + '"');
    Arbitrary<String> record =
        Combinators.combine(
                Arbitraries.of("k", "\"k\""),
                Arbitraries.oneOf(plain, quoted).map(field -> "," + field).list().ofMaxSize(6),
                Arbitraries.of("\n", "\r\n", "\r", "\n\n"))
            .as((first, fields, end) -> first + String.join("", fields) + end);
    return Combinators.combine(record.list().ofMaxSize(8), Arbitraries.of("", "z", "\"z\""))
        .as((records, last) -> String.join("", records) + last);
  }

  @Property(seed = "43", tries = 1000)
  void restoresLongValuesWhateverProtectsTheirQuotes(
      @ForAll("longValues") String value, @ForAll boolean backslash) throws IOException {
    String stored =
        backslash ? value.replace("\\", "\\\\").replace("\"", "\\\"") : value.replace("\"", "\"\"");
    Dialect dialect = backslash ? dialect(",", "escape=\\") : COMMA;
    Row row = tokenizer('"' + stored + "\",next\n", dialect, 4096).next();
    assertThat(List.of(row.text(0), row.text(1))).containsExactly(value, "next");
  }

  @Provide
  Arbitrary<String> longValues() {
    return text("a", "서울", "a run of plain words", "\"", "\\", ",\n").filter(v -> !v.isEmpty());
  }

  private static Arbitrary<String> text(String... pieces) {
    return Arbitraries.of(pieces).list().ofMaxSize(12).map(parts -> String.join("", parts));
  }

  @Property(seed = "42", tries = 5000)
  void checksUtf8AsTheJdkDoes(@ForAll("nearlyUtf8") byte[] bytes) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    StandardCharsets.UTF_8.newDecoder().decode(input, CharBuffer.allocate(bytes.length), true);
    assertThat(Bytes.endOfValidUtf8(bytes, 0, bytes.length)).isEqualTo(input.position());
  }

  @Provide
  Arbitrary<byte[]> nearlyUtf8() {
    Arbitrary<String> lead =
        Arbitraries.of("", "61", "616161616161", "c1", "c2", "e0", "ed", "ef", "f0", "f4", "f5");
    Arbitrary<String> trail = Arbitraries.of("80", "8f", "90", "9f", "a0", "bf");
    return Combinators.combine(lead, trail.list().ofMaxSize(3))
        .as((first, rest) -> first + String.join("", rest))
        .list()
        .ofMaxSize(4)
        .map(parts -> HexFormat.of().parseHex(String.join("", parts)));
  }
}
