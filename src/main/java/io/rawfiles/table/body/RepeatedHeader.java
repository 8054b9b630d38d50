package io.rawfiles.table.body;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Knows the header, and what stood around it, when exports are joined or pages break. */
final class RepeatedHeader {
  private final Set<Map<Integer, String>> header = new HashSet<>();
  private final Set<Map<Integer, String>> around = new HashSet<>();
  private final Set<String> names = new HashSet<>();
  private final BitSet nameEnds = new BitSet();

  RepeatedHeader(List<Line> headerLines, List<Line> otherLines) {
    for (Line line : headerLines) {
      // In a single column, the name may well be a value too.
      (Set.copyOf(texts(line).values()).size() > 1 ? header : around).add(texts(line));
      names.addAll(texts(line).values());
    }
    names.stream()
        .filter(name -> !name.isEmpty())
        .forEach(name -> nameEnds.set(ends(name.charAt(0), name.charAt(name.length() - 1))));
    otherLines.forEach(line -> around.add(texts(line)));
  }

  /** A byte-order mark in the middle of a file keeps the quotes behind it from being quotes. */
  static String key(String text) {
    return StringUtils.strip(text, "\"").toLowerCase(Locale.ROOT);
  }

  private static Map<Integer, String> texts(Line line) {
    Map<Integer, String> texts = new HashMap<>();
    for (Cell cell : line.cells()) {
      texts.put(cell.column(), key(cell.text()));
    }
    return texts;
  }

  /** Whether two of its cells are names, as in any header again. It makes few objects. */
  boolean sharesNames(Row row) {
    byte[] bytes = row.bytes();
    int known = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      int start = row.start(cell);
      int end = row.end(cell);
      boolean ruledOut =
          start == end
              || (Math.min(bytes[start], bytes[end - 1]) > '"'
                  && end - start <= Line.MOST_BYTES
                  && !nameEnds.get(ends(bytes[start], bytes[end - 1])));
      known += !ruledOut && names.contains(key(Line.text(bytes, start, end))) ? 1 : 0;
    }
    return known > 1;
  }

  /** A hash that ignores the case of ASCII letters. */
  private static int ends(int first, int last) {
    return (first & 0x5F) << 7 | (last & 0x5F);
  }

  boolean isHeader(Line line) {
    return line.size() > 1 && header.contains(texts(line));
  }

  /** Whether it is one of the titles, or of the rows left out below the header. */
  boolean stoodAround(Line line) {
    return around.contains(texts(line));
  }

  /** A header with other columns would put the values beneath it under the wrong names. */
  @Nullable Question findChanged(Line line, Profile profile) {
    Set<String> own = Set.copyOf(texts(line).values());
    long known = own.stream().filter(names::contains).count();
    boolean changed =
        known > 1
            && !line.any(profile::agrees)
            && !isHeader(line)
            && (line.any(profile::contrasts)
                ? 3 * known >= 2L * line.size()
                : known == line.size() && known == names.size());
    return !changed
        ? null
        : new Question(
            line,
            "looks like the header again, but with other columns or in another order",
            Fix.set(Option.SKIP_ROWS, line.number() - 1)
                .when("To read only the table that begins there"),
            Fix.set(Option.STOP_AT_EMPTY_ROW, false).when("If it is a record"));
  }
}
