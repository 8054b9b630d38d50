package io.rawfiles.read;

import io.rawfiles.format.Input;
import io.rawfiles.format.QuoteSurvey;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Source;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.sums.SumTree;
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
   * @param firstCut of the first stretch, the line above which no cut may lie
   */
  public record Stretch(QuoteSurvey survey, long firstCut) implements Serializable {}

  /** Footers, empty rows and totals can only be told from rows that another part may hold. */
  private static boolean canSplit(ReadOptions options) {
    LayoutOptions layout = options.headers();
    return !layout.endsEarly()
        && !layout.totalRows().leavesOut()
        && !options.values().keepEmptyRows()
        && !layout.report().looksUp()
        && layout.layout() != LayoutOptions.Layout.FORM;
  }

  private static boolean isSummed(LayoutOptions layout) {
    return layout.totalRows() == LayoutOptions.TotalRows.FAIL && !layout.guessesNothing();
  }

  /** Stretches of one file can be surveyed in parallel. A file that fails here is not cut. */
  public static Stretch survey(InputFile input, ReadOptions wholeRead, long from, long to) {
    ReadOptions options = wholeRead.forFile(input.id());
    if (!canSplit(options)) {
      return new Stretch(QuoteSurvey.UNKNOWN, 0);
    }
    try (Source source = input.opener().get()) {
      Input file = Input.of(source, options, ReadListener.SILENT);
      QuoteSurvey survey = Formats.of(file).survey(file, from, to);
      boolean summed =
          from == 0 && !survey.equals(QuoteSurvey.UNKNOWN) && isSummed(options.headers());
      return new Stretch(survey, summed ? firstCut(input, options) : 0);
    } catch (IOException | ReadException reportedByTheRead) {
      return new Stretch(QuoteSurvey.UNKNOWN, 0);
    }
  }

  /** The first rows of a table are summed together, so they must lie in one part. */
  private static long firstCut(InputFile input, ReadOptions options) throws IOException {
    try (RowCursor rows = Formats.reopen(input, options).text()) {
      int count = 0;
      for (Row row = rows.next(); row != null; row = rows.next()) {
        if (++count > SumTree.FIRST_ROWS + Bounds.HEAD_LINES) {
          return row.number();
        }
      }
    }
    return Long.MAX_VALUE;
  }

  /** The parts of a file, given its stretches in order. The last part runs on to the end. */
  public static List<TextRange> ranges(List<Stretch> stretches, int stretchesPerPart) {
    List<TextRange> ranges =
        new ArrayList<>(
            QuoteSurvey.ranges(stretches.stream().map(Stretch::survey).toList(), stretchesPerPart));
    while (ranges.size() > 1 && ranges.get(1).firstLine() <= stretches.get(0).firstCut()) {
      ranges.set(0, new TextRange(0, 1, ranges.remove(1).endLine()));
    }
    return ranges;
  }
}
