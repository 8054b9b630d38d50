package io.rawfiles.table.apply;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.Tail;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Gives a fault to each row of text in which a separator too many or too few may have moved values
 * into other columns. Rows that a writer cuts short because their last fields are empty have none.
 */
public final class UnevenRows implements RowCursor {
  private final RowCursor rows;
  private final Table table;
  private final Census census;
  private final String separator;
  private final int fields;
  private final @Nullable ReadException headerFault;
  private Census.@Nullable Counts first;

  public UnevenRows(RowCursor rows, Table table, Census census, String separator)
      throws IOException {
    List<Line> names = table.head().names();
    this.rows = rows;
    this.table = table;
    this.census = census;
    this.separator = separator;
    this.fields = names.stream().mapToInt(line -> line.row().fieldCount()).max().orElseThrow();
    this.headerFault = names.size() == 1 && isTooWide(names.get(0)) ? tooWide(names.get(0)) : null;
  }

  private boolean isTooWide(Line header) throws IOException {
    if (header.size() > header.last().column()
        || table.firstRows().stream().anyMatch(row -> row.fieldCount() >= fields)) {
      return false;
    }
    Census.Counts all = census.ofAll(fields);
    return all.rows > 1
        && all.fewer == all.rows
        && table.firstRows().stream()
            .anyMatch(row -> row.fieldCount() > header.last().column() - 1);
  }

  private ReadException tooWide(Line header) {
    return fault(
            "the header has a field with no name, and more fields (%d) than any row, so its names may have moved"
                .formatted(fields))
        .atLine(header.number());
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row == null || (row.fieldCount() == fields && headerFault == null) || row.fault() != null) {
      return row;
    }
    ReadException fault = headerFault;
    if (fault == null && (row.fieldCount() > fields ? hasTooMany(row) : hasTooFew(row))) {
      fault =
          fault(
                  "the row has %d fields where the header has %d, so its values may have moved into other columns"
                      .formatted(row.fieldCount(), fields))
              .atLine(row.number());
    }
    return fault == null ? row : spoilt(row, fault);
  }

  /** A value beyond the header is a fault of its own. */
  private boolean hasTooMany(Row row) throws IOException {
    for (int cell = row.size() - 1; cell >= 0 && row.column(cell) >= fields; cell--) {
      if (!row.isBlank(cell)) {
        return false;
      }
    }
    return isOdd(firstCounts()) && isRecord(table.lineOf(row)) && isOdd(census.ofAll(fields));
  }

  private static boolean isOdd(Census.Counts counts) {
    return counts.even > 1 && Bounds.isNearlyAll(counts.even, counts.rows - 1);
  }

  private boolean hasTooFew(Row row) throws IOException {
    Census.Counts some = firstCounts();
    boolean padded = row.size() > 0 && row.column(row.size() - 1) + 1 < row.fieldCount();
    boolean omits = some.fewer > 1 && !Bounds.isNearlyAll(some.even, some.rows);
    if (row.fieldCount() == 1 ? some.loners > 1 || omits : omits && !padded) {
      return row.fieldCount() == 1 && isUnsplit(row);
    }
    Line line = table.lineOf(row);
    if (!isRecord(line)) {
      return false;
    }
    Columns columns = table.columns();
    Predicate<Cell> misfit = cell -> !fits(cell, columns.of(cell));
    List<Cell> moved = line.cells().stream().dropWhile(misfit.negate()).toList();
    boolean shifted =
        !moved.isEmpty()
            && moved.stream().allMatch(cell -> fits(cell, columns.at(cell.column() + 1)));
    if (shifted && columns.at(moved.get(0).column() + 1).agrees(moved.get(0))) {
      return true;
    }
    if (omits) {
      return false;
    }
    Census.Counts all = census.ofAll(fields);
    if (row.fieldCount() == 1
        && (all.loners > 1 || row.number() == table.firstRows().get(0).number())) {
      return isUnsplit(row);
    }
    long own = row.fieldCount() > 1 && row.number() <= all.lastRow ? 1 : 0;
    return ((all.fewer <= own || padded)
            && all.even > 1
            && !moved.isEmpty()
            && (shifted || padded || all.even >= Bounds.LIST))
        || IntStream.range(0, fields)
            .anyMatch(
                column ->
                    line.at(column) == null
                        && all.filled[column] >= Math.max(Bounds.FULL_ROWS, all.rows - own));
  }

  private static boolean fits(Cell cell, Values values) {
    return values.isTyped()
        ? !values.contrasts(cell) && (!cell.isTyped() || values.agrees(cell))
        : !values.isStrayFigure(cell);
  }

  private boolean isUnsplit(Row row) {
    return row.spanLength() > 2 * fields && Tail.isUnsplit(table.lineOf(row), table.columns());
  }

  private static boolean isRecord(Line line) {
    return line.size() > 0
        && !line.isComment()
        && !Words.labelsANote(line.first().text())
        && !Words.mentionsTotal(line.first().text());
  }

  private Census.Counts firstCounts() {
    if (first == null) {
      first = census.ofFirstRows(fields);
    }
    return first;
  }

  private static ReadException fault(String problem) {
    return ReadException.fault(
            problem, "Correct the line, with quotes around any value that holds the separator")
        .offer(
            Fix.set(Option.UNEVEN_ROWS, "pad").when("If its values stand in the right columns"),
            Fix.set(Option.MODE, "PERMISSIVE").when("To keep such lines in _rescued_data"));
  }

  /** No value of it can be trusted to be in its column, so all are kept as one text. */
  private Row spoilt(Row row, ReadException fault) {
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
