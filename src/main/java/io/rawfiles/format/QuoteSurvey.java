package io.rawfiles.format;

import io.rawfiles.model.file.TextRange;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What the quotes in a stretch of whole lines imply, for both ways in which it may begin: at a
 * record, or inside a quoted field. Stretches are surveyed in parallel; taken in order, they tell
 * which way is the true one, and so where records start and on which lines.
 */
public record QuoteSurvey(long lines, Reading fromRecord, Reading fromInsideQuotes)
    implements Serializable {

  /** Where a stretch ends. After {@link #UNKNOWN}, such as a stray quote, a file is not cut. */
  public enum State {
    AT_RECORD,
    INSIDE_QUOTES,
    UNKNOWN
  }

  /**
   * One way to read a stretch.
   *
   * @param firstRecord the offset of the first record that starts in it, or -1
   * @param linesAbove the stretch's lines above that record
   */
  public record Reading(long firstRecord, long linesAbove, State end) implements Serializable {}

  public static final QuoteSurvey UNKNOWN = withoutLines(State.UNKNOWN, State.UNKNOWN);
  public static final QuoteSurvey EMPTY = withoutLines(State.AT_RECORD, State.INSIDE_QUOTES);

  private static QuoteSurvey withoutLines(State fromRecord, State fromInsideQuotes) {
    return new QuoteSurvey(0, new Reading(-1, 0, fromRecord), new Reading(-1, 0, fromInsideQuotes));
  }

  /** Cuts a file every so many stretches, given their surveys in order from its start. */
  public static List<TextRange> ranges(List<QuoteSurvey> surveys, int stretchesPerRange) {
    List<TextRange> ranges = new ArrayList<>();
    TextRange rest = TextRange.WHOLE;
    State state = State.AT_RECORD;
    long line = 1;
    int due = stretchesPerRange;
    for (int i = 0; i < surveys.size() && state != State.UNKNOWN; i++) {
      QuoteSurvey survey = surveys.get(i);
      Reading reading = state == State.AT_RECORD ? survey.fromRecord : survey.fromInsideQuotes;
      long cut = line + reading.linesAbove();
      if (i >= due && reading.firstRecord() > rest.offset()) {
        due = (i / stretchesPerRange + 1) * stretchesPerRange;
        ranges.add(new TextRange(rest.offset(), rest.firstLine(), cut));
        rest = new TextRange(reading.firstRecord(), cut, Long.MAX_VALUE);
      }
      line += survey.lines();
      state = reading.end();
    }
    ranges.add(rest);
    return ranges;
  }
}
