package io.rawfiles.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.testing.XlsxFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisfitTest {
  /** A column of one file. A type that is not chosen is a kept one, inferred from other files. */
  private record Read(String type, boolean chosen, List<String> texts, List<String> options) {
    List<Object> values() {
      return new InferredRead(List.of(InferredRead.csv(texts)), options.toArray(String[]::new))
          .values(ColumnType.parse(type), chosen);
    }

    ReadException fault() {
      return catchThrowableOfType(ReadException.class, this::values);
    }

    /** The reads that the fault offers, but for the lenient modes. */
    List<Read> offered() {
      return fault().fixes().stream()
          .filter(fix -> !fix.settings().containsKey(Option.MODE))
          .map(this::with)
          .toList();
    }

    Read with(Fix fix) {
      List<String> more = new ArrayList<>(options);
      fix.settings().forEach((option, value) -> more.add(option.key() + "=" + value));
      return new Read(type, chosen, texts, more);
    }
  }

  private static Read read(String type, String texts, String options) {
    return new Read(
        type.replace("kept ", ""),
        !type.startsWith("kept "),
        List.of(texts.split(";")),
        options == null ? List.of("sep=;") : List.of(("sep=;&" + options).split("&")));
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          decimal(9,3)       | 1,234            |                     | [1234.000];[1.234]
          int                | 1,234            |                     | [1234]
          decimal(9,2)       | (£5.00)          |                     | [-5.00]
          date               | 01/02/2024       |                     | [2024-02-01];[2024-01-02]
          date               | 13/02/2024       |                     | [2024-02-13]
          date               | 14/03/67         | dateFormat=dd/MM/yy | [1967-03-14];[2067-03-14]
          date               | 14/03/67         |                     | [1967-03-14];[2067-03-14]
          timestamp_ntz      | 5.1.2024 1:45 PM |                     | [2024-01-05T13:45]
          boolean            | Y                | trueValues=["T"]    | [true];[false]
          int                | n/a              |                     | [null]
          int                | '-;  N.A.'       | nullValue=-         | [null, null]
          kept double        | NaN              |                     | [null]
          int                | 12.000           |                     | [12];[12000]
          decimal(9,2)       | 1.250            |                     | [1.25];[1250.00]
          kept bigint        | 12.000           |                     | [12];[12000]
          kept decimal(18,2) | 1.250            |                     | [1.25];[1250.00]
          int                | A-200            |                     |
          int                | <5               |                     |
          int                | 3000000000       |                     |
          date               | 2024-02-30       |                     |
          kept bigint        | 00501            |                     |
          kept bigint        | +1,234           |                     |
          kept double        | Inf              |                     |
          kept double        | 12E3             |                     |
          kept decimal(18,2) | 0.125            |                     |
          decimal(9,2)       | 1.5              | locale=de-DE        |
          """)
  void eachMeaningIsOfferedAndWorks(String type, String texts, String options, String meanings) {
    assertThat(read(type, texts, options).offered().stream().map(read -> read.values().toString()))
        .containsExactly(meanings == null ? new String[0] : meanings.split(";"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7,12.000   | int          | 12
          7;12.00    | int          | 12
          7;1200.000 | int          | 1200
          7;0.500    | decimal(9,2) | 0.50
          7;1.250    | decimal(9,3) | 1.250
          7;1.250    | double       | 1.25
          """)
  void aStatedTypeTakesAPointThatNothingPutsInDoubt(String line, String type, String value) {
    byte[] file = ("id" + line.charAt(1) + "v\n" + line).getBytes(UTF_8);

    assertThat(new InferredRead(List.of(file)).values(ColumnType.parse(type), true))
        .hasToString("[" + value + "]");
  }

  /** The last two columns are what the advice says, as a type and as options. */
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date          | 2024-01-05 10:00  |              | the type TIMESTAMP_NTZ. | timestamp_ntz |
          timestamp_ntz | 2024-01-05 10:00Z |              | the type TIMESTAMP.     | timestamp     |
          timestamp     | 2024-03-31 02:30  | timeZone=CET | set timeZone            | timestamp     | timeZone=UTC
          int           | 3000000000        |              | a type that holds it    | bigint        |
          int           | A-200             |              | as a string             | string        |
          kept bigint   | 00501             |              | Give a schema           | string        |
          decimal(9,2)  | 1.5               | locale=de-DE | {"locale":"en-US"}      | decimal(9,2)  | locale=de-DE&fileOptions={"f0":{"locale":"en-US"}}
          """)
  void adviceInWordsGetsPastTheFault(
      String type, String text, String options, String advice, String newType, String newOptions) {
    assertThat(read(type, text, options).fault()).hasMessageContaining(advice);
    assertThat(read(newType, text, newOptions).values()).hasSize(1).doesNotContainNull();
  }

  @Test
  void noChainOfFixesComesBackToAFaultOrNullsAValue() {
    Map<String, List<String>> texts =
        Map.of(
            "decimal(18,3)",
            List.of("1.5", "1,5", "1.234,5", "1,234.5", "1 234,5", "$3", "3 €", "A-200", "-", "7"),
            "timestamp_ntz",
            List.of("13/1/2024", "1/13/2024", "1.2.67", "1.2.2024 9:30", "1/13/24 9:30", "-", "x"),
            "boolean",
            List.of("Y", "N", "yes", "true", "-"));
    Random random = new Random(5);
    for (String type : texts.keySet().stream().sorted().toList()) {
      for (int turn = 0; turn < 8; turn++) {
        List<String> all = texts.get(type);
        List<String> column = random.ints(3, 0, all.size()).mapToObj(all::get).toList();
        followEachFix(new Read(type, turn % 2 == 0, column, List.of("sep=;")), Set.of());
      }
    }
  }

  private static void followEachFix(Read read, Set<String> met) {
    ReadException fault = read.fault();
    if (fault == null) {
      assertThat(read.values().stream().map(value -> value == null))
          .containsExactlyElementsOf(read.texts().stream().map("-"::equals).toList());
      return;
    }
    String place = fault.detail().substring(0, fault.detail().indexOf(':'));
    assertThat(met).as("%s", read).doesNotContain(place);
    Set<String> more = Set.copyOf(Stream.concat(met.stream(), Stream.of(place)).toList());
    read.offered().forEach(next -> followEachFix(next, more));
  }

  @Test
  void aKeptTypeDoesNotMergeTextCells() {
    byte[] book = XlsxFixture.of(new Object[] {"id", "v"}, new Object[] {"a", "4.10"});
    InferredRead read = new InferredRead(List.of(book));
    assertThatThrownBy(() -> read.values(ColumnType.parse("decimal(18,1)")))
        .hasMessageContaining("'4.10'");
    assertThat(read("kept bigint", "5.0;0.000;1234.000", null).values())
        .hasToString("[5, 0, 1234]");
  }
}
