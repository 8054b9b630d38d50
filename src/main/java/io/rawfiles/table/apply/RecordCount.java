package io.rawfiles.table.apply;

/**
 * The records above a line. A trailer may count either those of its page or those of all pages.
 *
 * @param onPage since the header last came; negative if a split of the file cannot know it
 * @param onEarlierPages likewise negative if it is not known
 */
record RecordCount(long onPage, long onEarlierPages) {
  static final long UNKNOWN = Long.MIN_VALUE / 2;

  long inAll() {
    return onPage + onEarlierPages;
  }

  boolean isKnown() {
    return onPage >= 0 && onEarlierPages >= 0;
  }
}
