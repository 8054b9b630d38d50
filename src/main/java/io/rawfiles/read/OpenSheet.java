package io.rawfiles.read;

import io.rawfiles.format.Document;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.Selection;
import io.rawfiles.model.Sheet;
import io.rawfiles.model.TableMark;
import io.rawfiles.model.TextRange;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.reshape.Shaped;
import io.rawfiles.reshape.TableChoice;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Grid;
import io.rawfiles.table.KnownNames;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.apply.Body;
import io.rawfiles.table.apply.Census;
import io.rawfiles.table.apply.Footer;
import io.rawfiles.table.apply.MarkedRows;
import io.rawfiles.table.apply.Table;
import io.rawfiles.table.apply.Tables;
import io.rawfiles.table.apply.TotalRows;
import io.rawfiles.table.apply.UnevenRows;
import io.rawfiles.table.judge.Head;
import io.rawfiles.table.judge.HeadSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One text file or sheet, from its first row: finds its tables, and opens those that are chosen.
 */
final class OpenSheet implements Closeable {
  /**
   * What the file lends its sheet.
   *
   * @param outcomes gives the outcome of each table that is read
   * @param rereading reads the file again, if it is text
   */
  record Context(
      KnownNames known,
      TextRange range,
      Supplier<Outcome> outcomes,
      IOSupplier<RowCursor> rereading) {}

  private final Document document;
  private final Selection selection;
  private final ReadOptions options;
  private final LayoutOptions layout;
  private final Outcome first;
  private final Grid top;
  private final TableChoice choice;

  private boolean started;
  private @Nullable Tables tables;
  private @Nullable Body body;

  /** The rows of the table last opened, from before any step that a reader may have left. */
  private @Nullable RowCursor records;

  private long standsUpTo;
  private long writtenRows;

  OpenSheet(Document document, Selection selection, ReadOptions options, Outcome outcome)
      throws IOException {
    this.document = document;
    this.selection = selection;
    this.options = options;
    this.layout = options.headers();
    this.first = outcome;
    this.choice = new TableChoice(options);
    RowCursor all = document.rows(selection);
    Lookahead rows =
        new Lookahead(
            selection.sheet() == null ? all : new VisibleRows(all, layout.skipHidden(), outcome));
    Grid.Hints hints =
        new Grid.Hints(
            () -> document.frozenRows(selection),
            once(() -> document.merges(selection)),
            once(() -> document.declaredTables(selection)));
    this.top = new Grid(rows, hints, options.values().nullValues());
  }

  private static Supplier<List<CellRange>> once(IOSupplier<List<CellRange>> ranges) {
    Map<String, List<CellRange>> known = new HashMap<>();
    return () -> known.computeIfAbsent("", any -> ranges.asSupplier().get());
  }

  /** Valid until a table is opened. */
  Grid grid() {
    return top.anew();
  }

  /**
   * Reads up to the first record of the next table that is chosen; null if there is none.
   *
   * @param whole whether the rows will be used, or only the names
   */
  @Nullable OpenTable next(Context context, boolean whole) throws IOException {
    if (started && (tables == null || choice.isDone() || (!whole && choice.takesOnlyTheFirst()))) {
      if (whole && records != null) {
        records = null;
        top.rows().skipRest();
      }
      return null;
    }
    for (Table table = nextTable(context); table != null; table = nextTable(context)) {
      if (choice.takes(table.head())) {
        return open(table, context, whole);
      }
      records = bodyOf(table, ReadListener.SILENT, null);
    }
    boolean sideBySide = tables != null && tables.isSplit();
    tables = null;
    ReadException fault = choice.index() < 0 ? null : choice.fault(sideBySide);
    if (fault != null) {
      first.ask(fault);
    }
    return null;
  }

  private @Nullable Table nextTable(Context context) throws IOException {
    if (!started) {
      started = true;
      return firstTable(context);
    }
    RowCursor rest = records;
    records = null;
    if (tables == null || body == null || rest == null) {
      return null;
    }
    while (rest.next() != null) {
      // Only its end shows whether another table follows.
    }
    tables.goOnBelow(body);
    return tables.next();
  }

  private @Nullable Table firstTable(Context context) throws IOException {
    long firstRow = Math.max(1, selection.firstRow());
    long skipped = firstRow + Objects.requireNonNullElse(layout.skipRows(), 0);
    Lookahead rows = top.rows();
    for (Row row = rows.peek(0);
        row != null
            && (row.number() < skipped || (layout.rows() > 0 && top.lineOf(row, 0).size() == 0));
        row = rows.peek(0)) {
      if (context.range().contains(1) && top.lineOf(row, 0).size() > 0) {
        first.leftOut(row, Reason.SKIPPED);
      }
      rows.next();
    }
    if (rows.peek(0) == null) {
      return null;
    }
    Grid grid = top.anew();
    boolean asItStands = layout.guessesNothing() || selection.lastRow() < Long.MAX_VALUE;
    writtenRows = markedRows(grid);
    standsUpTo = asItStands ? Long.MAX_VALUE : writtenRows;
    if (standsUpTo > 0) {
      tables = asItStands ? null : Tables.below(layout, context.known());
      return Tables.asItStands(grid, layout);
    }
    boolean placed = layout.skipRows() != null || selection.firstRow() > 0;
    // The names of a chosen table must not move the tables above it, or its number would change.
    KnownNames known = choice.takesOnlyTheFirst() ? context.known() : KnownNames.NONE;
    tables = Tables.in(grid, layout, known, new HeadSearch.Place(placed, firstRow - 1, 0));
    return tables.next();
  }

