package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rules out, from three bytes, that a text begins or ends with one of some words. Nearly every cell
 * thus skips decoding and the regular expressions of {@link Words}.
 */
public final class WordFilter {
  private static final int STEM = 3;
  private static final int HASH_BITS = 14;

  private final BitSet starts = new BitSet();
  private final BitSet ends = new BitSet();

  public WordFilter(List<String> words) {
    for (byte[] form : words.stream().flatMap(WordFilter::forms).toList()) {
      starts.set(stem(form, 0, Math.min(STEM, form.length)));
      ends.set(stem(form, Math.max(0, form.length - STEM), form.length));
    }
  }

  public boolean mayStart(byte[] bytes, int from, int to) {
    return starts.get(stem(bytes, from, Math.min(to, from + STEM)));
  }

  public boolean mayEnd(byte[] bytes, int from, int to) {
    return ends.get(stem(bytes, Math.max(from, to - STEM), to));
  }

  /** A word in lower case, in upper case and with a capital, for letters beyond ASCII. */
  public static Stream<byte[]> forms(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return Stream.of(lower, word.toUpperCase(Locale.ROOT), StringUtils.capitalize(lower))
        .map(form -> form.getBytes(UTF_8));
  }

  /**
   * A hash of a whole text, from its length and three bytes, whatever the case of ASCII letters.
   */
  public static int hash(byte[] bytes, int from, int to) {
    return from == to
        ? 0
        : mix(
            (bytes[from] | 0x20) << 24
                ^ (bytes[(from + to) >>> 1] | 0x20) << 16
                ^ (bytes[to - 1] | 0x20) << 8
                ^ (to - from));
  }

  private static int stem(byte[] bytes, int from, int to) {
    int stem = 0;
    for (int at = from; at < to; at++) {
      stem = stem << Byte.SIZE | ((bytes[at] | 0x20) & 0xFF);
    }
    return mix(stem);
  }

  private static int mix(int value) {
    return (value * 0x9E3779B1) >>> (Integer.SIZE - HASH_BITS);
  }
}
