package io.rawfiles.read;

import io.rawfiles.format.Document;
import io.rawfiles.format.SheetFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.TableMark;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.Observer;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.reshape.CleanedValues;
import io.rawfiles.reshape.DropRules;
import io.rawfiles.reshape.Shaped;
import io.rawfiles.reshape.TableChoice;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.schema.FactRemarks;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Grid;
import io.rawfiles.table.KnownNames;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.apply.Body;
import io.rawfiles.table.apply.Footer;
import io.rawfiles.table.apply.MarkedRows;
import io.rawfiles.table.apply.Rescan;
import io.rawfiles.table.apply.Table;
import io.rawfiles.table.apply.Tables;
import io.rawfiles.table.apply.TotalRows;
import io.rawfiles.table.apply.TotalSearch;
import io.rawfiles.table.apply.UnevenRows;
import io.rawfiles.table.judge.Head;
import io.rawfiles.table.judge.HeadSearch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One text file or sheet, from its first row: finds its tables, and opens those that are chosen.
 */
final class OpenSheet implements Closeable {
  /**
   * What a sheet needs from its file.
   *
   * @param outcomes gives the outcome of each table that is read
   * @param reopening opens the file a second time
   * @param amongSheets whether several sheets are read
   */
  record Context(
      ColumnIndex known,
      TextRange range,
      Supplier<Outcome> outcomes,
      IOSupplier<Formats.Reopened> reopening,
      boolean amongSheets) {}

  private final Document document;
  private final Selection selection;
  private final ReadOptions options;
  private final LayoutOptions layout;
  private final Outcome first;
  private final Grid top;
  private final TableChoice choice;

  private final List<String> skippedLines = new ArrayList<>();
  private boolean started;
  private @Nullable Tables tables;
  private @Nullable Body body;

  /** The raw rows of the table last opened. They are drained to find the next table. */
  private @Nullable RowCursor records;

  private long unjudgedUpTo;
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
      Line line = top.lineOf(row, 0);
      if (line.size() > 0 && skippedLines.size() < Bounds.HEAD_LINES) {
        skippedLines.add(line.joined());
      }
      if (context.range().contains(1) && line.size() > 0) {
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
    unjudgedUpTo = asItStands ? Long.MAX_VALUE : writtenRows;
    if (unjudgedUpTo > 0) {
      tables = asItStands ? null : Tables.below(layout, context.known().knownNames(layout));
      return Tables.asItStands(grid, layout);
    }
    boolean placed = layout.skipRows() != null || selection.firstRow() > 0;
    // The names of a chosen table must not move the tables above it, or its number would change.
    KnownNames known =
        choice.takesOnlyTheFirst() ? context.known().knownNames(layout) : KnownNames.NONE;
    tables = Tables.in(grid, layout, known, new HeadSearch.Place(placed, firstRow - 1, 0));
    return tables.next();
  }

  private Body bodyOf(Table table, ReadListener listener, @Nullable Rescan rescan) {
    if (choice.index() == 0 && Objects.requireNonNullElse(layout.skipFooter(), 0) > 0) {
      top.rows().interpose(rows -> new Footer(rows, options, () -> Objects.requireNonNull(body)));
    }
    body = new Body(table, options, unjudgedUpTo, listener, rescan);
    return body;
  }

  private OpenTable open(Table table, Context context, boolean whole) throws IOException {
    Outcome outcome = context.outcomes().get();
    TextRange range = context.range();
    Header header = headerOf(table, outcome, range.contains(1));
    Rescan rescan =
        selection.sheet() != null
            ? null
            : new Rescan(table, () -> context.reopening().get().text());
    Body found = bodyOf(table, outcome, rescan);
    if (!range.isWhole()) {
      top.rows().forget(row -> row.number() < range.firstLine());
      document.restrict(new TextRange(range.offset(), range.firstLine(), Long.MAX_VALUE));
      found.restrict(range);
    }
    if (options.values().changesText()) {
      // Trimming changes rows in place, so the columns must be sampled before any row is returned.
      table.columns();
    }
    List<Line> names = table.head().names();
    RowCursor rows =
        names.isEmpty() || !whole
            ? found
            : document.checked(found, names.get(names.size() - 1).row());
    TotalRows totals = whole ? totalsOf(rows, table, header, context, outcome) : null;
    rows = totals == null ? rows : totals;
    rows = whole && rescan != null ? evened(rows, table, rescan) : rows;
    records =
        !options.observer().isPresent()
            ? found
            : new WatchedRows(rows, table.head(), layout.totalRows().leavesOut(), outcome);
    rows = records instanceof WatchedRows ? records : rows;
    boolean marked = writtenRows > 0 && choice.index() == 0;
    if (marked && options.values().keepEmptyRows() && !layout.leavesOutRows()) {
      rows = new MarkedRows(rows, layout.rows(), writtenRows);
    }
    SheetFacts facts = whole ? facts() : SheetFacts.NONE;
    if (options.observer().wants(Observer.Wish.REMARKS) && whole) {
      FactRemarks.atTheStart(table.firstRows(), header, options, outcome);
      rows = facts.equals(SheetFacts.NONE) ? rows : new FactRemarks(rows, header, facts, outcome);
    }
    Shaped shaped =
        new Shaped(header, rows)
            .reshaped(
                table,
                layout,
                totals == null ? row -> 0 : totals::lastRowUnder,
                all -> CleanedValues.of(all, options.values()),
                outcome);
    return new OpenTable(
        shaped.header().listedAs(options.columns().listed()), shaped.rows(), options, facts);
  }

