package io.rawfiles.options;

import java.util.Set;

/**
 * What a report asks to be shown of a read. The read knows no report by name, and goes by these
 * wishes alone.
 */
public record Observer(Set<Wish> wishes) {
  /** Something that a plain read does not spend time on. */
  public enum Wish {
    /** Every question, and each table's extent: the read goes on where it would have stopped. */
    QUESTIONS,
    /** The role of each row. */
    ROLES,
    /** Each value that does not fit. */
    VALUE_FAULTS,
    /** The tables that no option chooses, too. */
    EVERY_TABLE,
    /** What a sheet shows besides its values. */
    REMARKS
  }

  static Observer of(Wish... wishes) {
    return new Observer(Set.of(wishes));
  }

  public boolean wants(Wish wish) {
    return wishes.contains(wish);
  }

  /** Whether anyone watches. Otherwise the read stops at its first question. */
  public boolean isPresent() {
    return wants(Wish.QUESTIONS);
  }
}
