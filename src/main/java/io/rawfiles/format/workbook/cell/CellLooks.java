package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.facts.TextRuns;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.CellKind;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions.StruckText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code struckText} to the cells of a row, and gives the row the facts that are wanted.
 */
public final class CellLooks {
  private final Row row;
  private final WorkbookInput input;
  private final StruckText policy;
  private final Set<Origin> wanted;
  private final boolean wantsStyles;
  private @Nullable IntFunction<CellFacts> ofStyles;

  /** The text of the cell at hand with its marks, if it has parts with fonts of their own. */
  private byte @Nullable [] runs;

  /** What is known of the cell at hand before its style is. */
  private CellFacts own = CellFacts.NONE;

  CellLooks(Row row, WorkbookInput input) {
    this.row = row;
    this.input = input;
    this.policy = input.options().facts().struckText();
    this.wanted = input.options().facts().wanted();
    this.wantsStyles = !Set.of(Origin.LINK, Origin.COMMENT).containsAll(wanted);
  }

  public boolean wants(Origin fact) {
    return wanted.contains(fact);
  }

  public boolean wantsAny() {
    return !wanted.isEmpty();
  }

  /** False if only links and comments are wanted, since those do not depend on a cell's style. */
  public boolean wantsStyles() {
    return wantsStyles;
  }

  /** From now on, {@link #describe} gives each cell the facts of its style. */
  public void takeStylesFrom(@Nullable IntFunction<CellFacts> styles) {
    ofStyles = styles;
  }

  public void note(Origin fact, @Nullable String text) {
    own = wants(fact) ? own.with(fact, text) : own;
  }

  /** Ends a cell, which may be empty. */
  public void describe(int column, int style) {
    if (ofStyles != null && (wantsStyles || !own.texts().isEmpty())) {
      row.setFacts(
          column, own.texts().isEmpty() ? ofStyles.apply(style) : ofStyles.apply(style).with(own));
      own = CellFacts.NONE;
    }
  }

  /** Gives a style to the cells that the row does not store. */
  public void describeRest(int style) {
    if (ofStyles != null) {
      row.setFactsOfRest(ofStyles.apply(style));
    }
  }

  void addRuns(int column, byte[] marked, int from, int length) {
    runs = Arrays.copyOfRange(marked, from, from + length);
    int end = TextRuns.unmark(runs, row.reserve(length), row.spanEnd());
    if (end > row.spanEnd()) {
      row.commit(column, CellKind.TEXT, end);
    }
  }

  /** For the cell that was just written. */
  void strike(int column, boolean cellIsStruck) {
    if (runs == null && !(cellIsStruck && policy == StruckText.DROP)) {
      return;
    }
    TextRuns parts = runs == null ? new TextRuns("", "all") : TextRuns.of(runs, cellIsStruck);
    runs = null;
    int cell = row.cellAt(column);
    note(Origin.STRUCK, Boolean.toString(!parts.struck().isBlank()));
    if (cell < 0 || parts.struck().isBlank()) {
      return;
    }
    if (policy == StruckText.DROP) {
      row.remove(cell, cell + 1);
      byte[] rest = parts.unstruck().getBytes(StandardCharsets.UTF_8);
      if (!parts.unstruck().isBlank()) {
        row.add(column, CellKind.TEXT, rest, 0, rest.length);
      }
    } else if (policy == StruckText.FAIL
        && !parts.unstruck().isBlank()
        && input.wanted().includes(row.number(), column)) {
      throw ReadException.fault(
              "in %s, the part %s is struck through"
                  .formatted(
                      ReadException.quote(row.text(cell)), ReadException.quote(parts.struck())),
              Fix.set(Option.STRUCK_TEXT, "drop")
                  .when(
                      "To read only what is not struck, which also empties cells that are struck"
                          + " whole"),
              Fix.set(Option.STRUCK_TEXT, "keep").when("To read all of the text"))
          .atCell(row.number(), column);
    }
  }
}
