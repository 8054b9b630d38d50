package io.rawfiles.reshape;

import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.schema.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules of {@code dropRows}, as a test for the rows of one table, taken in order. */
public final class DropRules implements Predicate<Row> {
  private static final class Rule {
    final int column;
    final Matcher matcher;

    /** Whether an empty cell stands for the value above it. */
    final boolean fillsDown;

    boolean matched;

    Rule(int column, String pattern, boolean fillsDown) {
      this.column = column;
      this.matcher = Pattern.compile(pattern, Pattern.DOTALL).matcher("");
      this.fillsDown = fillsDown;
    }
  }

  private final List<Rule> rules = new ArrayList<>();

  private DropRules() {}

  /** For rows that have their headings and their filled cells. */
  static DropRules of(Header header, ReportOptions options) {
    DropRules all = new DropRules();
    options
        .dropRows()
        .forEach(
            (name, pattern) ->
                all.rules.add(new Rule(header.columnOf(name, Option.DROP_ROWS), pattern, false)));
    return all;
  }

  /** For rows as the file has them, which lack the columns that options add. */
  public static DropRules beforeReshaping(Header header, ReportOptions options) {
    DropRules own = new DropRules();
    options
        .dropRows()
        .forEach(
            (name, pattern) -> {
              if (!name.equalsIgnoreCase(options.titleColumn())
                  && options.headingColumns().stream().noneMatch(name::equalsIgnoreCase)) {
                int column = header.columnOf(name, Option.DROP_ROWS);
                boolean fillsDown =
                    options.fillDown().stream()
                        .anyMatch(filled -> header.columnOf(filled, Option.FILL_DOWN) == column);
                own.rules.add(new Rule(column, pattern, fillsDown));
              }
            });
    return own;
  }

  @Override
  public boolean test(Row row) {
    boolean any = false;
    for (int i = 0; i < rules.size() && row.fault() == null; i++) {
      Rule rule = rules.get(i);
      int cell = row.cellAt(rule.column);
      if (!rule.fillsDown || (cell >= 0 && !row.isBlank(cell))) {
        rule.matched = rule.matcher.reset(cell < 0 ? "" : row.text(cell)).matches();
      }
      any |= rule.matched;
    }
    return any;
  }
}
