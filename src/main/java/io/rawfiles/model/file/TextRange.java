package io.rawfiles.model.file;

import java.io.Serializable;

/**
 * The records of a text file that start on a range of lines.
 *
 * @param offset where the record on {@code firstLine} starts, not counting a byte-order mark
 * @param endLine exclusive
 */
public record TextRange(long offset, long firstLine, long endLine) implements Serializable {
  public static final TextRange WHOLE = new TextRange(0, 1, Long.MAX_VALUE);

  public boolean isWhole() {
    return firstLine == 1 && endLine == Long.MAX_VALUE;
  }

  public boolean contains(long line) {
    return line >= firstLine && line < endLine;
  }
}
