package io.rawfiles.read;

import io.rawfiles.format.Document;
import io.rawfiles.format.Input;
import io.rawfiles.format.SheetFacts;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.Source;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.reshape.CleanedValues;
import io.rawfiles.reshape.NamedCells;
import io.rawfiles.reshape.Shaped;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.table.Grid;
import io.rawfiles.table.judge.SheetContent;
import io.rawfiles.text.PathText;
import io.rawfiles.text.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Owns all that reading one file opens, and keeps the {@link Outcome} of each of its tables. */
final class OpenFile implements ReadListener, AutoCloseable {
  private final InputFile file;
  private final ReadOptions options;
  private final ReadOptions wholeRead;
  private final Consumer<Outcome> outcomes;
  private final boolean preview;

  private Outcome outcome;
  private @Nullable Source source;
  private @Nullable Document document;
  private @Nullable Deque<Selection> selections;
  private @Nullable OpenSheet sheet;
  private boolean rehearsing;
  private boolean anyTable;
  private boolean severalSheets;

  /** Opens nothing yet. Each outcome is handed over when it begins. */
  OpenFile(InputFile file, ReadOptions options, Consumer<Outcome> outcomes, boolean preview) {
    this.preview = preview;
    this.file = file;
    this.options = options.forFile(file.id());
    this.wholeRead = options;
    this.outcomes = outcomes;
    this.outcome = new Outcome(file.id(), options.observer(), this::placed);
    outcomes.accept(outcome);
  }

  private Outcome begin(Outcome next) {
    outcome = next;
    outcomes.accept(next);
    return next;
  }

  Outcome outcome() {
    return outcome;
  }

  Document document() throws IOException {
    if (document == null) {
      source = file.opener().get();
      Input input = Input.of(source, options, this);
      document = Formats.of(input).open(input);
      if (file.id().member() != null && !document.members().isEmpty()) {
        throw new ReadException(
            ReadException.Kind.CORRUPT,
            "it is an archive inside an archive, which is not opened",
            "Unpack it, or leave it out with pathGlobFilter",
            null);
      }
    }
    outcome.format = document.format();
    outcome.separator = document.separator();
    return document;
  }

  /** If damage would skip the file, finds it now, before any row is used. */
  void rehearse() throws IOException {
    if (!options.files().ignoreCorrupt() || !document().showsDamageLate()) {
      return;
    }
    List<Selection> all = document().selections();
    rehearsing = true;
    try {
      for (Selection selection : all) {
        outcome.sheet = selection.sheetName();
        try (RowCursor cursor = document().rows(selection)) {
          Row row;
          do {
            row = cursor.next();
          } while (row != null);
        }
      }
    } finally {
      rehearsing = false;
    }
    reopenText();
    outcome.sheet = null;
  }

  /** The files to read in place of this one, if it is an archive. */
  List<InputFile> members() throws IOException {
    List<Document.Member> members = document().members();
    outcome.isArchive = !members.isEmpty();
    return members.stream()
        .map(
            member ->
                new InputFile(
                    file.id().member(member.name()), file.folderValues(), member.opener()))
        .toList();
  }

  /** The worksheets, once; null after that. */
  @Nullable List<Sheet> takeSheets() throws IOException {
    boolean taken = selections != null;
    selections = new ArrayDeque<>();
    return taken ? null : document().sheets();
  }

  /**
   * Closes the previous table and reads up to the next one's first record; null at the end.
   *
   * @param whole whether the rows will be used, or only the names
   */
  @Nullable OpenTable nextTable(ColumnIndex known, TextRange range, boolean whole)
      throws IOException {
    if (selections == null) {
      selections = new ArrayDeque<>();
      selections.addAll(document().selections());
      severalSheets = selections.size() > 1;
      if (range.contains(1)) {
        count(Count.FILES_READ);
      }
    }
    OpenSheet.Context context =
        new OpenSheet.Context(
            known,
            range,
            () -> outcome.tableIndex() == null ? outcome : begin(outcome.next()),
            () -> Formats.reopen(file, options),
            severalSheets);
    OpenTable table = sheet == null ? null : sheet.next(context, whole);
    if (table == null) {
      refuseFullSheet();
    }
    while (table == null && !selections.isEmpty()) {
      closeSheet();
      if (outcome.sheet != null) {
        begin(new Outcome(file.id(), options.observer(), this::placed));
      }
      table = openSheet(selections.remove(), known, context, whole);
    }
    return table;
  }

  private void refuseFullSheet() throws IOException {
    if (!outcome.unreadSheets.isEmpty()
        && outcome.error() == null
        && outcome.lastRow >= document().unchosen().rowLimit()) {
      throw ReadException.fault(
              "the sheet is full to its last row, so the table may go on in "
                  + Names.listed(outcome.unreadSheets),
              Fix.set(Option.SHEET_NAME, "*").when("To read every visible sheet"),
              Fix.set(Option.SHEET_NAME, String.valueOf(outcome.sheet))
                  .when("To read only this one"))
          .atRow(outcome.lastRow);
    }
  }

