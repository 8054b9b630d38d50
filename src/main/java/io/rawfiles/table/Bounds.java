package io.rawfiles.table;

/** The thresholds by which a layout is judged. The weights of the evidence are in {@link Sign}. */
public final class Bounds {
  /**
   * To leave a row out, that reading must outscore keeping it by this much. Otherwise the read
   * asks.
   */
  public static final double MARGIN_TO_LEAVE_OUT = 2;

  /** Returning a row that is no record does less harm, and so needs a smaller lead. */
  public static final double MARGIN_TO_KEEP = 1;

  /** How far down a header is looked for, in lines that are not comments. */
  public static final int HEAD_LINES = 100;

  /** The most lines of one header. */
  public static final int HEADER_LINES = 14;

  /** Enough records to show a column's kind, and few enough to cost a small file little. */
  public static final int SAMPLE = 64;

  /** Fewer rows, cells or steps than this may agree by chance. */
  public static final int SEVERAL = 3;

  /** This many similar lines are a list, and cannot be a title. */
  public static final int LIST = 10;

  /** This many lines count as a table, whatever they hold. */
  public static final int LONG_LIST = 40;

  /** If this many rows all fill a column, we assume that it is never empty. */
  public static final int FULL_ROWS = 20;

  public static final int PHRASE_WORDS = 4;
  public static final int PHRASE_LENGTH = 30;
  public static final int SENTENCE_WORDS = 9;

  /** A line of prose of this length that does not end its sentence was wrapped. */
  public static final int WRAPPED_LENGTH = 50;

  /** Years that name neighbouring columns are at most so far apart. */
  public static final int YEAR_STEP = 25;

  /** The most rows that are buffered while their role is undecided. */
  public static final int HELD_ROWS = 2000;

  public static final int RUN_BYTES = 4 << 20;

  /** The most memory for rows that are looked at ahead, or held for their sums. */
  public static final int HELD_BYTES = 32 << 20;

  /** A longer row is a record, and is never copied. */
  public static final int LONG_ROW_BYTES = 1 << 20;

  private static final double MOST = 0.7;
  private static final double NEARLY_ALL = 0.9;

  private Bounds() {}

  public static boolean isHalf(long part, long whole) {
    return 2 * part >= whole;
  }

  public static boolean isMost(long part, long whole) {
    return part >= MOST * whole;
  }

  public static boolean isNearlyAll(long part, long whole) {
    return part >= NEARLY_ALL * whole;
  }
}
