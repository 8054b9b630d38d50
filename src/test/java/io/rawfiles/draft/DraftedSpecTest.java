package io.rawfiles.draft;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.options.SpecFile;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.LocalEngine;
import io.rawfiles.testing.Folder;
import io.rawfiles.testing.Settings;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftedSpecTest {
  @TempDir Path root;

  private Folder folder() {
    return new Folder(root.resolve("in"));
  }

  static DraftedSpec draft(Path folder, String encoding, String... options) {
    Map<String, String> all = new HashMap<>(Settings.of(options));
    all.put("path", folder.toString());
    return DraftedSpec.of(new FolderRequest(new LocalEngine(), all, false), encoding);
  }

  private String draft(String... options) {
    DraftedSpec spec = draft(root.resolve("in"), "windows-1252", options);
    assertThat(spec.failures()).isEmpty();
    return spec.text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          4 ~ 17 ~ n/a                   # {type: BIGINT, nullValues: [n/a]}
          00501 ~ 17                     # {}
          4.5 ~ 17.25                    # {type: 'DECIMAL(18,4)'}
          0.12345678901234 ~ 1e-9        # {type: DOUBLE}
          12345678901234567890 ~ 1       # {}
          1.250,50 ~ 3                   # {type: 'DECIMAL(18,4)', locale: de-DE}
          £1,250.50 ~ (3.10)             # {type: 'DECIMAL(18,4)', locale: en-GB}
          £1.50 ~ $3.10                  # {}
          1,250 ~ 980                    # {type: BIGINT, locale: en-US}
          1.250 ~ 980                    # {}
          76% ~ 9.5%                     # {type: 'DECIMAL(18,5)', format: percent, locale: en-US}
          76% ~ 9                        # {}
          13/04/2024 ~ 01/05/2024        # {type: DATE, format: d/M/yyyy}
          04/13/2024 ~ 5 May 2024        # {type: DATE, format: [M/d/yyyy, d MMM yyyy]}
          03/04/2024 ~ 01/05/2024        # {}
          13/04/2024 ~ 04/13/2024        # {}
          24/01/15 ~ 24/01/16            # {}
          1.2.10 ~ 13.2.11               # {}
          13.04.2024 9:30 ~ 2024-05-01   # {type: TIMESTAMP_NTZ, format: 'd.M.yyyy H:mm'}
          true ~ FALSE                   # {type: BOOLEAN}
          """)
  void everyValueSurvivesTheTypeOfItsColumn(String values, String entry) {
    StringBuilder text = new StringBuilder("shop\tv\n");
    Stream.of(values.split(" ~ "))
        .forEach(value -> text.append("Kiel\t").append(value).append('\n'));
    folder().with("a.tsv", text.toString());
    assertThat(draft("header=true")).contains("  v: " + entry + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "s_2024-01 s_2024-02, month, yyyy-MM",
    "20240105 20240212, day, yyyyMMdd",
    "13-04-2024 01-05-2024, day, d-M-yyyy",
    "spend-april-2019 spend-may-2019, month, '[MMMM-yyyy, MMM-yyyy]'",
    "1999 2000, year, yyyy",
    "03-04-2024 01-05-2024,,",
    "2010-11 2011-12,,",
    "april-to-june-2019 july-to-september-2019,,"
  })
  void findsThePeriodWhereItIsUnambiguous(String names, String column, String format) {
    Stream.of(names.split(" ")).forEach(name -> folder().with(name + ".csv", "shop,qty\nKiel,4\n"));
    if (column == null) {
      assertThat(draft()).doesNotContain("type: DATE");
    } else {
      assertThat(draft())
          .contains(column + ": {type: DATE, from: file_name", "format: " + format + "}");
    }
  }

  @Test
  void settlesTotalsByWhatTheFilesProve() {
    String records = "shop,qty\nKiel,417\nOslo,285\nRome,933\n";
    folder().with("a.csv", records + "Total,1635\n");
    assertThat(draft()).contains("totalRows: check");
    folder().with("b.csv", records);
    assertThat(draft()).contains("totalRows: drop").doesNotContain("fileOptions");
    folder().with("a.csv", records + "Total,2000\n");
    assertThat(draft()).contains("a.csv: {totalRows: keep}", "role: {from: role}");
  }

  @Test
  void givesTheCharsetOnlyToTheFilesThatNeedIt() {
    folder()
        .with("a.csv", "shop,qty\nKöln,4\n")
        .with("b.csv", "shop,qty\nMünster,5\n".getBytes(StandardCharsets.ISO_8859_1));
    assertThat(draft()).contains("fileOptions:\n  b.csv: {encoding: windows-1252}");
    DraftedSpec unknown = draft(root.resolve("in"), null);
    assertThat(unknown.failures()).containsOnlyKeys("b.csv");
    assertThat(unknown.text()).startsWith("# Cannot read b.csv");
  }

  @Test
  void namesAFileOfAnotherKindAndOneThatOnlyALossWouldMakeRead() {
    folder()
        .with("a.csv", "shop,qty\nKiel,4\n")
        .with("b.csv", "shop,qty\nOslo,5\nRome,6,7\nBern,8\n")
        .with("c.csv", "shop,qty\nOslo,5\n")
        .with("d.csv", "user,age\nx,40\n");
    DraftedSpec spec = draft(root.resolve("in"), null);
    assertThat(spec.failures()).containsOnlyKeys("b.csv", "d.csv");
    assertThat(spec.text().replaceAll("#.*", "")).doesNotContain("mode", "user", "optional");
  }

  @Test
  void hundredsOfFilesInThreeLayoutsNeedFewRules() {
    for (int i = 0; i < 300; i++) {
      String text = i < 100 ? "shop,city,qty,sum\n1,2,3,4\n" : "shop,city,qty,sum\n";
      folder()
          .with(
              "s_%d-%03d.csv".formatted(2020 + i / 100, i),
              text + "A,Kiel,7,1.5\nB,Oslo,9,2.5\n" + (i < 200 ? "" : "C,Köln,1,1\n"));
    }
    assertThat(draft()).contains("'s_2020-*.csv': {ignoreAfterHeader: 1}").hasLineCount(9);
  }

  @Test
  void textFromFilesStaysTextAndPasswordsStayOut() {
    List<String> names = List.of("a: b", "x\u0007\u202E#y", "'q'", "*z", "\"}\nmode: PERMISSIVE");
    String header =
        names.stream()
            .map(name -> '"' + name.replace("\"", "\"\"") + '"')
            .collect(Collectors.joining(","));
    folder()
        .with("a\nmode: x.csv", header + "\n1,2,3,4,5\n")
        .with("b\nmode: y.csv", new byte[] {'%', 'P', 'D', 'F', '-'});
    DraftedSpec spec = draft(root.resolve("in"), null, "header=true", "workbookPassword=secret");
    assertThat(spec.failures()).hasSize(1);
    assertThat(spec.text()).doesNotContain("secret", "\u0007", "\u202E");
    assertThat(new SpecFile("", spec.text()).tree().fieldNames())
        .toIterable()
        .containsExactly("header", "columns");
  }

  @Test
  void extendsAnEarlierSpecAndKeepsWhatTheUserWrote() {
    String earlier =
        """
        # Our sales
        columns:
          shop: {}   # as in the ERP
          sold:
            type: INT
            names:
              - Units sold   # until May
          day: {type: DATE, format: d.M.yyyy}
          note:
        # The end
        """;
    new Folder(root).with("spec.yaml", earlier);
    folder().with("a.csv", "shop,Units sold,day,note\nKiel,4,13.1.2024,x\n");
    String spec = "spec=" + root.resolve("spec.yaml");
    assertThat(draft(spec)).isEqualTo(earlier);
    folder().with("b.csv", "shop,UnitsSold,day,price\nOslo,4.5,2 Feb 2024,3\n");
    String extended = draft(spec);
    assertThat(extended.replaceAll("(?m)^  # .*\n", ""))
        .isEqualTo(
            """
            # Our sales
            columns:
              shop: {}   # as in the ERP
              sold:
                type: 'DECIMAL(18,3)'
                names:
                  - Units sold   # until May
                  - UnitsSold
              day: {type: DATE, format: [d.M.yyyy, d MMM yyyy]}
              note: {optional: true}
              price: {type: BIGINT, optional: true}
            # The end
            """);
    new Folder(root).with("spec.yaml", extended);
    assertThat(draft(spec)).isEqualTo(extended);
  }
}
