package io.rawfiles.table.apply;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Words;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives a fault to each row of text in which a separator too many or too few may have moved values
 * into other columns: one that shows it ({@link Shifts}), or that is uneven as no other row is
 * ({@link RowLengths}).
 *
 * <p>To find other rows of the same length, we look at the table's first rows, then just ahead, and
 * only then read the file again.
 */
public final class UnevenRows implements RowCursor {
  private final Table table;
  private final Rescan rescan;
  private final String separator;
  private final boolean keepsTotals;
  private final int headerFields;

  /** The fields of an even row: the header's, or more if the rows end in a separator. */
  private final int width;

  /** The columns whose first values have commas, and so quotes. */
  private final int[] prose;

  private final @Nullable ReadException headerFault;
  private RowCursor rows;
  private @Nullable Shifts shifts;
  private @Nullable RowLengths lengths;
  private boolean sawAll;
  private boolean counted;

  public UnevenRows(
      RowCursor rows, Table table, Rescan rescan, String separator, boolean keepsTotals)
      throws IOException {
    List<Line> names = table.head().names();
    this.rows = rows;
    this.table = table;
    this.rescan = rescan;
    this.keepsTotals = keepsTotals;
    this.separator = separator;
    this.headerFields =
        names.stream().mapToInt(line -> line.row().fieldCount()).max().orElseThrow();
    this.width = nearlyAllHave(headerFields + 1) ? headerFields + 1 : headerFields;
    this.prose = separator.equals(",") ? columnsWithCommas(table.firstRows()) : new int[0];
    this.headerFault = names.size() == 1 ? faultOfHeader(names.get(0)) : null;
  }

  private static int[] columnsWithCommas(List<Row> rows) {
    BitSet columns = new BitSet();
    for (Row row : rows) {
      byte[] bytes = row.bytes();
      for (int cell = 1; cell < row.size(); cell++) {
        boolean quoted = row.start(cell) > 0 && bytes[row.start(cell) - 1] != ',';
        if (quoted && !columns.get(row.column(cell)) && row.text(cell).contains(", ")) {
          columns.set(row.column(cell));
        }
      }
    }
    return columns.stream().toArray();
  }

  private boolean nearlyAllHave(int fields) {
    int such = 0;
    int all = 0;
    for (Row row : table.firstRows()) {
      such += row.fieldCount() == fields ? 1 : 0;
      all += row.fieldCount() > 1 ? 1 : 0;
    }
    return such > 1 && Bounds.isNearlyAll(such, all - 1);
  }

  /** {@code id,,name,city} over {@code 1,Ada,Leeds}. */
  private @Nullable ReadException faultOfHeader(Line header) throws IOException {
    boolean tooWide =
        header.size() <= header.last().column()
            && nearlyAllHave(headerFields - 1)
            && table.firstRows().stream().allMatch(row -> row.fieldCount() < headerFields)
            && !rescan.anyRow(row -> row.fieldCount() >= headerFields);
    String problem =
        "the header has a field with no name, and more fields (%d) than any row, so its names may"
            + " have moved";
    if (tooWide) {
      return fault(problem.formatted(headerFields)).atLine(header.number());
    }
    Cell moved = width > headerFields ? nameOverWords(header) : null;
    return moved == null
        ? null
        : fault(
                "the rows have one field more than the header, and %s stands over words with the numbers beside them, so the header may lack a separator"
                    .formatted(ReadException.quote(moved.text())))
            .atLine(header.number());
  }

