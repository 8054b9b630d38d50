package io.rawfiles.format.workbook.select;

import io.rawfiles.format.Document;
import io.rawfiles.format.SheetFacts;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** A workbook of any format under the options that choose its sheets and cells. */
public final class WorkbookDocument implements Document {
  private final Workbook workbook;
  private final WorkbookInput input;
  private final SheetChoice choice;
  private @Nullable List<Selection> selections;
  private @Nullable NamedRanges names;

  /** Takes over the workbook and closes it with itself. */
  public WorkbookDocument(Workbook workbook, WorkbookInput input) {
    this.workbook = workbook;
    this.input = input;
    this.choice = new SheetChoice(workbook, input);
  }

  @Override
  public String format() {
    return workbook.format();
  }

  @Override
  public List<Sheet> sheets() {
    return workbook.sheets();
  }

  @Override
  public List<Selection> selections() throws IOException {
    if (selections == null) {
      selections = choice.selections();
    }
    return selections;
  }

  @Override
  public Unchosen unchosen() {
    return new Unchosen(choice.unchosen(), workbook.firstSheetLeads(), workbook.rowLimit());
  }

  @Override
  public List<CellRange> merges(Selection selection) throws IOException {
    return workbook.mergedRanges(Objects.requireNonNull(selection.sheet())).stream()
        .map(
            range ->
                new CellRange(
                    range.getFirstRow() + 1L,
                    range.getLastRow() + 1L,
                    range.getFirstColumn(),
                    range.getLastColumn(),
                    false))
        .toList();
  }

  @Override
  public @Nullable SheetFacts facts(Selection selection) throws IOException {
    return workbook.facts(Objects.requireNonNull(selection.sheet()));
  }

  @Override
  public long frozenRows(Selection selection) {
    return workbook.frozenRows(Objects.requireNonNull(selection.sheet()));
  }

  @Override
  public List<CellRange> declaredTables(Selection selection) throws IOException {
    if (names == null) {
      names = new NamedRanges(namesUnlessDamaged(), sheets());
    }
    return names.tablesOn(Objects.requireNonNull(selection.sheet()));
  }

  /** No value depends on them here, so their damage is no reason to refuse the file. */
  private List<NamedRange> namesUnlessDamaged() throws IOException {
    try {
      return workbook.namedRanges();
    } catch (ReadException e) {
      if (e.kind() == ReadException.Kind.STORAGE || e.kind() == ReadException.Kind.MISSING) {
        throw e;
      }
      return List.of();
    }
  }

  @Override
  public RowCursor rows(Selection selection) throws IOException {
    Sheet sheet = Objects.requireNonNull(selection.sheet());
    WorkbookOptions options = input.options();
    if (options.facts().struckText() == WorkbookOptions.StruckText.DROP
        && facts(selection) == null) {
      throw SheetFacts.notSupplied("struckText=drop", format());
    }
    if (!sheet.visible()) {
      input.listener().notice("the sheet is hidden");
    }
    List<CellRangeAddress> merged =
        options.cells().fillMerged() ? workbook.mergedRanges(sheet) : List.of();
    // A merged range may bring in a value from outside the selection.
    input.wanted().confineTo(selection, !merged.isEmpty());
    RowCursor rows = workbook.rows(sheet);
    return new CroppedRows(
        merged.isEmpty() ? rows : new MergedRows(rows, merged, selection, options.limits()),
        selection);
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
