package io.rawfiles.draft;

import io.rawfiles.model.Option;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a draft has learned of one file.
 *
 * @param path below the folder
 * @param settings the answers under which it reads
 * @param guesses the questions among them that had other answers too
 * @param failure why no safe answer makes it read; else null
 */
record Probed(
    String path,
    Map<Option<?>, String> settings,
    List<String> guesses,
    List<Table> tables,
    List<String> unreadSheets,
    @Nullable String failure)
    implements Serializable {
  /** Where a table stands, and so where its period may be written. */
  record Table(String fileName, @Nullable String sheet, String title, boolean semicolons)
      implements Serializable {}

  @Nullable String totals() {
    return settings.get(Option.TOTAL_ROWS);
  }

  /** Whether the file reads the same under a setting that it does not need. */
  boolean tolerates(Option<?> option, String value) {
    String own = settings.get(option);
    if (option == Option.TOTAL_ROWS) {
      return value.equals(own) || (value.equals("drop") && !"keep".equals(own));
    }
    return value.equals(own)
        || (own == null
            && option == Option.SHEET_NAME
            && value.equals("*")
            && unreadSheets.isEmpty());
  }
}