  private @Nullable OpenTable openSheet(
      Selection first, ColumnIndex known, OpenSheet.Context context, boolean whole)
      throws IOException {
    Selection selection = first;
    if (!document().unchosen().sheets().isEmpty()) {
      DefaultSheet choice =
          new DefaultSheet(
              document(), first, Objects.requireNonNull(source).size(), options, known);
      if (!choice.isFirst(open(first).grid())) {
        closeSheet();
        selection = choice.choose();
      }
      outcome.unreadSheets = choice.besides(selection);
    } else if (isCover(first, known)) {
      closeSheet();
      outcome.sheet = first.sheetName();
      outcome.unreadSheets = List.of(String.valueOf(first.sheetName()));
      return null;
    }
    ReadOptions own = options.forSheet(selection.sheetName());
    if (!own.columns().places().isEmpty()) {
      closeSheet();
      outcome.sheet = selection.sheetName();
      try (RowCursor rows = document().rows(Selection.whole(selection.sheet()))) {
        NamedCells cells = NamedCells.read(rows, own.columns());
        outcome.cells = cells.values();
        if (own.headers().layout() == LayoutOptions.Layout.FORM) {
          Shaped form = cells.asForm(own);
          return form == null
              ? null
              : new OpenTable(
                  form.header(),
                  Collections.disjoint(cells.values().keySet(), own.columns().cells().keySet())
                      ? form.rows()
                      : CleanedValues.of(form.rows(), own.values()),
                  own,
                  SheetFacts.NONE);
        }
      }
      reopenText();
    }
    return (sheet == null ? open(selection) : sheet).next(context, whole);
  }

  /** {@code sheetName=*} passes over a cover, unless the workbook has nothing else. */
  private boolean isCover(Selection selection, ColumnIndex known) throws IOException {
    LayoutOptions layout = options.forSheet(selection.sheetName()).headers();
    Sheet own = selection.sheet();
    boolean others = anyTable || !Objects.requireNonNull(selections).isEmpty();
    if (own == null
        || !"*".equals(options.workbook().sheets().sheetName())
        || layout.guessesNothing()
        || layout.layout() == LayoutOptions.Layout.FORM
        || !others
        || !selection.equals(Selection.whole(own))) {
      return false;
    }
    Grid grid = open(selection).grid();
    List<String> names =
        document().sheets().stream().filter(other -> !other.equals(own)).map(Sheet::name).toList();
    SheetContent content =
        DefaultSheet.namesKnown(grid, known.knownNames(layout))
            ? SheetContent.TABLE
            : DefaultSheet.contentOf(grid, own, names);
    anyTable |= content == SheetContent.TABLE || content == SheetContent.LIST;
    return content == SheetContent.COVER;
  }

  private OpenSheet open(Selection selection) throws IOException {
    outcome.forgetRows();
    outcome.sheet = selection.sheetName();
    sheet = new OpenSheet(document(), selection, options.forSheet(selection.sheetName()), outcome);
    return sheet;
  }

  private void closeSheet() {
    IOUtils.closeQuietly(sheet);
    sheet = null;
  }

  /** Text can be read only once. */
  private void reopenText() {
    if (outcome.sheet == null) {
      close();
    }
  }

  @Override
  public boolean previews() {
    return preview;
  }

  @Override
  public void notice(String message) {
    if (!rehearsing) {
      outcome.notice(message);
    }
  }

  @Override
  public void count(Count what) {
    if (!rehearsing) {
      outcome.count(what);
    }
  }

  /** Throws the explained failure, unless the options skip the file for it. */
  void skipOrThrow(Exception failure) {
    ReadException problem = explain(failure);
    Fix reshaping = outcome.advice.fixFor(problem);
    placed(reshaping == null ? problem : problem.offerFirst(reshaping));
    // A report goes on to the sheet's other questions and tables.
    if (!options.observer().isPresent() || problem.kind() != ReadException.Kind.FAULT) {
      closeSheet();
    }
    boolean skipped = options.files().skips(problem);
    outcome.fail(problem);
    if (skipped || selections == null) {
      selections = new ArrayDeque<>();
    }
    if (!skipped) {
      throw problem;
    }
    count(Count.FILES_SKIPPED);
  }

  private ReadException placed(ReadException problem) {
    String spec = options.given().ifSet(Option.SPEC);
    if (spec != null && problem.kind() == ReadException.Kind.FAULT) {
      problem.conclude(
          "To see what the spec needs for this file, run: rawfiles draft FOLDER --spec "
              + Printable.forShell(PathText.shown(spec)));
    }
    return problem
        .withdraw(options::alreadyHas)
        .inFile(file.id().toString())
        .inSheet(outcome.sheet)
        .inMember(file.id().member() != null)
        .ruledBy(wholeRead.globFor(file.id()));
  }

  private static ReadException explain(Exception failure) {
    if (failure instanceof ReadException known) {
      return known;
    }
    if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      String detail = failure.getMessage() == null ? "" : " (" + failure.getMessage() + ")";
      return ReadException.corrupt("it is damaged or cut off" + detail, failure);
    }
    String advice =
        "Leave the file out with pathGlobFilter, and report this as a fault in rawfiles";
    return new ReadException(ReadException.Kind.FAULT, "the reader failed", advice, failure);
  }

  /** Nothing was written, so a failure to close loses nothing. */
  @Override
  public void close() {
    try (Source opened = source) {
      IOUtils.closeQuietly(sheet, document);
    } finally {
      sheet = null;
      document = null;
      source = null;
    }
  }
}
