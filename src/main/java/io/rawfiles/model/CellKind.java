package io.rawfiles.model;

/** What a cell held before it became text. Every field of delimited text is {@link #TEXT}. */
public enum CellKind {
  TEXT,
  /** Written with a decimal point and no grouping, perhaps with an exponent or leading zeros. */
  NUMBER,
  /** A date, timestamp, time of day or elapsed time, written in ISO order. */
  TEMPORAL,
  BOOLEAN,
  ERROR
}
