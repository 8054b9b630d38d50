package io.rawfiles.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.text.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** What the first bytes of a text show of its separator, before any judge has to look. */
final class TextStart {
  private static final String CANDIDATES = ",;\t|";
  private static final int PLAIN_LINES = 4;
  private static final int ALIGNED_LINES = 3;
  private static final int LINES_SEEN = 100;
  private static final int MOST_LINES = 2000;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?+");

  private TextStart() {}

  /** The one candidate in the first line, if the next lines have it as often; else null. */
  static @Nullable String plainSeparator(byte[] head, CsvOptions options) {
    if (options.skippedLines() > 0
        || options.comment() != CsvOptions.NONE
        || options.lineSeparator() != null
        || (head.length > 0 && head[0] == '#')) {
      return null;
    }
    int separator = -1;
    int fields = 0;
    int count = 0;
    int lines = 0;
    boolean quoted = false;
    for (int at = 0; at < head.length && lines < PLAIN_LINES; at++) {
      int value = head[at];
      int next = at + 1 < head.length ? head[at + 1] : 0;
      quoted ^= value == options.quote();
      if (quoted) {
        continue;
      }
      if (lines == 0 && CANDIDATES.indexOf(value) >= 0) {
        if (next == ' ' || (separator >= 0 && value != separator)) {
          return null;
        }
        separator = value;
      }
      count += value == separator ? 1 : 0;
      if (value == '\n' || (value == '\r' && next != '\n')) {
        fields = lines++ == 0 ? count : fields;
        if (count == 0 || count != fields) {
          return null;
        }
        count = 0;
      }
    }
    return lines > 1 ? Character.toString(separator) : null;
  }

  static List<String> candidates(byte[] head) {
    return CANDIDATES
        .chars()
        .filter(candidate -> Bytes.contains(head, candidate))
        .mapToObj(Character::toString)
        .toList();
  }

  /** Spaces are never taken for the separator, as a value with one in it would shift its row. */
  static void refuseAligned(List<String> head, String separator, CsvOptions options) {
    List<String> lines =
        head.stream()
            .skip(options.skippedLines())
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .limit(LINES_SEEN)
            .toList();
    long aligned =
        lines.stream()
            .map(line -> alignedNumbers(line.strip()))
            .filter(width -> width > 1)
            .collect(Collectors.groupingBy(width -> width, Collectors.counting()))
            .values()
            .stream()
            .reduce(0L, Math::max);
    boolean numbers = aligned >= ALIGNED_LINES && 2 * aligned > lines.size();
    boolean columns = isAligned(head, separator, options);
    if (numbers || columns) {
      ReadException question =
          ReadException.fault(
              "its lines look like columns%s with only spaces between them"
                  .formatted(numbers ? " of numbers" : ""));
      if (columns) {
        question.offer(
            Fix.set(Option.FIXED_WIDTH, "auto").when("If its fields stand below each other"));
      }
      if (numbers) {
        question.offer(
            Fix.set(Option.SEP, CsvOptions.SPACES).when("If every run of spaces ends a field"));
      }
      throw question.offer(Fix.set(Option.SEP, "\\t").when("If each line is one value"));
    }
  }

  /** A padded file whose header has the separator is delimited all the same. */
  private static boolean isAligned(List<String> lines, String separator, CsvOptions options) {
    if (lines.stream().noneMatch(line -> Alignment.hasGap(line) || Alignment.isRule(line))) {
      return false;
    }
    Alignment found = Alignment.find(lines, options);
    return found.plain()
        && (separator.isEmpty()
            || lines.stream()
                .skip(found.firstLine() - 1)
                .filter(line -> !Alignment.isRule(line))
                .limit(1)
                .noneMatch(line -> line.contains(separator)));
  }

  /** The whole lines of a text's start, as far as they are looked at. */
  static List<String> lines(byte[] head, boolean whole) {
    int end = whole ? head.length : ArrayUtils.lastIndexOf(head, (byte) '\n') + 1;
    return new String(head, 0, end == 0 ? head.length : end, UTF_8)
        .lines()
        .limit(MOST_LINES)
        .map(line -> Strings.CS.removeStart(line, "\f"))
        .toList();
  }

  static boolean isFramed(byte[] head, boolean whole) {
    return Bytes.contains(head, '|')
        && Bytes.contains(head, '-')
        && FramedRows.recognises(lines(head, whole));
  }

  /** The width of a line of mostly numbers, or 0. A phone number has no padding or fractions. */
  private static int alignedNumbers(String line) {
    String[] words = StringUtils.split(line, ' ');
    long numbers =
        StringUtils.containsAny(line, CANDIDATES)
            ? 0
            : Arrays.stream(words).filter(NUMBER.asMatchPredicate()).count();
    boolean padded = line.contains("  ") && 2 * numbers >= words.length;
    return padded || (line.contains(".") && numbers >= Math.max(2, words.length - 1))
        ? words.length
        : 0;
  }
}
