package io.rawfiles.read;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.file.FileId;
import io.rawfiles.options.Observer;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.columns.Names;
import io.rawfiles.reshape.ReshapeAdvice;
import io.rawfiles.value.RowBatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one table, or of a sheet with none, or of a file that could not be opened. It is
 * filled in as the read goes, and is the one source for {@code inspect}, the metrics and the log.
 */
public final class Outcome implements ReadListener {
  /** {@link #ERROR} means that a read stops there. */
  public enum Status {
    OK,
    EMPTY,
    SKIPPED,
    ERROR
  }

  /** A row that has values and is not among the table's. */
  public record LeftOut(long number, Reason reason, String text) {}

  private static final int MOST_LISTED = 100;

  private final FileId file;
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final long[] counts = new long[Count.values().length];
  private final List<String> notices = new ArrayList<>();

  // Null until the read gets that far.
  @Nullable String format;
  @Nullable String separator;
  @Nullable String sheet;
  @Nullable ColumnMatch match;
  boolean isArchive;
  long rows;
  long firstRow;
  long lastRow;
  long hiddenRows;
  List<String> unreadSheets = List.of();
  Map<String, Row> cells = Map.of();
  List<String> titles = List.of();

  long tableRows;
  @Nullable CellRange extent;
  final ReshapeAdvice advice = new ReshapeAdvice();

  private final boolean asksAtOnce;
  private final List<ReadException> questions = new ArrayList<>();
  private final UnaryOperator<ReadException> explained;
  private final @Nullable Preview preview;
  private @Nullable Integer tableIndex;
  private @Nullable String title;
  private @Nullable ReadException error;

  /** {@code explained} adds the file to a question. */
  Outcome(FileId file, Observer observer, UnaryOperator<ReadException> explained) {
    this(
        file,
        !observer.isPresent(),
        explained,
        observer.wants(Observer.Wish.ROLES) ? new Preview() : null);
  }

  private Outcome(
      FileId file,
      boolean asksAtOnce,
      UnaryOperator<ReadException> explained,
      @Nullable Preview preview) {
    this.file = file;
    this.asksAtOnce = asksAtOnce;
    this.explained = explained;
    this.preview = preview;
  }

  /** A new outcome for the next table of the same sheet. */
  Outcome next() {
    Outcome next =
        new Outcome(file, asksAtOnce, explained, preview == null ? null : preview.next());
    next.format = format;
    next.separator = separator;
    next.sheet = sheet;
    next.cells = cells;
    return next;
  }

  void begin(int index, @Nullable String tableTitle) {
    tableIndex = index;
    title = tableTitle;
  }

  /** A read stops at its first question; a report gathers them all. */
  @Override
  public void ask(Row row, ReadException question) {
    if (preview != null && row.role() != Role.TOTAL) {
      preview.add(row, Role.DOUBT, question.problem());
    }
    ask(Places.atRow(question, row));
  }

  void ask(ReadException question) {
    if (asksAtOnce) {
      throw question;
    }
    questions.add(explained.apply(question));
  }

  @Override
  public void saw(Row row, Role role) {
    if (role == Role.HEADING) {
      advice.sawHeading(row);
    }
    if (preview != null) {
      preview.add(row, role, role == Role.RECORD ? null : role.meaning());
    }
  }

  /** Puts the row into the preview, wherever in the table it stands. */
  public void show(Row row) {
    if (preview != null) {
      preview.keep(row);
    }
  }

  @Override
  public void notice(String message) {
    if (!notices.contains(message)) {
      notices.add(message);
    }
  }

  @Override
  public void count(Count what) {
    counts[what.ordinal()]++;
  }

  public void fail(ReadException problem) {
    error = error == null || problem.kind() != ReadException.Kind.FAULT ? problem : error;
  }

  @Override
  public void leftOut(Row row, Reason reason) {
    ReadListener.super.leftOut(row, reason);
    if (preview != null
        && reason != Reason.MALFORMED
        && IntStream.range(0, row.size()).anyMatch(cell -> !row.isBlank(cell))) {
      preview.add(row, reason.role(), reason.toString());
    }
    if (leftOut.size() < MOST_LISTED) {
      leftOut.add(new LeftOut(row.number(), reason, Places.shown(row.unfilled())));
    }
  }

