package io.rawfiles.table.body;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Figures;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for the rows below one header. They judge by the table's first rows, which every part
 * of a cut file reads, and work those out only when a row needs a look.
 */
public final class BodyRules {
  private static final int MOST_SAMPLE_BYTES = 1 << 20;
  private static final int LONG_ROW_BYTES = 1 << 20;

  private record Rules(Profile profile, Notes notes, Totals totals, RepeatedHeader header) {}

  private final List<Line> header;
  private final List<Line> around;
  private final List<Row> firstRows = new ArrayList<>();
  private final ReadOptions options;
  private final Cues cues;
  private @Nullable Rules rules;

  /**
   * {@code around} are the lines left out above and below the header; the cursor stands below both.
   */
  public BodyRules(List<Line> header, List<Line> around, Lookahead rows, ReadOptions options)
      throws IOException {
    this.header = header;
    this.around = around;
    this.options = options;
    long bytes = 0;
    for (int i = 0; i < Profile.ROWS; i++) {
      Row row = rows.peek(i);
      bytes += row == null ? 0 : row.spanLength();
      if (row == null || bytes > MOST_SAMPLE_BYTES) {
        break;
      }
      firstRows.add(row);
    }
    this.cues = new Cues(header, firstRows);
    if (options.values().changesText()) {
      // That happens in place, once a row has been returned.
      rules();
    }
  }

  LayoutOptions options() {
    return options.headers();
  }

  Cues cues() {
    return cues;
  }

  private Rules rules() {
    if (rules == null) {
      RepeatedHeader repeated = new RepeatedHeader(header, around);
      Profile profile =
          new Profile(lines(firstRows).filter(line -> !repeated.isHeader(line)).toList());
      Set<Integer> named =
          header.stream()
              .flatMap(line -> line.cells().stream())
              .map(Cell::column)
              .collect(Collectors.toSet());
      rules = new Rules(profile, new Notes(profile, named), new Totals(profile), repeated);
    }
    return rules;
  }

  private Stream<Line> lines(List<Row> rows) {
    return rows.stream()
        .map(row -> Line.of(row, Math.max(0, row.emptyRowsAbove() - cues.usualGap())))
        .filter(line -> line.size() > 0);
  }

  Profile profile() {
    return rules().profile();
  }

  boolean dropsAsTotal(Row row) {
    return options().totalRows() == LayoutOptions.TotalRows.DROP && rules().totals().isTotal(row);
  }

  RepeatedHeader repeatedHeader() {
    return rules().header();
  }

  /** Such a row is a record, and is never copied. */
  static boolean isLong(Row row) {
    return row.spanLength() >= LONG_ROW_BYTES;
  }

  /** {@code blanks} are the blank rows directly above, beside the empty ones. */
  Judged judge(Row row, long blanks, boolean apart) {
    long gap = blanks + Math.max(0, row.emptyRowsAbove() - cues.usualGap());
    if (isLong(row) || row.fault() != null) {
      return new Judged(new Line(row, List.of(), gap), Notes.Verdict.RECORD, gap > 0, false, false);
    }
    return judge(Line.of(row.copy(), gap), apart || gap > 0);
  }

  private Judged judge(Line line, boolean apart) {
    boolean total = rules().totals().isTotal(line);
    boolean again = repeatedHeader().isHeader(line);
    // A row that only merged cells fill goes with the row above it.
    boolean filled = line.size() == 0 && line.row().unfilled() != line.row();
    Notes.Verdict verdict =
        total
            ? Notes.Verdict.RECORD
            : filled ? Notes.Verdict.BLANK : rules().notes().judge(line, apart);
    if (!again && line.size() > 1 && stoodAround(line) && !line.any(profile()::agrees)) {
      verdict = Notes.Verdict.SPARSE_RECORD;
    }
    return new Judged(line, verdict, apart, total, again);
  }

  boolean stoodAround(Line line) {
    return repeatedHeader().stoodAround(line);
  }

  /** The question, if the line heads the rows that come next. */
  @Nullable Question findOtherTable(Judged line, boolean belowRecords, Lookahead rows)
      throws IOException {
    Question other = repeatedHeader().findChanged(line.line(), profile());
    if (other == null
        && line.apart()
        && belowRecords
        && !line.total()
        && !stoodAround(line.line())
        && (!line.line().any(profile()::agrees) || Figures.countsYears(line.line()))) {
      List<Row> next = new ArrayList<>();
      for (Row row = rows.peek(0);
          row != null && next.size() < 2 * SecondTable.ROWS_TO_TELL;
          row = rows.peek(next.size())) {
        next.add(row);
      }
      List<Line> beneath = lines(next).toList();
      boolean again = beneath.stream().limit(2).anyMatch(repeatedHeader()::isHeader);
      other = again ? null : SecondTable.find(line.line(), beneath, profile());
    }
    return other;
  }

  /**
   * One file of a folder may lack the footer. In the lenient modes that loses no more than they
   * allow.
   */
  boolean keepsFooter(Row first, Row last) {
    Judged top = judge(Line.of(first, 0), first.emptyRowsAbove() > cues.usualGap());
    boolean begun =
        top.verdict() != Notes.Verdict.RECORD
            && (top.apart() || top.verdict() != Notes.Verdict.SPARSE_RECORD);
    Row record = looksLikeData(first) ? first : !begun && looksLikeData(last) ? last : null;
    if (record != null && options.values().mode() == ReadOptions.Mode.FAILFAST) {
      throw new Question(
              Line.of(record, 0),
              "would be left out by skipFooter, but looks just like the records above it",
              Fix.set(Option.SKIP_FOOTER, 0).when("If this file has no footer"),
              Fix.set(Option.MODE, "DROPMALFORMED").when("To leave it out all the same"))
          .toError();
    }
    return record != null && options.values().mode() == ReadOptions.Mode.PERMISSIVE;
  }

  private boolean looksLikeData(Row last) {
    Judged line = judge(Line.of(last, 0), false);
    Profile profile = profile();
    return line.continuesTable()
        && last.emptyRowsAbove() <= cues.usualGap()
        && line.line().size() > 0
        && profile.records().stream()
            .anyMatch(record -> record.number() < last.number() && fillsAlike(record, line.line()))
        && !line.line().any(profile::contrasts)
        && !Words.marksANote(line.line().first().text());
  }

  private static boolean fillsAlike(Line record, Line line) {
    return record.size() == line.size() && !line.any(cell -> record.at(cell.column()) == null);
  }
}
