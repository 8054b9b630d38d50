package io.rawfiles.table.head;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Figures;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sample;
import io.rawfiles.table.TableLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A first record must not become the names, and a caption must not stand for them. */
final class MissingHeader {
  private MissingHeader() {}

  static @Nullable Question find(Sample sample, TableLayout layout) {
    Line line = sample.line(layout.end() - 1);
    Profile beneath = sample.beneath(layout.end() - 1);
    List<Cell> figures = Figures.of(line, beneath);
    List<Cell> alike =
        beneath.records().isEmpty() ? figures : figures.stream().filter(beneath::agrees).toList();
    if (alike.isEmpty() || areOddNames(alike, line, beneath) || layout.end() - layout.top() > 1) {
      return null;
    }
    Fix none =
        Fix.set(Option.HEADER, false).when("If there is no header and this is the first record");
    return new Question(
        line,
        "holds numbers or dates as a record does, so it may be no header",
        layout.top() == 0 ? none : none.and(Option.SKIP_ROWS, line.number() - 1),
        Fix.set(Option.HEADER, true).when("If it names the columns"));
  }

  /**
   * A few numbers may stand among names. A record has its key first, and may say "pending" for
   * several of its numbers.
   */
  private static boolean areOddNames(List<Cell> alike, Line line, Profile beneath) {
    long names =
        line.cells().stream().filter(beneath::contrasts).map(Cell::text).distinct().count();
    return alike.size() < names
        && !alike.contains(line.first())
        && alike.stream().allMatch(cell -> cell.look() == Look.NUMBER);
  }

  /** A header that leaves most columns unnamed may be a caption over a table that has none. */
  static @Nullable Question findUnnamed(Sample sample, TableLayout layout) {
    List<Line> header = sample.lines(layout.top(), layout.end());
    Profile records = sample.beneath(layout.data() - 1);
    List<Integer> filled = records.usedColumns().stream().filter(records::isAlwaysFilled).toList();
    long named = filled.stream().filter(column -> Stacks.name(header, column)).count();
    if (records.records().size() < 2 || filled.size() < 3) {
      return null;
    }
    Line next = sample.line(layout.data());
    if (2 * named >= filled.size() + (next.hasTyped() ? 0 : 1)) {
      return null;
    }
    return new Question(
        header.get(0),
        "names only " + named + " of the " + filled.size() + " columns beneath it",
        Fix.set(Option.SKIP_ROWS, next.number() - 1)
            .when("If the header is " + next.place() + ", " + next.quoted()),
        Fix.set(Option.HEADER, false)
            .and(Option.SKIP_ROWS, next.number() - 1)
            .when("If that is the first record"),
        Fix.set(Option.HEADER_ROWS, 1 + sample.rowsIn(layout.top() + 1, layout.data() + 1))
            .when("If both are part of the names"),
        Fix.set(Option.HEADER_ROWS, 1 + sample.rowsIn(layout.top() + 1, layout.end()))
            .when("If the other columns have no names"));
  }
}
