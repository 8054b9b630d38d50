package io.rawfiles.table.sums;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Line;
import io.rawfiles.table.WordFilter;
import io.rawfiles.table.Words;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.WhiteSpace;
import java.util.stream.Stream;

/**
 * What a row's label says about totals. Texts are kept as hashes.
 *
 * @param leads whether the word comes first, as in "Total North"
 * @param subject the rest of the label, such as "North"
 */
record Label(Word word, boolean leads, int subject) {
  /** How plainly a label speaks of a total. */
  enum Word {
    NONE,
    /** "All regions", "Both sexes". */
    ALL,
    /** "Total North", but also "Total Recall". */
    PART,
    /** "Subtotal North". */
    SURE_PART,
    /** "Total". It is also a firm, and a class beside "Female" and "Male". */
    WHOLE,
    /** "Subtotal", "Grand total". */
    SURE_WHOLE
  }

  static final Label PLAIN = new Label(Word.NONE, false, 0);

  private static final int HASHED_BYTES = 48;

  /** A longer text is prose. Only its first or last word can make it the label of a total. */
  private static final int LONGEST_LABEL_BYTES = 200;

  private static final WordFilter FILTER =
      new WordFilter(Stream.concat(Words.ALL_TOTALS.stream(), Words.WHOLES.stream()).toList());

  /** The first and last bytes rule out nearly every cell, before any text is decoded. */
  static Label of(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = WhiteSpace.skip(bytes, row.start(cell), row.end(cell));
    int end = row.end(cell);
    if (end - start < Bounds.SEVERAL
        || (Bytes.isDigit(bytes[start + 1]) && Bytes.isDigit(bytes[end - 1]))) {
      return PLAIN;
    }
    boolean endsDecide =
        end - start > LONGEST_LABEL_BYTES
            || (isWordByte(bytes[start]) && isWordByte(bytes[end - 1]));
    return endsDecide && !FILTER.mayStart(bytes, start, end) && !FILTER.mayEnd(bytes, start, end)
        ? PLAIN
        : of(Line.text(row, cell));
  }

  private static boolean isWordByte(byte next) {
    return next < 0 ? next != (byte) 0xC2 : next >= '0' && next != ':' && next != '[';
  }

  private static Label of(String text) {
    if (!Words.mentionsTotal(text)) {
      return Words.namesAWhole(text) ? new Label(Word.ALL, true, 0) : PLAIN;
    }
    boolean sure = Words.isSurelyTotal(text);
    if (Words.isTotal(text)) {
      return new Label(sure ? Word.SURE_WHOLE : Word.WHOLE, true, 0);
    }
    byte[] subject = Words.subjectOfTotal(text).getBytes(UTF_8);
    return new Label(
        sure ? Word.SURE_PART : Word.PART,
        Words.beginsWithTotal(text),
        hash(subject, 0, subject.length));
  }

  boolean hasTotalWord() {
    return word.compareTo(Word.PART) >= 0;
  }

  boolean isOnlyTheWord() {
    return word.compareTo(Word.WHOLE) >= 0;
  }

  /** Ignores white space, colons and the case of ASCII letters. */
  static int hash(byte[] bytes, int from, int to) {
    int hash = 1;
    int start = WhiteSpace.skip(bytes, from, to);
    for (int at = start; at < Math.min(to, start + HASHED_BYTES); at++) {
      hash = bytes[at] == ' ' || bytes[at] == ':' ? hash : 31 * hash + (bytes[at] | 0x20);
    }
    return hash;
  }
}
