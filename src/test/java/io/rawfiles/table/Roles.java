package io.rawfiles.table;

import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.CoreRead;
import io.rawfiles.read.FileTables;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.Preview;
import io.rawfiles.schema.ColumnIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The roles of a file's rows as letters: the initials, but G for a heading, S for a total, P for a
 * repeat.
 */
public final class Roles {
  private static final String LETTERS = "THRGSPN?";

  private Roles() {}

  /** The outcomes of a preview, one for each table. */
  public static List<Outcome> preview(byte[] file, String... options) {
    CoreRead read = new CoreRead(ArrayUtils.add(options, "operation=preview")).file(file);
    try (FileTables tables = new FileTables(read.input(), read.options, read.outcomes::add)) {
      for (var table = tables.next(ColumnIndex.EMPTY, TextRange.WHOLE, true);
          table != null;
          table = tables.next(ColumnIndex.EMPTY, TextRange.WHOLE, true)) {
        while (table.rows().next() != null) {
          // The preview watches the rows go by.
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return read.outcomes;
  }

  /** A letter for each row, and a point for one that is empty or not shown. */
  public static String of(List<Outcome> tables) {
    StringBuilder letters = new StringBuilder();
    for (Outcome table : tables) {
      for (Preview.Entry row : table.preview()) {
        letters.append(".".repeat(Math.max(0, (int) row.number() - letters.length())));
        int at = (int) row.number() - 1;
        letters.setCharAt(
            at, letters.charAt(at) == '?' ? '?' : LETTERS.charAt(row.role().ordinal()));
      }
    }
    return letters.toString();
  }
}
