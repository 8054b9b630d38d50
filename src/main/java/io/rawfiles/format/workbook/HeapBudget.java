package io.rawfiles.format.workbook;

import io.rawfiles.model.ReadException;

/** Bounds a list that is kept whole, since a file can spell out more items than any heap holds. */
public final class HeapBudget {
  private static final long MOST_BYTES = 64 << 20;
  private static final int ITEM_BYTES = 32;
  private static final int STRING_BYTES = 64;

  private final String items;
  private long spent;

  /** {@code items} is what a message calls the content of the list, such as "sheets". */
  public HeapBudget(String items) {
    this.items = items;
  }

  /** Accounts for one item and the strings in it. */
  public void spend(String... texts) {
    spent += ITEM_BYTES;
    for (String text : texts) {
      spent += STRING_BYTES + 2L * text.length();
    }
    if (spent > MOST_BYTES) {
      throw tooMany(items);
    }
  }

  public static ReadException tooMany(String items) {
    return unsupported("the workbook lists more " + items + " than are supported");
  }

  /** For a fixed limit. The file may be sound, so ignoreCorruptFiles must not skip it. */
  public static ReadException unsupported(String problem) {
    return ReadException.fault(problem, "Save the data in a plain workbook, or as CSV");
  }
}
