package io.rawfiles.model;

/**
 * What a cell's look says about its row's role.
 *
 * @param filled whether it has a background other than white
 * @param indent in Excel's steps
 */
public record CellStyle(boolean bold, boolean filled, int indent) {
  public static final CellStyle PLAIN = new CellStyle(false, false, 0);
}