  /** A name such as "amount", whose numbers are in the next column. */
  private @Nullable Cell nameOverWords(Line header) {
    return header.where(name -> Words.namesANumber(name.text())).stream()
        .filter(name -> table.columns().of(name).isWords())
        .filter(name -> table.columns().at(name.column() + 1).look() == Look.NUMBER)
        .findFirst()
        .orElse(null);
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row == null || row.fault() != null) {
      return row;
    }
    if (headerFault != null) {
      return malformed(row, headerFault);
    }
    for (int column : prose) {
      if (isRestOfAQuote(row, column)) {
        String problem =
            "a quote opens inside one field and closes in the next, so the separator before it may"
                + " be lost";
        return malformed(row, fault(problem).atLine(row.number()));
      }
    }
    return row.fieldCount() == width ? row : judged(row);
  }

  /** {@code Twine"left at, the gate"} has lost one comma and gained another, so its row is even. */
  private static boolean isRestOfAQuote(Row row, int column) {
    int cell = row.cellAt(column);
    if (cell < 1
        || row.end(cell) - row.start(cell) < 2
        || row.bytes()[row.start(cell)] != ' '
        || row.bytes()[row.end(cell) - 1] != '"') {
      return false;
    }
    String before = row.text(cell - 1);
    return StringUtils.countMatches(before, '"') % 2 == 1 && !before.endsWith("\"");
  }

  private Row judged(Row row) throws IOException {
    if (shifts == null || lengths == null) {
      shifts = new Shifts(table, width);
      lengths = new RowLengths(table, shifts, width);
    }
    if ((row.role() == Role.TOTAL && !keepsTotals) || hasValueBeyondHeader(row)) {
      return row;
    }
    if (shifts.showIn(row)) {
      return malformed(row, faultOf(row));
    }
    if (lengths.isUsual(row.fieldCount())) {
      return row;
    }
    // A look ahead moves the cursor beneath.
    Row kept = row.kept();
    Line line = table.lineOf(kept);
    lengths.see(kept);
    boolean sound =
        !Shifts.isRecord(line)
            || onlyEndsInSeparator(line)
            || isExcused(line, lengths)
            || isLastWord(line, lengths);
    return sound ? kept : malformed(kept, faultOf(kept));
  }

  /**
   * A value that had moved would have pushed an empty last one out. But if the last column is never
   * empty and its figure is in place, so are all the others.
   */
  private boolean onlyEndsInSeparator(Line line) {
    Columns columns = table.columns();
    Cell last = line.last();
    return line.row().fieldCount() == headerFields + 1
        && last.column() == headerFields - 1
        && columns.agrees(last)
        && columns.of(last).cells().size() == columns.records().size()
        && !line.any(cell -> columns.of(cell).isTyped() && !columns.agrees(cell));
  }

  /** Words below the last record are a note, which the reader may have been told to keep. */
  private boolean isLastWord(Line line, RowLengths seen) throws IOException {
    return line.row().fieldCount() == 1
        && seen.mayHead(line)
        && !Character.isDigit(line.first().text().charAt(0))
        && ahead().peek(0) == null
        && !rescan.anyRow(row -> row.number() > line.number() && row.fieldCount() >= width);
  }

  /** Put in only when it is needed, to keep it out of the way of even rows. */
  private Lookahead ahead() {
    Lookahead ahead = rows instanceof Lookahead already ? already : new Lookahead(rows);
    rows = ahead;
    return ahead;
  }

  /** That is a fault of its own. */
  private boolean hasValueBeyondHeader(Row row) {
    for (int cell = row.size() - 1; cell >= 0 && row.column(cell) >= headerFields; cell--) {
      if (!row.isBlank(cell)) {
        return true;
      }
    }
    return false;
  }

  private boolean isExcused(Line line, RowLengths seen) throws IOException {
    boolean longer = line.row().fieldCount() > width;
    if (seen.excuse(line) || (longer ? counted : sawAll)) {
      return seen.excuse(line);
    }
    for (int i = 0; i < Bounds.HELD_ROWS; i++) {
      Row next = ahead().peek(i);
      if (next == null) {
        break;
      } else if (seen.see(next) && seen.excuse(line)) {
        return true;
      }
    }
    if (longer) {
      count(seen);
    } else {
      sawAll = !rescan.anyRow(other -> seen.see(other) && seen.excuse(line));
    }
    return seen.excuse(line);
  }

  /**
   * Long rows do not make one another normal, so without a limit every split could scan the whole
   * file.
   */
  private void count(RowLengths seen) throws IOException {
    long[] evenAndLonger = new long[2];
    rescan.anyRow(
        row -> {
          seen.see(row);
          if (row.fieldCount() >= width) {
            evenAndLonger[row.fieldCount() == width ? 0 : 1]++;
          }
          return row.number() >= RowLengths.COUNTED_LINES || seen.isUsual(width + 1);
        });
    seen.count(evenAndLonger[0], evenAndLonger[1]);
    counted = true;
  }

  private ReadException faultOf(Row row) {
    String problem =
        "the row has %d %s where %s %d, so its values may have moved into other columns"
            .formatted(
                row.fieldCount(),
                row.fieldCount() == 1 ? "field" : "fields",
                width == headerFields ? "the header has" : "the others have",
                width);
    return fault(problem).atLine(row.number());
  }

  private static ReadException fault(String problem) {
    return ReadException.fault(
            problem, "Correct the line, with quotes around any value that holds the separator")
        .offer(
            Fix.set(Option.UNEVEN_ROWS, "pad").when("If its values stand in the right columns"),
            Fix.set(Option.MODE, "PERMISSIVE").when("To keep such lines in _rescued_data"));
  }

  /** No value of it can be trusted to be in its column, so all are kept as one text. */
  private Row malformed(Row row, ReadException fault) {
    String[] texts = new String[row.fieldCount()];
    for (int cell = 0; cell < row.size(); cell++) {
      String text = row.text(cell);
      texts[row.column(cell)] =
          text.contains(separator) ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
    byte[] line = StringUtils.join(texts, separator).getBytes(UTF_8);
    Row whole = row.copy();
    whole.borrow(line, 0, line.length, row.fieldCount());
    whole.setSize(0);
    whole.addSlice(0, 0, line.length);
    whole.setFault(fault);
    return whole;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