  private Body bodyOf(Table table, ReadListener listener, @Nullable Census census) {
    if (choice.index() == 0 && Objects.requireNonNullElse(layout.skipFooter(), 0) > 0) {
      top.rows().interpose(rows -> new Footer(rows, options, () -> Objects.requireNonNull(body)));
    }
    body = new Body(table, options, standsUpTo, listener, census);
    return body;
  }

  private OpenTable open(Table table, Context context, boolean whole) throws IOException {
    Outcome outcome = context.outcomes().get();
    TextRange range = context.range();
    Header header = headerOf(table, outcome, range.contains(1));
    Census census = selection.sheet() != null ? null : new Census(table, context.rereading());
    Body found = bodyOf(table, outcome, census);
    if (!range.isWhole()) {
      top.rows().forget(row -> row.number() < range.firstLine());
      document.restrict(new TextRange(range.offset(), range.firstLine(), Long.MAX_VALUE));
      found.restrict(range);
    }
    if (options.values().changesText()) {
      // That happens in place, once a row has been returned.
      table.columns();
    }
    RowCursor rows = whole ? judged(found, table, outcome, census, range) : found;
    records =
        options.operation() == ReadOptions.Operation.READ
            ? found
            : new WatchedRows(rows, table.head(), outcome);
    rows = records instanceof WatchedRows ? records : rows;
    boolean marked = writtenRows > 0 && choice.index() == 0;
    if (marked && options.values().keepEmptyRows() && !layout.leavesOutRows()) {
      rows = new MarkedRows(rows, layout.rows(), writtenRows);
    }
    Shaped shaped =
        Shaped.of(table, header, rows, layout, all -> CleanedValues.of(all, options.values()));
    return new OpenTable(shaped.header(), shaped.rows(), options);
  }

  /** Each part of a cut file passes the same first rows, which only one may count. */
  private Header headerOf(Table table, Outcome outcome, boolean counts) {
    Head head = table.head();
    outcome.begin(choice.index(), head.title());
    if (head.doubt() != null) {
      head.doubt().put(outcome);
    }
    List<Row> names = head.names().stream().map(line -> line.row().kept()).toList();
    List<CellRange> merges = names.size() > 1 ? top.hints().merges().get() : List.of();
    Header header =
        new Header(names, merges, Math.max(selection.firstColumn(), table.firstColumn()), layout);
    header.check();
    outcome.advice.sawTable(table, header, layout.report());
    if (counts) {
      head.titles().forEach(line -> outcome.leftOut(line.row(), Reason.TITLE));
      names.forEach(row -> outcome.saw(row, Role.HEADER));
      head.ignored().forEach(line -> outcome.leftOut(line.row(), Reason.BELOW_HEADER));
    }
    return header;
  }

  /** Adds what can be known of a row only beside all the others: totals, and uneven rows. */
  private RowCursor judged(
      RowCursor found, Table table, Outcome outcome, @Nullable Census census, TextRange range)
      throws IOException {
    List<Line> names = table.head().names();
    RowCursor rows =
        names.isEmpty() ? found : document.checked(found, names.get(names.size() - 1).row());
    LayoutOptions.TotalRows totals = layout.totalRows();
    boolean wanted =
        totals == LayoutOptions.TotalRows.FAIL
            || options.operation() != ReadOptions.Operation.READ
            || !layout.report().headingColumns().isEmpty();
    if (totals == LayoutOptions.TotalRows.DROP || (wanted && standsUpTo < Long.MAX_VALUE)) {
      rows = new TotalRows(rows, table, options, standsUpTo, range.contains(1), outcome);
    }
    String separator = document.separator();
    boolean alone = tables == null || !tables.isSplit();
    return census == null
            || separator == null
            || names.isEmpty()
            || !alone
            || options.csv().padsUnevenRows()
        ? rows
        : new UnevenRows(
            rows, table, census, separator.equals(CsvOptions.SPACES) ? " " : separator);
  }

  /** How many rows rawfiles wrote here; 0 if an option or an edit puts the header elsewhere. */
  private long markedRows(Grid grid) {
    Sheet sheet = selection.sheet();
    TableMark mark = sheet == null ? null : sheet.mark();
    if (mark == null || layout.skipRows() != null || !selection.equals(Selection.whole(sheet))) {
      return 0;
    }
    boolean holds =
        layout.rows() == 0
            || (mark.header()
                && grid.has(0)
                && grid.line(0).number() == 1
                && grid.line(0).row().size() >= mark.columns());
    return holds ? mark.rows() : 0;
  }

  @Override
  public void close() throws IOException {
    top.rows().close();
  }
}
