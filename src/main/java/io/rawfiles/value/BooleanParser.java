package io.rawfiles.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.CellText;
import java.util.Arrays;
import java.util.stream.Stream;

/** The texts of {@code trueValues} and {@code falseValues}, and true and false in any case. */
final class BooleanParser implements ValueParser {
  private static final int LOWER_CASE_BIT = 0x20;
  private static final int NEITHER = -1;

  /** The true ones come first. */
  private final byte[][] words;

  private final int trueWords;

  BooleanParser(TypeOptions formats) {
    this.words =
        Stream.concat(formats.trueValues().stream(), formats.falseValues().stream())
            .map(word -> word.getBytes(UTF_8))
            .toArray(byte[][]::new);
    this.trueWords = formats.trueValues().size();
  }

  boolean takes(CellText text) {
    return valueOf(text) != NEITHER;
  }

  private int valueOf(CellText text) {
    for (int i = 0; i < words.length; i++) {
      if (Arrays.equals(text.bytes, text.from, text.to, words[i], 0, words[i].length)) {
        return i < trueWords ? 1 : 0;
      }
    }
    return isWord(text, "true") ? 1 : isWord(text, "false") ? 0 : NEITHER;
  }

  private static boolean isWord(CellText text, String word) {
    boolean same = text.length() == word.length();
    for (int at = 0; same && at < word.length(); at++) {
      same = (text.bytes[text.from + at] | LOWER_CASE_BIT) == word.charAt(at);
    }
    return same;
  }

  @Override
  public boolean parse(CellText text, RowBatch batch, int index) {
    int value = valueOf(text);
    if (value != NEITHER) {
      batch.setValue(index, value);
    }
    return value != NEITHER;
  }

  @Override
  public String advice() {
    return "If it is no boolean, read the column as a string";
  }
}
