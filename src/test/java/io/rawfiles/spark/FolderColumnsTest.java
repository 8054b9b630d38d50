package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderColumnsTest extends FolderTest {

  @ParameterizedTest
  @CsvSource({
    "01,12,int",
    "1,5000000000,bigint",
    "1,2.5,double",
    "2024-01-05,2024-02-29,date",
    "2024-01-05 13%3A45%3A00,2024-01-06,timestamp",
    "1,x,string",
    "1,1%2C000,string",
    "00501,10001,string",
    "1.10,1.2,string",
    "-007,1,string",
    "01.5,1,string",
    "1.0,2.0,double",
    "1,12345678901234567890,string",
    "1,9999999999999999999,string",
    "1.5,9007199254740993,string",
    "1.5,1704448800.12345671,string",
    "1.5,0.30000000000000004,double",
    "2024-01-05 13%3A45%3A00.123456789,2024-01-06,string"
  })
  void folderValuesGetTheNarrowestType(String first, String second, String type) {
    folder.with("k=" + first + "/a.csv", "id\n1\n").with("k=" + second + "/a.csv", "id\n2\n");
    assertThat(load().schema().simpleString()).isEqualTo("struct<id:string,k:" + type + ">");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "year = 2024",
        "year < 2025",
        "year in (2020, 2024)",
        "not (year >= 2025) and id = '1'",
        "year = 2024 or day <= date'2024-01-05'",
        "_metadata.file_name like '%.csv'",
        "_metadata.file_name <> 'b.xlsx' and _metadata.file_size > 0",
        "src.file_path not like '%xlsx'"
      })
  void filtersSkipFilesUnopened(String filter) {
    folder
        .with("year=2024/day=2024-01-05/a.csv", "id\n1\n")
        .with("year=2025/day=2025-01-05/b.xlsx", CUT_OFF_WORKBOOK);
    assertThat(lines(load("sourceColumn=src").where(filter).drop("src")))
        .containsExactly("1|2024|2024-01-05");
  }

  @Test
  void filtersThatAlsoConcernRowsOrNullsKeepTheirFiles() {
    folder.with("k=1/a.csv", "id\n1\n").with("k=__HIVE_DEFAULT_PARTITION__/a.csv", "id\n2\n");
    assertThat(lines(load().where("k = 7 or id = '1'"))).containsExactly("1|1");
    assertThat(lines(load().where("not (k <=> 1)"))).containsExactly("2|null");
    assertThat(lines(load().where("k is null"))).containsExactly("2|null");
  }

  @Test
  void aGivenSchemaTypesAndPlacesAFolderColumn() {
    folder.with("Month=01/day=5/a.csv", "id\n1\n");
    assertThat(lines(loadAs("month STRING, id INT"))).containsExactly("01|1|5");
    assertThatThrownBy(loadAs("month DATE, id INT")::collect)
        .hasMessageContainingAll("month=01", "date");
  }

  @Test
  void aTypeThatTheUserChoseTakesACode() {
    folder.with("day=007/a.csv", "id\n1\n");
    assertThat(lines(loadAs("id INT, day INT"))).containsExactly("1|7");
  }

  @Test
  void aFilesOwnColumnMustAgreeWithItsFolder() {
    folder.with("month=01/a.csv", "month,id\n1,a\n,b\n");
    assertThat(lines(load())).containsExactly("a|1", "b|1");
    folder.with("month=01/b.csv", "month,id\n2,c\n");
    assertThatThrownBy(load()::count)
        .hasMessageContainingAll("b.csv, line 2", "recursiveFileLookup");
    assertThat(lines(load("recursiveFileLookup=true"))).containsExactly("1|a", "null|b", "2|c");
  }
}
