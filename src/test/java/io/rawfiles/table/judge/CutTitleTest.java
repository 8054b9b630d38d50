package io.rawfiles.table.judge;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CutTitleTest {
  private static final List<String> SETTINGS = List.of("mode=FAILFAST", "header=true", "sep=,");

  /** The read as it is, or else with the first answer to its question. */
  private static CoreRead afterFirstAnswer(String file, String setting) {
    CoreRead read = new CoreRead(setting).file(file);
    try {
      read.rows();
      return read;
    } catch (ReadException question) {
      Stream<String> answer =
          question.fixes().get(0).settings().entrySet().stream()
              .map(entry -> entry.getKey().key() + "=" + entry.getValue());
      return new CoreRead(Stream.concat(Stream.of(setting), answer).toArray(String[]::new))
          .file(file);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Sales, net              | region,amount¶North,10¶South,20¶East,35
          Sales, March 2024       | Region,Amount¶North,10¶South,20¶East,35
          Sales, net              | Branch,Amount¶North,10¶South,20¶East,35
          Berlin, Germany         | Item,Amount¶Nuts,1¶Bolts,2¶Pins,7
          Acme, Inc.              | Id,Amount¶1,10¶2,20¶3,35
          Acme, Inc.              | Name,City¶Ada,Lyon¶Bo,Kiel¶Cy,Oslo
          Sales, net              | Date,Amount¶2024-01-01,10¶2024-01-02,20¶2024-01-03,35
          Sales, net, EUR         | Region,2023,2024¶North,10,2¶South,20,3¶East,35,4
          Monday, March 4, 2024   | Item,Units,Amount¶Nuts,1,10¶Bolts,2,20¶Pins,7,35
          """)
  void aTitleThatIsAsWideAsItsTableLeadsToThePlainTable(String title, String grid) {
    String table = grid.replace('¶', '\n');
    CoreRead plain = new CoreRead().file(table);
    for (String setting : SETTINGS) {
      CoreRead read = afterFirstAnswer(title + "\n" + table, setting);
      assertThat(read.columns()).as(setting).isEqualTo(plain.columns());
      assertThat(read.rows()).as(setting).isEqualTo(plain.rows());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name, city\nAda,Lyon\nBo,Kiel\nCy,Oslo",
        "Pupil, Mark\nAda,absent\nBo,20\nCy,35",
        "Name, amount\nAda,absent\nBo,20\nCy,35",
        "Name, Amount\nAda,absent\nBo,20\nCy,35",
        "Name, 2023, 2024\nAda,absent,sick\nBo,1,2\nCy,3,4"
      })
  void namesWithSpacesLoseNoRecordToTheFirstAnswer(String file) {
    for (String setting : SETTINGS) {
      assertThat(afterFirstAnswer(file, setting).rows()).as(setting).hasSize(3);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name, city\nAda,Lyon\nBo,Kiel\nCy,Oslo",
        "Name, City\nAda,Lyon\nBo,Kiel\nCy,Oslo",
        "Name, city\nAda,Lyon\nBo,Kiel\nCy,Lyon",
        "Name, e-mail\nAda,a@x.org\nBo,b@x.org\nCy,c@x.org",
        "Name, 2023, 2024\nAda,n/a,n/a\nBo,1,2\nCy,3,4",
        "Name, born in\nAda,1990\nBo,1985\nCy,2001",
        "ID, start date\nK1,2024-01-01\nK2,2024-01-02\nK3,2024-02-01"
      })
  void namesWithSpacesAboveAPlainRecordRaiseNoQuestion(String file) {
    assertThat(new CoreRead().file(file).rows()).hasSize(3);
  }
}