  /** For a sheet that turned out to be a cover. */
  void forgetRows() {
    sheet = null;
    hiddenRows = 0;
    leftOut.clear();
    counts[Count.ROWS_LEFT_OUT.ordinal()] = 0;
  }

  void add(RowBatch batch) {
    firstRow = rows == 0 ? batch.rowNumber(0) : firstRow;
    lastRow = batch.rowNumber(batch.rows() - 1);
    rows += batch.rows();
  }

  @Override
  public long total(Count what) {
    return what == Count.SHEETS_NOT_READ ? unreadSheets.size() : counts[what.ordinal()];
  }

  public Status status() {
    if (error() != null) {
      return total(Count.FILES_SKIPPED) > 0 ? Status.SKIPPED : Status.ERROR;
    }
    return match == null ? Status.EMPTY : Status.OK;
  }

  /** The error, or else what should not go unseen; null if there is neither. */
  public @Nullable String message() {
    if (error() != null) {
      return questions().stream().map(ReadException::detail).collect(Collectors.joining(" "));
    }
    List<String> parts = new ArrayList<>(notices);
    for (Count what : Count.values()) {
      if (what != Count.FILES_READ && total(what) > 0) {
        parts.add(what.label() + ": " + total(what) + detail(what));
      }
    }
    return parts.isEmpty() ? null : String.join("; ", parts);
  }

  private String detail(Count what) {
    if (what == Count.SHEETS_NOT_READ) {
      return " (" + Names.listed(unreadSheets) + "; sheetName=* reads them all)";
    }
    return leftOut().stream()
        .filter(row -> what == Count.ROWS_LEFT_OUT && row.reason() != Reason.MALFORMED)
        .findFirst()
        .map(
            row ->
                ", from %s %d, %s (%s)"
                    .formatted(
                        sheet == null ? "line" : "row",
                        row.number(),
                        ReadException.quote(row.text()),
                        row.reason()))
        .orElse("");
  }

  /** The first hundred, in order. */
  public List<LeftOut> leftOut() {
    return leftOut.stream().sorted(Comparator.comparingLong(LeftOut::number)).toList();
  }

  public List<String> unreadSheets() {
    return unreadSheets;
  }

  /** The value of a column that comes from a cell or a label; null if that is empty. */
  public @Nullable String cell(String column) {
    Row value = cells.get(column);
    return value == null ? null : value.text(0);
  }

  /** The lines above the table's header. */
  public List<String> titles() {
    return titles;
  }

  public long firstRow() {
    return firstRow;
  }

  public long lastRow() {
    return lastRow;
  }

  public long hiddenRows() {
    return hiddenRows;
  }

  public FileId file() {
    return file;
  }

  public @Nullable String format() {
    return format;
  }

  public @Nullable String separator() {
    return separator;
  }

  public @Nullable String sheet() {
    return sheet;
  }

  public @Nullable ColumnMatch match() {
    return match;
  }

  /** Where a read would stop. */
  public @Nullable ReadException error() {
    return questions.isEmpty() ? error : questions.get(0);
  }

  /** All that the user must settle, with the error that ended the reading last. */
  public List<ReadException> questions() {
    return error == null || questions.contains(error)
        ? questions
        : Stream.concat(questions.stream(), Stream.of(error)).toList();
  }

  /** The options that would make a report tidy. */
  public List<Fix> suggestions() {
    return advice.suggestions();
  }

  /** Among the tables of its sheet, from 0; null if the read did not get to one. */
  public @Nullable Integer tableIndex() {
    return tableIndex;
  }

  public @Nullable String title() {
    return title;
  }

  /** As {@code dataAddress} takes it; null in text, and in a plain read. */
  public @Nullable String range() {
    return extent == null || sheet == null
        ? null
        : "'%s'!%s:%s"
            .formatted(
                sheet.replace("'", "''"),
                Places.address(extent.firstRow(), extent.firstColumn()),
                Places.address(extent.lastRow(), extent.lastColumn()));
  }

  /** The rows of the table before it is reshaped or matched; 0 in a plain read. */
  public long tableRows() {
    return tableRows;
  }

  /** Empty unless the observer wants the roles. */
  public List<Preview.Entry> preview() {
    return preview == null ? List.of() : preview.entries();
  }

  public long rows() {
    return rows;
  }
}
