package io.rawfiles.read;

import io.rawfiles.format.Document;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.FileId;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Grid;
import io.rawfiles.table.KnownNames;
import io.rawfiles.table.judge.HeadSearch;
import io.rawfiles.table.judge.SheetContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Chooses the sheet to read when no option does: the first, unless it is empty or a cover. */
final class DefaultSheet {
  /** In a larger workbook, a look at another sheet may cost as much as the read. */
  private static final long SMALL_FILE_BYTES = 1 << 20;

  private static final int FEW_SHEETS = 5;

  private final Document document;
  private final ReadOptions options;
  private final ColumnIndex known;
  private final Selection first;
  private final List<Sheet> sheets = new ArrayList<>();

  DefaultSheet(
      Document document, Selection first, long fileSize, ReadOptions options, ColumnIndex known) {
    this.document = document;
    this.options = options;
    this.known = known;
    this.first = first;
    List<Sheet> others = document.unchosen().sheets();
    boolean looks =
        (fileSize < SMALL_FILE_BYTES && others.size() < FEW_SHEETS)
            || options.observer().isPresent();
    sheets.add(Objects.requireNonNull(first.sheet()));
    others.stream()
        .filter(sheet -> !looks || look(sheet, grid -> grid.has(0), true))
        .forEach(sheets::add);
  }

  /** The sheets with values, as far as that is known, other than one. */
  List<String> besides(Selection chosen) {
    return sheets.stream().filter(sheet -> !sheet.equals(chosen.sheet())).map(Sheet::name).toList();
  }

  /** Whether the first sheet, of which this is the start, is the one to read. */
  boolean isFirst(Grid grid) {
    boolean addressed =
        !first.equals(Selection.whole(first.sheet()))
            || options.headers().rows() == 0
            || (options.headers().layout() != LayoutOptions.Layout.AUTO && grid.has(0));
    if (sheets.size() == 1) {
      return true;
    }
    if (!document.unchosen().firstLeads()) {
      return false;
    }
    return addressed || namesKnown(grid) || contentOf(grid, sheets.get(0)) == SheetContent.TABLE;
  }

  /** Looks at every sheet. No cursor may be open. */
  Selection choose() {
    List<Sheet> named = new ArrayList<>();
    Map<Sheet, SheetContent> contents = new LinkedHashMap<>();
    for (Sheet sheet : sheets) {
      SheetContent content =
          look(
              sheet,
              grid -> {
                if (namesKnown(grid)) {
                  named.add(sheet);
                }
                return contentOf(grid, sheet);
              },
              SheetContent.TABLE);
      contents.put(sheet, content);
    }
    SheetContent ofFirst = Objects.requireNonNull(contents.get(sheets.get(0)));
    List<Sheet> best = named;
    for (SheetContent wanted : List.of(SheetContent.TABLE, SheetContent.LIST, SheetContent.COVER)) {
      if (best.isEmpty()) {
        if (ofFirst == wanted && document.unchosen().firstLeads()) {
          return first;
        }
        best =
            sheets.stream()
                .filter(
                    sheet ->
                        contents.get(sheet) == wanted
                            || (sheet.equals(first.sheet())
                                && ofFirst == SheetContent.LIST
                                && contents.containsValue(wanted)))
                .toList();
      }
    }
    if (best.size() > 1 || (!best.isEmpty() && !first.equals(Selection.whole(first.sheet())))) {
      throw ask(best.size() > 1 ? best : sheets);
    }
    sheets.removeIf(sheet -> contents.get(sheet) == SheetContent.NOTHING);
    return best.isEmpty() ? first : Selection.whole(best.get(0));
  }

  private ReadException ask(List<Sheet> candidates) {
    List<String> names = candidates.stream().map(Sheet::name).toList();
    ReadException question =
        ReadException.fault(
            "there are several tables, and none is plainly the one to read: "
                + Names.listed(names));
    names.stream()
        .limit(FEW_SHEETS)
        .forEach(
            name ->
                question.offer(
                    Fix.set(Option.SHEET_NAME, name).when("To read " + ReadException.quote(name))));
    return question.offer(Fix.set(Option.SHEET_NAME, "*").when("To read every visible sheet"));
  }

  private boolean namesKnown(Grid grid) {
    return namesKnown(grid, known.knownNames(options.headers()));
  }

  static boolean namesKnown(Grid grid, KnownNames names) {
    for (int line = 0; names.size() > 0 && line < Bounds.HEAD_LINES && grid.has(line); line++) {
      if (HeadSearch.namesMost(names, grid.line(line))) {
        return true;
      }
    }
    return false;
  }

  private SheetContent contentOf(Grid grid, Sheet sheet) {
    return contentOf(grid, sheet, besides(Selection.whole(sheet)));
  }

  static SheetContent contentOf(Grid grid, Sheet sheet, List<String> others) {
    return sheet.mark() != null ? SheetContent.TABLE : SheetContent.of(grid, sheet.name(), others);
  }

  /** A fault in a sheet matters only if that sheet is read. */
  private <T> T look(Sheet sheet, Function<Grid, T> question, T whenUnreadable) {
    try (OpenSheet open =
        new OpenSheet(
            document,
            Selection.whole(sheet),
            options,
            new Outcome(new FileId("", "", null), options.observer(), fault -> fault))) {
      return question.apply(open.grid());
    } catch (IOException | UncheckedIOException e) {
      return whenUnreadable;
    } catch (ReadException e) {
      if (e.kind() != ReadException.Kind.FAULT && e.kind() != ReadException.Kind.CORRUPT) {
        throw e;
      }
      return whenUnreadable;
    }
  }
}
