package io.rawfiles.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Utf8Text;

/** What can be wrong with a record, and the ways past it. */
final class TextFaults {
  private static final String ZEROS =
      "it holds a run of NUL bytes, as a half-written or padded file does";

  private static final String SOUND_COPY = "Get a sound copy of the file";
  private static final Fix RESCUE =
      Fix.set(Option.MODE, "PERMISSIVE").when("To keep the doubtful text in _rescued_data");
  private static final Fix NO_QUOTES =
      Fix.set(Option.QUOTE, "").when("If quotes are plain text in this file");

  private TextFaults() {}

  static ReadException zeros() {
    return ReadException.fault(ZEROS, SOUND_COPY).offer(RESCUE);
  }

  /** No mode can pass a line that does not fit in memory. */
  static ReadException endlessZeros() {
    return ReadException.corrupt(ZEROS);
  }

  static ReadException unclosedQuote() {
    return ReadException.fault("the quote that opens here never closes", "Close the quote")
        .offer(NO_QUOTES, RESCUE);
  }

  static ReadException quoteTooLong(int maxRowBytes) {
    return ReadException.fault(
            "the quote that opens here does not close within " + maxRowBytes + " bytes",
            "Close the quote or, if the row is that long, raise maxRowBytes")
        .offer(NO_QUOTES);
  }

  static ReadException strayQuote(boolean afterBackslash, boolean closesLater) {
    ReadException fault =
        ReadException.fault(
            "the quote that opens here is closed in the middle of a field",
            "Correct the quotes (one inside quotes is written twice)");
    if (afterBackslash) {
      fault.offer(Fix.set(Option.ESCAPE, "\\").when("If the file writes a quote as \\\""));
    } else if (closesLater) {
      fault.offer(
          Fix.set(Option.UNESCAPED_QUOTE_HANDLING, "STOP_AT_CLOSING_QUOTE")
              .when("If the file does not double its quotes"));
    }
    return fault.offer(NO_QUOTES, RESCUE);
  }

  static ReadException quotesJoinLines(long lastLine) {
    return ReadException.fault(
        "the quote that opens here closes on line %d, but each of these lines is a whole row without it"
            .formatted(lastLine),
        NO_QUOTES,
        Fix.set(Option.QUOTE, "\"").when("If these lines are one row"));
  }

  static ReadException blankField(int fields, int width) {
    return ReadException.fault(
        "the row has %d of %d fields, and spaces do not show which are blank"
            .formatted(fields, width),
        Fix.set(Option.FIXED_WIDTH, "auto")
            .when("If its fields stand below each other, in place of sep"),
        Fix.set(Option.UNEVEN_ROWS, "pad").when("If only the last are blank"));
  }

  static ReadException cutOff(int fields, int width) {
    return ReadException.fault(
            "the last row has %d of %d fields and no line end, so the file may be cut off"
                .formatted(fields, width),
            SOUND_COPY + ", or end the line if it is whole")
        .offer(RESCUE);
  }

  static ReadException strayLineEnd(int fields, int width, LineEnd stray, LineEnd usual) {
    String problem =
        "the row has %d of %d fields and lies beside a line end (%s) unlike the header's (%s), which may be part of a value"
            .formatted(fields, width, stray, usual);
    if (stray == LineEnd.CRLF) {
      return ReadException.fault(problem, "Quote that value, as no lineSep tells the two apart")
          .offer(RESCUE);
    }
    return ReadException.fault(
        problem,
        Fix.set(Option.LINE_SEP, usual.escaped()).when("If only " + usual + " ends a row"),
        RESCUE);
  }

  static ReadException undecodable(Utf8Text text) {
    String problem = "the bytes are not " + text.charset().name() + " text";
    if (text.marked()) {
      return ReadException.fault(
          problem + ", although its byte-order mark says so", "Save all of it in one encoding");
    }
    ReadException fault = ReadException.fault(problem, "Set encoding to the file's charset");
    return text.charset().equals(UTF_8)
        ? fault.offer(
            Fix.set(Option.ENCODING, "windows-1252")
                .when("If it comes from Windows in western Europe or the Americas"),
            Fix.set(Option.ENCODING, "MS949").when("If it comes from Windows in Korea"))
        : fault;
  }
}
