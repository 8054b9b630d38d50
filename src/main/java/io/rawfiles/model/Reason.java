package io.rawfiles.model;

/** Why a row that has values is not among the table's. */
public enum Reason {
  TITLE(Role.TITLE, "above the header"),
  SKIPPED(Role.TITLE, "skipRows"),
  BELOW_HEADER(Role.HEADER, "between the header and the records"),
  REPEATED_HEADER(Role.REPEAT, "the header again"),
  TOTAL(Role.TOTAL, "a total"),
  DROP_ROWS(Role.RECORD, "dropRows"),
  NOTE(Role.NOTE, "a note below the table"),
  FOOTER(Role.NOTE, "skipFooter"),
  BELOW_EMPTY_ROW(Role.NOTE, "stopAtEmptyRow"),
  HIDDEN(Role.RECORD, "hidden"),
  MALFORMED(Role.RECORD, "mode=DROPMALFORMED");

  private final Role role;
  private final String text;

  Reason(Role role, String text) {
    this.role = role;
    this.text = text;
  }

  public Role role() {
    return role;
  }

  @Override
  public String toString() {
    return text;
  }
}
