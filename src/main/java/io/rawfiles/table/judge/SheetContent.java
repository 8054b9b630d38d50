package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.regex.Pattern;

/** What a sheet holds. */
public enum SheetContent {
  NOTHING,
  /** Also a list of contents, or a page of notes. */
  COVER,
  /** A short list of texts, which may be either. */
  LIST,
  TABLE;

  public static SheetContent of(Grid grid, String name, List<String> otherSheets) {
    if (!grid.has(0)) {
      return NOTHING;
    }
    Core core = Core.find(grid, 0, false, line -> false);
    Columns columns = core.columns();
    List<Line> lines = grid.lines(0, Bounds.HEAD_LINES);
    List<Line> records = columns.records().stream().filter(line -> !line.hasKeys()).toList();
    boolean keyed = 2 * records.size() < columns.records().size();
    int typed = keyed ? 0 : columns.typed().size();
    long sentences =
        lines.stream()
            .filter(line -> line.hasKeys() || line.last().words() >= Bounds.PHRASE_WORDS)
            .count();
    int names = grid.line(core.anchor()).size();
    double score =
        new Evidence()
            .add(Sign.COVER_NAME, Words.namesACover(name))
            .add(Sign.LISTS_SHEETS, listsSheets(lines, otherSheets))
            .add(Sign.TYPED_COLUMN, typed > 0)
            .add(Sign.WIDE, typed > 1 || (names > 2 && !keyed && !Words.namesACover(name)))
            .add(
                Sign.LONG,
                records.size() >= Bounds.LIST
                    && (typed > 0 || (names > 1 && !Words.namesACover(name))))
            .add(
                Sign.PROSE,
                typed == 0
                    && ((lines.size() == 1 && names == 1)
                        || Bounds.isHalf(sentences, lines.size())))
            .add(Sign.KEYS, keyed)
            .add(
                Sign.SCATTERED,
                core.anchor() > 0
                    || lines.stream().skip(1).anyMatch(Line::apart)
                    || (grid.line(0).first().words() >= Bounds.PHRASE_WORDS && names == 1))
            .weigh(Claim.COVER);
    return score > Bounds.MARGIN_TO_LEAVE_OUT ? COVER : score > 0 ? LIST : TABLE;
  }

  /** A list of contents has a line for most of the other sheets, and no figures beside them. */
  private static boolean listsSheets(List<Line> lines, List<String> sheets) {
    long listed =
        sheets.stream()
            .map(sheet -> Pattern.compile("(?is)" + Pattern.quote(sheet.strip()) + "([:. ].*)?"))
            .filter(
                title ->
                    lines.stream()
                        .anyMatch(
                            line ->
                                line.size() <= Bounds.SEVERAL
                                    && line.any(cell -> title.matcher(cell.text()).matches())))
            .count();
    long figures =
        lines.stream().filter(line -> line.size() > 1 && line.last().is(Look.NUMBER)).count();
    return listed > 1 && 2 * listed > sheets.size() && 2 * figures < listed;
  }
}
