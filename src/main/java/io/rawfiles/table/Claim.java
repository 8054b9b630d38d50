package io.rawfiles.table;

/** A hypothesis about a line. It is accepted if the weights of its signs add up to more than 0. */
public enum Claim {
  // At the top of a table these compete, and the best sum over all lines wins.
  TITLE,
  /** A row of group names, or the first half of wrapped ones. */
  UPPER,
  /** The main row of names. */
  NAMES,
  /** A row beneath it that belongs to the header: years, units, column numbers. */
  LOWER,
  RECORD,

  /** A line at a table's end is a note, or the next table's title. */
  NOTE,
  /** A last line states the number of records. */
  TRAILER,
  /** A line holds the names of another table. */
  OPENING,
  /** The lines above such names are a table of their own, and no preamble. */
  TABLE,
  /** A character stands between a file's fields. */
  SEPARATOR,
  /** A sheet is a cover, a list of contents or a page of notes. */
  COVER;

  /** How much a sign speaks for a claim, or against it. */
  public record Weight(Claim claim, double points) {}

  Weight by(double points) {
    return new Weight(this, points);
  }
}
