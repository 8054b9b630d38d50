package io.rawfiles.model;

import java.util.Locale;

/** What a row is to its table. */
public enum Role {
  TITLE("stands above the header"),
  HEADER("names the columns"),
  RECORD("is a row of the table"),
  HEADING("names the records beneath it"),
  TOTAL("sums up other rows"),
  REPEAT("is the header again"),
  NOTE("stands below the table"),
  DOUBT("can be read in more than one way");

  private final String meaning;

  Role(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
