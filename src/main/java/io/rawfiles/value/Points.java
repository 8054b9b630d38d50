package io.rawfiles.value;

import io.rawfiles.model.Row;
import io.rawfiles.text.Bytes;
import io.rawfiles.value.written.WrittenNumber;
import java.io.Serializable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether the points in the numbers of one text file or sheet may group thousands, as in the German
 * {@code 1.250;3,50}. Those of the parts of a cut file add up.
 */
final class Points implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Such as 3,50 or -1.003,5 €, but not 1,250, whose comma may group thousands. */
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("\\P{Alnum}{0,4}(?![1-9]\\d{0,2},\\d{3}(?!\\d))\\d[\\d. ]*,\\d+\\D{0,4}");

  private static final int LONGEST_NUMBER = 40;

  /** By column of the table, the first number with three digits behind its point. */
  private final Map<Integer, Sighting> firstGroups = new HashMap<>();

  private final BitSet withGroup = new BitSet();
  private final BitSet withSmallWhole = new BitSet();
  private final BitSet padded = new BitSet();
  private final BitSet withLargeWhole = new BitSet();
  private final BitSet withFraction = new BitSet();

  /** Whether the file shows signs of the decimal comma. */
  private boolean continental;

  Points(@Nullable String separator) {
    this.continental = suggestsDecimalComma(separator);
  }

  /** Excel writes semicolons where the comma is the decimal mark. */
  static boolean suggestsDecimalComma(@Nullable String separator) {
    return ";".equals(separator);
  }

  void add(int column, TypeSurvey.Intake value) {
    if (withFraction.get(column)) {
      return;
    }
    if (value.number.scale() == 0) {
      if (!withLargeWhole.get(column) && value.number.isLongerThan(0)) {
        (value.number.isLongerThan(WrittenNumber.GROUP) ? withLargeWhole : withSmallWhole)
            .set(column);
      }
    } else if (value.number.scale() != WrittenNumber.GROUP || value.number.hasExponent()) {
      withFraction.set(column);
    } else {
      if (value.text.bytes[value.text.to - 1] == '0') {
        padded.set(column);
      }
      if (!withGroup.get(column)) {
        withGroup.set(column);
        firstGroups.put(column, value.sighting());
      }
    }
  }

  void lookForDecimalComma(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = row.start(cell);
    int end = row.end(cell);
    // Most text starts with a letter.
    if (continental || start == end || bytes[start] >= 'A' || end - start > LONGEST_NUMBER) {
      return;
    }
    for (int at = start + 1; at < end - 1; at++) {
      if (bytes[at] == ',' && Bytes.isDigit(bytes[at + 1])) {
        continental = DECIMAL_COMMA.matcher(row.text(cell)).matches();
        return;
      }
    }
  }

  Points merge(Points later) {
    later.firstGroups.forEach(firstGroups::putIfAbsent);
    withFraction.or(later.withFraction);
    withSmallWhole.or(later.withSmallWhole);
    padded.or(later.padded);
    withLargeWhole.or(later.withLargeWhole);
    continental |= later.continental;
    return this;
  }

  /** The first value that may be a thousand times what it seems; null if there is no doubt. */
  @Nullable Sighting doubt(int column) {
    // Whoever writes 1.250 with its last zero would write 980 as 980.000, if the point were
    // decimal.
    boolean grouped =
        withSmallWhole.get(column) && !withLargeWhole.get(column) && padded.get(column);
    return (continental || grouped) && !withFraction.get(column) ? firstGroups.get(column) : null;
  }
}
