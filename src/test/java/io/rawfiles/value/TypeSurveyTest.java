package io.rawfiles.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeSurveyTest {

  /** Each text is in a file of its own. */
  private static InferredRead read(String texts, String options) {
    return new InferredRead(
        Stream.of(texts.split(";", -1)).map(text -> InferredRead.csv(List.of(text))).toList(),
        options == null ? new String[0] : options.split("&"));
  }

  private static InferredRead workbook(Object... values) {
    Object[][] rows =
        Stream.concat(Stream.of("v"), Stream.of(values))
            .map(value -> new Object[] {"id", value})
            .toArray(Object[][]::new);
    return new InferredRead(List.of(XlsxFixture.of(rows)));
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0;-1; 2 ;;9223372036854775807;-9223372036854775808 |             | bigint
          1;9223372036854775808                        |                   | decimal(22,0)
          99999999999999999999999999999999999999       |                   | decimal(38,0)
          100000000000000000000000000000000000000      |                   | string
          99999999999999999999999999999999999999;0.5   |                   | string
          1;1.50;-.5                                   |                   | decimal(18,2)
          1.0                                          |                   | decimal(18,1)
          9999999999999;0.25                           |                   | decimal(18,2)
          0.25;-10000000000000                         |                   | decimal(19,2)
          999999999999999999;0.5                       |                   | decimal(22,1)
          0.000000000000001;0                          |                   | decimal(18,15)
          0.123456789012345678                         |                   | decimal(21,18)
          0.123456789012345678;12345678901234567890    |                   | decimal(38,18)
          0.0000000000000000001;0.30000000000000004    |                   | double
          0.1234567890123456789                        |                   | string
          1e+3;2.5                                     |                   | double
          1.2E3;5e-5;-1e3                              |                   | double
          12E3;5566                                    |                   | string
          1.5;120e2                                    | locale=en-US      | string
          1e+3;9007199254740993                        |                   | string
          1e+999                                       |                   | string
          1e-999                                       |                   | string
          1.5;NaN                                      |                   | string
          1;01                                         |                   | string
          -01.5                                        |                   | string
          +1                                           |                   | string
          1.;2.                                        |                   | string
          1,234                                        |                   | string
          1,234;(5);$6                                 | locale=en-US      | bigint
          1,234;1.000                                  | locale=de-DE      | decimal(18,3)
          $05                                          | locale=en-US      | string
          1;-                                          | nullValue=-       | bigint
          TRUE;false                                   |                   | boolean
          Y;N;TRUE                  | trueValues=["Y"]&falseValues=["N"]   | boolean
          Y;y                       | trueValues=["Y"]                     | string
          1;0                       | trueValues=[1]&falseValues=[0]       | boolean
          1;0;2                     | trueValues=[1]&falseValues=[0]       | bigint
          1/2/49                    | dateFormat=d/M/yy                    | date
          1/2/49;1/2/50             | dateFormat=d/M/yy                    | string
          1/2/49;1/2/50             | dateFormat=d/M/yy&firstYear=1950     | date
          true;1                                       |                   | string
          ;                                            |                   | string
          2024-01-05                                   |                   | date
          2024-01-05;2024-01-05 00:00:00               |                   | timestamp_ntz
          2024-01-05T10:00Z;2024-01-05 10:00:00.5+09   |                   | timestamp
          2024-01-05T10:00Z;2024-01-05 10:00           |                   | string
          2024-01-05 10:00:00.1234567                  |                   | string
          2024-02-30                                   |                   | string
          13:45:00                                     |                   | string
          01/02/2024                                   |                   | string
          01/02/2024;2024-01-05                        | dateFormat=d/M/yyyy | date
          20240105                                     | dateFormat=yyyyMMdd | date
          20240105;20241305                            | dateFormat=yyyyMMdd | bigint
          1.2.2024;1.2.2024 9:30   | dateFormat=d.M.yyyy&timestampFormat=d.M.yyyy H:mm   | timestamp_ntz
          13/1/2024;1/2/2024 9:30  | dateFormat=d/M/yyyy&timestampFormat=M/d/yyyy[ H:mm] | string
          2024-03-31 02:30 Europe/Berlin | timestampFormat=yyyy-MM-dd HH:mm VV           | string
          """)
  void aColumnGetsTheTypeThatAllValuesSurvive(String texts, String options, String type) {
    InferredRead read = read(texts, options);
    assertThat(read.type()).hasToString(type);
    assertThat(read.survey(true).type(1)).hasToString(type);
    assertThat(read.values(read.type())).hasSameSizeAs(read.files());
  }

  @Test
  void aWorkbooksFractionLosesOnlyNoise() {
    assertThat(workbook(0.1 + 0.2, 19.99 * 3).type()).hasToString("decimal(18,2)");
    assertThat(workbook(1.0 / 3).type()).hasToString("decimal(19,16)");
    assertThat(workbook(1704448800.123456).type()).hasToString("decimal(19,6)");
    assertThat(workbook(1000000000000000.5).type()).hasToString("decimal(20,1)");
    assertThat(workbook(1.1 * 100, 2).type()).hasToString("decimal(18,0)");
    assertThat(workbook(0.0001 / 3, 0.1 + 0.2).type()).hasToString("double");
    assertThat(workbook(1234567890123456.0).type()).hasToString("bigint");
    assertThat(workbook(1e21).type()).hasToString("double");
    assertThat(workbook("0.30000000000000004").type()).hasToString("decimal(20,17)");
  }

  @Test
  void textCellsWhoseDecimalsAreWrittenUnlikeStayStrings() {
    assertThat(workbook("4.1", "4.10").type()).hasToString("string");
    assertThat(workbook("4.9", "4.11").type()).hasToString("string");
    assertThat(workbook(4.1, "4.10").type()).hasToString("string");
    assertThat(workbook("4", "4.0").type()).hasToString("string");
    assertThat(workbook("4.10", "4.25").type()).hasToString("decimal(18,2)");
    assertThat(workbook("7", "4.25", 4.1).type()).hasToString("decimal(18,2)");
    assertThat(read("4.1;4.10", null).type()).hasToString("decimal(18,2)");
  }

  /** A slash ends a line, and an ampersand a file. The second column is judged. */
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a;1.250/b;980/c;12.000      |              | string
          a,2.5 & a;1.250             |              | string
          a;1.250/b;2.5               |              | decimal(18,3)
          a;1.250                     | locale=en-US | decimal(18,3)
          a;1.250                     | locale=de-DE | bigint
          a,1.250/b,980               |              | string
          a,1.253/b,980               |              | decimal(18,3)
          a,1.250/"3,50",980          |              | string
          a,980/"-1.003,5 €",1/b,1.250 |             | string
          "1,250",1.250               |              | decimal(18,3)
          "Flat 3,4 Hill Road",1.250  |              | decimal(18,3)
          a;2.5 & a,1.250             |              | decimal(18,3)
          """)
  void aPointThatMayGroupThousandsNeedsALocale(String lines, String locale, String type) {
    List<byte[]> files =
        Stream.of(lines.split(" & "))
            .map(text -> ((text.contains(";") ? "id;v/" : "id,v/") + text).replace('/', '\n'))
            .map(text -> text.getBytes(UTF_8))
            .toList();
    InferredRead read = new InferredRead(files, locale == null ? "header=true" : locale);
    assertThat(read.type()).hasToString(type);
    if (type.equals("string")) {
      assertThat(read.survey(true).obstacle(1).fixes())
          .hasToString("[If it means 1.250, set locale=en-US, If it means 1250, set locale=de-DE]");
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1;n/a;2;none;3                     | n/a is no number in f1, line 2 []
          1e+3;9007199254740993              | 9007199254740993 would be rounded in f1, line 2 []
          0.123456789;123456789012345678901234567890 | 123456789012345678901234567890 has too many digits in f1, line 2 []
          2024-01-05;2024-02-30              | 2024-02-30 is no date or timestamp in f1, line 2 []
          2024-01-05T10:00Z;2024-01-06       | 2024-01-06 has no offset, and others have one in f1, line 2 []
          yes;true                           | yes is neither true nor false in f0, line 2 []
          1.234,5                            | 1.234,5 needs a format in f0, line 2 [If it means 1234.5, set locale=de-DE]
          Lyon;Oslo;7                        |
          1;2                                |
          """)
  void aNearlyTypedColumnNamesTheFirstValueInItsWay(String texts, String expected) {
    Obstacle found = read(texts, null).survey(true).obstacle(1);
    assertThat(
            found == null
                ? null
                : "%s %s in %s %s"
                    .formatted(
                        found.value().text(), found.reason(), found.value().place(), found.fixes()))
        .isEqualTo(expected);
  }

  @Test
  void inAWorkbookThePlaceIsACell() {
    assertThat(workbook(1, 2, "x").survey(true).obstacle(1).value().place())
        .matches("f0, sheet '.+', cell B4");
  }
}
