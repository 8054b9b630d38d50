package io.rawfiles.format.workbook.facts;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** What can be told from a formula's text without calculating it. */
public final class FormulaText {
  private static final Pattern LINK =
      Pattern.compile("(?is)\\s*HYPERLINK\\(\\s*\"((?:[^\"]|\"\")*+)\"\\s*(?:[,;].*)?\\)\\s*");

  /** A text, a sheet's name or a table's column, which stay; or a cell, columns or rows. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\"[^\"]*\"|'[^']*'|\\[[^\\]]*]|(?<![\\w.$])(?<moves>\\$?[A-Z]{1,3}\\$?\\d{1,7}"
              + "|\\$?[A-Z]{1,3}:\\$?[A-Z]{1,3}|\\$?\\d{1,7}:\\$?\\d{1,7})(?![\\w.(!])");

  private static final Pattern RELATIVE = Pattern.compile("(?<![$A-Z])[A-Z]+|(?<![$\\d])\\d+");

  private FormulaText() {}

  /** The literal address of a {@code HYPERLINK()}; null for any other formula. */
  public static @Nullable String link(String formula) {
    Matcher link = LINK.matcher(formula);
    return link.matches() ? link.group(1).replace("\"\"", "\"") : null;
  }

  /** The formula as it reads when it is copied so many rows down and columns to the right. */
  public static String moved(String formula, long rows, int columns) {
    return REFERENCE
        .matcher(formula)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? found.group()
                        : RELATIVE
                            .matcher(found.group())
                            .replaceAll(part -> movedPart(part.group(), rows, columns))));
  }

  private static String movedPart(String part, long rows, int columns) {
    return Character.isDigit(part.charAt(0))
        ? Long.toString(Long.parseLong(part) + rows)
        : CellReference.convertNumToColString(
            CellReference.convertColStringToIndex(part) + columns);
  }
}
