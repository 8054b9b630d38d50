package io.rawfiles.model;

/**
 * What a cell's look says about its row's role.
 *
 * @param filled whether it has a background other than white
 * @param indent in Excel's steps
 */
public record CellStyle(boolean bold, boolean filled, int indent, boolean struck) {
  public static final CellStyle PLAIN = new CellStyle(false, false, 0);

  /** For a format whose reader does not look for strike-through. */
  public CellStyle(boolean bold, boolean filled, int indent) {
    this(bold, filled, indent, false);
  }
}
