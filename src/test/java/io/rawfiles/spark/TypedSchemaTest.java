package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedSchemaTest extends FolderTest {

  /** Each case gives texts and the values that they become, a dash for one that does not fit. */
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TINYINT        |              | 127;-128;128;+5; 7 ;007;1.0;1e2;-;1,000  | 127;-128;-;5;7;7;1;100;-;-
          SMALLINT       |              | 32767;-32768;32768                       | 32767;-32768;-
          INT            |              | -2147483648;2147483648;٣                 | -2147483648;-;-
          INT            |              | 1.0;1.5;1e3;1e-1;3e9;-0.00;1.0000000000000000000000 | 1;-;1000;-;-;0;1
          INT            | locale=de-DE | 1.234;1.23;0.123;12,5                    | 1234;-;-;-
          INT            | locale=en-IN | 12,34,567                                | 1234567
          BIGINT         |              | 9223372036854775807;9223372036854775808;-9223372036854775808 | 9223372036854775807;-;-9223372036854775808
          DECIMAL(5,2)   |              | 999.99;1000;-.5;1.5000;1.500;1.005;1e2;1,5;1e9999 | 999.99;-;-0.50;1.50;-;-;100.00;-;-
          DECIMAL(2,2)   |              | 0.25;0;1                                 | 0.25;0.00;-
          DECIMAL(30,2)  |              | 1234567890123456789012345678.91;1.5;.001 | 1234567890123456789012345678.91;1.50;-
          DECIMAL(9,2)   | locale=fr-FR | 1 234,5;1.5                              | 1234.50;-
          DECIMAL(38,18) |              | 0.5;-12345678901234567890.5;7;0.30000000000000004 | 0.500000000000000000;-12345678901234567890.500000000000000000;7.000000000000000000;0.300000000000000040
          DECIMAL(9,2)   |              | 0.30000000000000004;(1);$1;1-            | -;-;-;-
          DECIMAL(9,2)   | locale=en-US | (1,234.50);$20;7.25-;-$3;$-3;$ (4);($4)  | -1234.50;20.00;-7.25;-3.00;-3.00;-4.00;-4.00
          DECIMAL(9,2)   | locale=en-US | (-1);-1-;(1;$$1;€1;$;1$1;();$1$          | -;-;-;-;-;-;-;-;-
          DECIMAL(9,2)   | locale=de-DE | 1.234,50-;3,5 €;-3 €;3,50- €;$3          | -1234.50;3.50;-3.00;-3.50;-
          DECIMAL(9,2)   | locale=da-DK | kr. 1.234,5;2 kr.                        | 1234.50;2.00
          INT            | locale=ja-JP | ¥1,200;￥5                               | 1200;5
          DOUBLE         |              | 9007199254740993.0;9.007199254740993e15;9007199254740992.0 | -;-;9.007199254740992E15
          DOUBLE         |              | 0.1;-0;1E300;1e999;1e-999;NaN;-inf;1d;0x10 | 0.1;-0.0;1.0E300;-;-;NaN;-Infinity;-;-
          DOUBLE         |              | 9007199254740993;0.30000000000000004;12345678901234567000 | -;0.30000000000000004;1.2345678901234567E19
          DOUBLE         | locale=de-DE | -1.234,5;1.5;2,5;1,5E3                   | -1234.5;-;2.5;1500.0
          FLOAT          |              | 0.1;16777217;16777217.0;1e39;3.14159265  | 0.1;-;-;-;3.1415927
          BOOLEAN        |              | TRUE;false;1;yes                         | true;false;-;-
          BOOLEAN        | trueValues=["Y","да"] | Y; да ;y;N;false                | true;true;-;-;false
          DATE           | dateFormat=dd/MM/yy   | 31/12/49;01/01/50;14/03/67      | 2049-12-31;-;-
          DATE           | dateFormat=d/M/y      | 1/2/24;1/2/67;1/2/1967;1/2/2067;1/2/167;1/2/7 | 2024-02-01;-;1967-02-01;2067-02-01;-;-
          DATE           | dateFormat=d MMM u    | 1 Feb 24;1 Feb 67;1 Feb 1967    | 2024-02-01;-;1967-02-01
          DATE           | dateFormat=d/M/y&firstYear=1925   | 1/2/24;1/2/25;29/2/00 | 2024-02-01;1925-02-01;2000-02-29
          DATE           | dateFormat=d MMM yy&firstYear=1900 | 1 Feb 24;29 Feb 00 | 1924-02-01;-
          DATE           | dateFormat=d MMM yyyy | 5 Sep 2024;5 Sept 2024;5 SEPT. 2024;5 Se 2024 | 2024-09-05;2024-09-05;2024-09-05;-
          DATE           | dateFormat=d-MMM-yy&locale=en-GB   | 5-Sep-24;5-Sept-24;31-Sep-24 | 2024-09-05;2024-09-05;-
          DATE           | dateFormat=d.MMM.yyyy&locale=de-DE | 5.Okt.2024;5.Mrz.2024;5.Mär.2024;5.März.2024 | 2024-10-05;2024-03-05;2024-03-05;2024-03-05
          DATE           | dateFormat=d MMM yyyy&locale=fr-FR | 5 janv 2024;5 juil. 2024;5 jui 2024 | 2024-01-05;2024-07-05;-
          DATE           | dateFormat=d MMM yyyy&locale=fi-FI | 5 marras 2024;5 Mar 2024 | 2024-11-05;-
          DATE           |              | 2024-02-29;2023-02-29;2024-01-05 00:00:00;2024-01-05T10:00;5.1.2024 | 2024-02-29;-;2024-01-05;-;-
          DATE           | dateFormat=d.M.yyyy   | 5.1.2024;31.2.2024;2024-01-06   | 2024-01-05;-;2024-01-06
          DATE           | dateFormat=yyyy-dd-MM | 2024-13-01;2024-01-13           | 2024-01-13;-
          TIMESTAMP_NTZ  | dateFormat=d.M.yyyy   | 5.1.2024;1969-12-31 23:59:59.5  | 2024-01-05 00:00:00;1969-12-31 23:59:59.5
          DATE           | dateFormat=MMM yy     | JAN 24                          | 2024-01-01
          TIMESTAMP      | timeZone=Europe/Berlin | 2024-01-05 13:45:00;2024-01-05T13:45:00.5Z;2024-01-05 13:45+09;2024-01-05;2024-03-31 02:30:00 | 2024-01-05 12:45:00;2024-01-05 13:45:00.5;2024-01-05 04:45:00;2024-01-04 23:00:00;-
          TIMESTAMP_NTZ  |              | 2024-03-31 02:30:00.123456;2024-01-05T13:45:00Z;2024-01-05 13:45:00.1234567 | 2024-03-31 02:30:00.123456;-;-
          TIMESTAMP_NTZ  | timestampFormat=d/M/yyyy HH:mm:ss.SSS | 5/1/2024 13:45:00.5 | 2024-01-05 13:45:00.5
          TIMESTAMP_NTZ  | timestampFormat=d/M/yyyy hh:mm | 5/1/2024 01:45         | -
          """)
  void parsesStrictly(String type, String option, String texts, String values) {
    folder.with("a.csv", "v\n" + texts.replace(';', '\n'));
    String options = "sep=;&mode=PERMISSIVE" + (option == null ? "" : "&" + option);
    Dataset<Row> table = loadAs("v " + type, options.split("&"));
    table.sparkSession().conf().set("spark.sql.session.timeZone", "UTC");
    assertThat(lines(table.selectExpr("if(_rescued_data is null, string(v), '-')")))
        .containsExactly(values.split(";"));
  }

  @Test
  void aValueThatDoesNotFitFailsEveryQuery() {
    folder.with("a.csv", "id,qty\n1,\"\"\n2,seven\n");
    assertThatThrownBy(loadAs("id INT, qty INT")::count)
        .hasMessageContainingAll("a.csv, line 3", "'seven'", "'qty'", "int", "mode=PERMISSIVE");
    assertThat(lines(loadAs("id INT, qty INT", "mode=DROPMALFORMED").select("id")))
        .containsExactly("1");
  }

  @ParameterizedTest
  @CsvSource({"exact", "displayed"})
  void aWorkbooksValuesNeedNoFormat(String cellValues) {
    folder.with(
        "a.xlsx",
        XlsxFixture.of(
            cells("net", "day", "at", "paid"),
            cells(1.234, LocalDate.of(2024, 1, 5), LocalDateTime.of(2024, 1, 5, 13, 45, 10), true),
            cells("1.234", "06.01.2024")));
    Dataset<Row> table =
        loadAs(
            "net DECIMAL(8,3), day DATE, at TIMESTAMP_NTZ, paid BOOLEAN",
            "locale=de-DE",
            "dateFormat=dd.MM.yyyy",
            "cellValues=" + cellValues);
    assertThat(lines(table))
        .containsExactly(
            "1.234|2024-01-05|2024-01-05T13:45:10|true", "1234.000|2024-01-06|null|null");
  }

  @Test
  void aWorkbooksNumberThatDoesNotFitADecimalLosesItsNoise() {
    folder.with(
        "a.xlsx",
        XlsxFixture.of(
            cells("net"), cells(0.1 + 0.2), cells(1.1 * 100), cells(0.125), cells(1.0 / 3)));
    assertThat(lines(loadAs("net DECIMAL(18,2)", "mode=DROPMALFORMED")))
        .containsExactly("0.30", "110.00");
    assertThat(lines(loadAs("net DECIMAL(38,17)"))).startsWith("0.30000000000000004");
  }

  @Test
  void sparksCorruptRecordColumnGetsTheRescuedValues() {
    folder.with("a.csv", "id,qty,note\n1,5,a\n2,seven,b\n");
    assertThat(lines(loadAs("id INT, _corrupt_record STRING, qty INT", "mode=PERMISSIVE")))
        .containsExactly("1|null|5", "2|{\"qty\":\"seven\"}|null");
    Dataset<Row> both =
        loadAs("qty INT, bad STRING", "columnNameOfCorruptRecord=bad", "rescuedDataColumn=rest");
    String rest = "{\"id\":\"1\",\"note\":\"a\"}";
    assertThat(both.columns()).containsExactly("qty", "bad", "rest");
    assertThat(lines(both)).startsWith("5|" + rest + "|" + rest);
    assertThatThrownBy(() -> loadAs("_corrupt_record INT", "mode=PERMISSIVE"))
        .hasMessageContaining("columnNameOfCorruptRecord");
  }

  @ParameterizedTest
  @CsvSource({"VARCHAR(3)", "CHAR(3)"})
  void textOfLimitedLengthRefusesLongerValues(String type) {
    folder.with("a.csv", "id,code\n1,서울😀\n2,EURO\n");
    SparkSession session = LocalSpark.newSession();
    String create = "CREATE TABLE %s (id INT, code %s) USING rawfiles OPTIONS (path '%s' %s)";
    session.sql(create.formatted("strict", type, folder.path(), ""));
    session.sql(create.formatted("lenient", type, folder.path(), ", mode 'PERMISSIVE'"));
    try {
      assertThatThrownBy(session.table("strict")::count)
          .hasMessageContainingAll("a.csv, line 3", "'EURO'", "char(3)");
      assertThat(lines(session.table("lenient")))
          .containsExactly("1|서울😀|null", "2|null|{\"code\":\"EURO\"}");
    } finally {
      session.sql("DROP TABLE strict");
      session.sql("DROP TABLE lenient");
    }
  }

  @Test
  void sparkCanReckonWithSmallValuesInWideDecimals() {
    folder.with("a.csv", "a,b\n9999999999999999.99,0\n9999999999999999.99,1e-25\n");
    Dataset<Row> table = loadAs("a DECIMAL(38,2), b DECIMAL(38,30)");
    assertThat(lines(table.selectExpr("sum(a)", "max(a + a)", "max(bigint(b))", "max(b)")))
        .containsExactly("19999999999999999.98|19999999999999999.98|0|1.00000E-25");
  }

  @Test
  void aTypeThatNoCellHoldsIsRefusedAtOnce() {
    assertThatThrownBy(() -> loadAs("tags ARRAY<STRING>"))
        .hasMessageContainingAll("'tags'", "string");
  }
}
