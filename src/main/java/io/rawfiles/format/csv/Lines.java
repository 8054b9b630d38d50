package io.rawfiles.format.csv;

import io.rawfiles.model.Limits;
import io.rawfiles.text.Utf8Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The lines of a text, one at a time, as slices of the read buffer. */
final class Lines {
  private final Utf8Text text;
  private final TextWindow window;
  private final Limits limits;
  private int start;
  private int end;
  private int next;
  private long number;

  Lines(Utf8Text text, int capacity, Limits limits) {
    this.text = text;
    this.window = new TextWindow(text, capacity);
    this.limits = limits;
  }

  /** Moves to the next line; false at the end. */
  boolean next() throws IOException {
    number++;
    while (!(next == window.limit() && window.ended())) {
      byte[] bytes = window.bytes();
      int at = window.nextMark(next);
      for (;
          at < window.limit() && bytes[at] != '\n' && bytes[at] != '\r';
          at = window.nextMark(at + 1)) {
        if (bytes[at] == 0 && bytes[at + 1] == 0) {
          throw TextFaults.endlessZeros().atLine(number);
        }
      }
      if (at - next > limits.maxRowBytes()) {
        throw limits.rowTooLong().atLine(number);
      } else if (at + 1 < window.limit()
          || window.ended()
          || (at < window.limit() && window.undecodable())) {
        // A form feed starts a printed page.
        start = at > next && bytes[next] == '\f' ? next + 1 : next;
        end = at;
        boolean pair = at + 1 < window.limit() && bytes[at] == '\r' && bytes[at + 1] == '\n';
        next = Math.min(window.limit(), at + (pair ? 2 : 1));
        return true;
      } else if (window.undecodable()) {
        throw TextFaults.undecodable(text).atLine(number);
      }
      window.slide(next, limits.maxRowBytes() + Long.BYTES);
      next = 0;
    }
    return false;
  }

  byte[] bytes() {
    return window.bytes();
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  long number() {
    return number;
  }

  /** False for a last line that no line end follows. */
  boolean isEnded() {
    return next > end;
  }

  @Override
  public String toString() {
    return new String(window.bytes(), start, end - start, StandardCharsets.UTF_8);
  }
}
