package io.rawfiles.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReshapePropertiesTest {
  private static final Pattern VALUE = Pattern.compile("\\d{5}");
  private static final List<String> STEPS =
      List.of(
          "titleColumn=title",
          "headingColumns=[\"a\",\"b\",\"c\",\"d\"]",
          "fillDown=[\"item\",\"qty\"]",
          "unpivot={\"keep\":[\"item\"],\"names\":[\"name\"],\"value\":\"value\"}");
  private static final List<String> OTHERS =
      List.of(
          "ignoreLeadingWhiteSpace=true", "keepEmptyRows=true", "nullValue=NA", "totalRows=drop");

  @ParameterizedTest
  @EnumSource
  void noStepLosesAValueThatAPlainReadGives(Report form) {
    Random random = new Random(24);
    int compared = 0;
    for (int round = 0; round < 600; round++) {
      String grid = grid(random);
      List<String> plain =
          Stream.concat(
                  Stream.of("mode=PERMISSIVE", "sep=,", "skipRows=0", "headerRows=1"),
                  OTHERS.stream().filter(any -> random.nextBoolean()))
              .toList();
      String[] shaped =
          Stream.concat(plain.stream(), STEPS.stream().filter(any -> random.nextBoolean()))
              .toArray(String[]::new);
      if (form.error(grid, plain.toArray(String[]::new)) != null) {
        continue;
      }
      ReadException error = form.error(grid, shaped);
      if (error == null) {
        compared++;
        assertThat(values(form.read(grid, shaped).rows()))
            .as("%s%s", grid, List.of(shaped))
            .isEqualTo(values(form.read(grid, plain.toArray(String[]::new)).rows()));
      } else {
        assertThat(error).as("%s%s", grid, List.of(shaped)).hasMessageContaining("levels");
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  /** Each value has a number of its own, by which it is found again. */
  private static String grid(Random random) {
    List<String> shapes =
        List.of(
            "v#,#,#",
            "v#,#,#",
            "v#,#,#",
            "  v#,#,#",
            "    v#,NA,#",
            "Part #,,",
            "  Part #,,",
            ",#,#",
            "v#,,#",
            ",,#",
            " , ,",
            "",
            "v#,#,#,#",
            "v#,\"#\"x,#",
            "Total,#,#");
    StringBuilder grid = new StringBuilder("item,qty,cost\nv10000,10001,10002\n");
    for (int rows = random.nextInt(14); rows > 0; rows--) {
      grid.append(shapes.get(random.nextInt(shapes.size()))).append('\n');
    }
    for (int at = grid.indexOf("#"); at >= 0; at = grid.indexOf("#")) {
      grid.replace(at, at + 1, String.valueOf(20_000 + 7 * at));
    }
    return grid.toString();
  }

  private static Set<String> values(List<String> rows) {
    return VALUE
        .matcher(rows.toString())
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }
}
