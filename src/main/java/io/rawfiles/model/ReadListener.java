package io.rawfiles.model;

import java.util.Locale;

/** Hears what the reading of one file does that is not an error but should not go unseen. */
public interface ReadListener {
  /** What a read counts; each is a scan metric. */
  enum Count {
    FILES_READ,
    FILES_SKIPPED,
    SUBFOLDERS_NOT_READ,
    SHEETS_NOT_READ,
    ROWS_LEFT_OUT,
    ROWS_DROPPED,
    ROWS_RESCUED,
    FORMULAS_WITHOUT_RESULT;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** For a look at a file that a full read will follow. */
  ReadListener SILENT =
      new ReadListener() {
        @Override
        public void notice(String message) {}

        @Override
        public void count(Count what) {}

        @Override
        public void ask(Row row, ReadException question) {}
      };

  /** A clause in lower case, without the file's name or a full stop. */
  void notice(String message);

  void count(Count what);

  /** Whether only the first table's columns are sought, by a look that a full read will follow. */
  default boolean previews() {
    return false;
  }

  default long total(Count what) {
    return 0;
  }

  /** Hears of a row that the user must decide on. If it returns, the best reading goes on. */
  default void ask(Row row, ReadException question) {
    throw Places.atRow(question, row);
  }

  /** Hears of a row that is not left out. */
  default void saw(Row row, Role role) {}

  default void leftOut(Row row, Reason reason) {
    count(reason == Reason.MALFORMED ? Count.ROWS_DROPPED : Count.ROWS_LEFT_OUT);
  }
}