  private SheetFacts facts() throws IOException {
    List<Origin> asked = options.columns().cellFacts();
    SheetFacts facts = null;
    try {
      facts = options.workbook().facts().wanted().isEmpty() ? null : document.facts(selection);
    } catch (ReadException | IOException e) {
      // Only the remarks of inspect wanted them, and those must not fail where a read would not.
      if (!asked.isEmpty()) {
        throw e;
      }
    }
    if (facts == null
        ? !asked.isEmpty()
        : asked.contains(Origin.FORMULA) && !document.format().equals("xlsx")) {
      throw SheetFacts.notSupplied(
          "from: " + (facts == null ? asked.get(0) : Origin.FORMULA), document.format());
    }
    return Objects.requireNonNullElse(facts, SheetFacts.NONE);
  }

  /** Each part of a cut file passes the same first rows, which only one may count. */
  private Header headerOf(Table table, Outcome outcome, boolean counts) {
    Head head = table.head();
    outcome.begin(choice.index(), head.title());
    outcome.titles = new ArrayList<>(choice.index() == 0 ? skippedLines : List.of());
    head.titles().stream()
        .filter(line -> !line.isRule())
        .forEach(line -> outcome.titles.add(line.joined()));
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

  /** Null if it makes no difference which rows are totals. */
  private @Nullable TotalRows totalsOf(
      RowCursor rows, Table table, Header header, Context context, Outcome outcome) {
    boolean wanted =
        layout.totalRows() != LayoutOptions.TotalRows.KEEP
            || options.observer().isPresent()
            || !layout.report().headingColumns().isEmpty()
            || options.columns().takes(Origin.ROLE::equals);
    long recordsUpTo = layout.totalRows().leavesOut() ? 0 : unjudgedUpTo;
    if (!wanted || recordsUpTo == Long.MAX_VALUE) {
      return null;
    }
    int index = choice.index();
    TotalSearch.Origin origin =
        new TotalSearch.Origin(
            context.range(),
            () -> context.reopening().get().owning(again -> bodyIn(again, index, context)),
            () -> DropRules.beforeReshaping(header, layout.report()),
            recordsUpTo,
            context.amongSheets());
    return new TotalRows(
        new TotalSearch(rows, table, options, origin), table, layout, header::nameOf, outcome);
  }

  /** All the rows of one of this sheet's tables, from a second opening of the file. */
  private RowCursor bodyIn(Document again, int index, Context context) throws IOException {
    Outcome unheard = new Outcome(first.file(), options.observer(), UnaryOperator.identity());
    OpenSheet sheet = new OpenSheet(again, selection, options, unheard);
    for (Table table = sheet.nextTable(context); table != null; table = sheet.nextTable(context)) {
      sheet.choice.takes(table.head());
      RowCursor rows = sheet.bodyOf(table, ReadListener.SILENT, null);
      if (sheet.choice.index() == index) {
        return rows;
      }
      sheet.records = rows;
    }
    sheet.close();
    throw new IOException("a table is no longer there");
  }

  /** Gives a fault to each line of text whose values may have moved into other columns. */
  private RowCursor evened(RowCursor rows, Table table, Rescan rescan) throws IOException {
    String separator = document.separator();
    boolean alone = tables == null || !tables.isSplit();
    return separator == null
            || table.head().names().isEmpty()
            || !alone
            || options.csv().padsUnevenRows()
        ? rows
        : new UnevenRows(
            rows,
            table,
            rescan,
            separator.equals(CsvOptions.SPACES) ? " " : separator,
            layout.totalRows() == LayoutOptions.TotalRows.KEEP);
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
