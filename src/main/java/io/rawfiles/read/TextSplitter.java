package io.rawfiles.read;

import io.rawfiles.format.Input;
import io.rawfiles.format.QuoteSurvey;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Source;
import io.rawfiles.model.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Finds where a large text file can be cut so that the parts give exactly the whole's rows. */
public final class TextSplitter {
  private TextSplitter() {}

  /**
   * What one stretch of a file contributes to {@link #ranges}.
   *
   * @param summed whether the first part must hold any table that is short enough for sums
   */
  public record Stretch(QuoteSurvey survey, boolean summed) implements Serializable {}

  /** Footers and empty rows can only be told from rows that another part may hold. */
  private static boolean canSplit(ReadOptions options) {
    LayoutOptions layout = options.headers();
    return !layout.endsEarly()
        && !options.values().keepEmptyRows()
        && !layout.report().looksUp()
        && layout.layout() != LayoutOptions.Layout.FORM
        && (options.csv().skippedLines() <= Bounds.HELD_ROWS || !isSummed(layout));
  }

  private static boolean isSummed(LayoutOptions layout) {
    return layout.totalRows() == LayoutOptions.TotalRows.DROP
        || (layout.totalRows() == LayoutOptions.TotalRows.FAIL && !layout.guessesNothing());
  }

  /** Stretches of one file can be surveyed in parallel. A file that fails here is not cut. */
  public static Stretch survey(InputFile input, ReadOptions wholeRead, long from, long to) {
    ReadOptions options = wholeRead.forFile(input.id());
    if (!canSplit(options)) {
      return new Stretch(QuoteSurvey.UNKNOWN, false);
    }
    try (Source source = input.opener().get()) {
      Input file = Input.of(source, options, ReadListener.SILENT);
      return new Stretch(Formats.of(file).survey(file, from, to), isSummed(options.headers()));
    } catch (IOException | ReadException reportedByTheRead) {
      return new Stretch(QuoteSurvey.UNKNOWN, false);
    }
  }

  /** The parts of a file, given its stretches in order. The last part runs on to the end. */
  public static List<TextRange> ranges(List<Stretch> stretches, int stretchesPerPart) {
    List<TextRange> ranges =
        new ArrayList<>(
            QuoteSurvey.ranges(stretches.stream().map(Stretch::survey).toList(), stretchesPerPart));
    while (ranges.size() > 1
        && stretches.get(0).summed()
        && ranges.get(1).firstLine() <= Bounds.SUMMED_LINES + 3 * Bounds.HELD_ROWS
        && ranges.get(1).offset() <= 2L * Bounds.HELD_BYTES) {
      ranges.set(0, new TextRange(0, 1, ranges.remove(1).endLine()));
    }
    return ranges;
  }
}
