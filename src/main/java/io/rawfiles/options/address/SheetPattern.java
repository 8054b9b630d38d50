package io.rawfiles.options.address;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.text.Printable;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Sheets as an option names them: by name, by regular expression or all at once.
 *
 * @param option the option that the text comes from, for messages
 */
public record SheetPattern(String option, String text, @Nullable Pattern regex) {
  static final String EVERY_VISIBLE = "*";

  private static final int MOST_LISTED = 50;

  public static SheetPattern of(String option, String text, boolean isRegex) {
    if (!isRegex || text.equals(EVERY_VISIBLE)) {
      return new SheetPattern(option, text, null);
    }
    try {
      return new SheetPattern(option, text, Pattern.compile(text));
    } catch (PatternSyntaxException e) {
      throw ReadException.fault(
          option + " " + quote(text) + " is not a regular expression (" + e.getDescription() + ")",
          "Correct it, or set sheetNameIsRegex=false");
    }
  }

  /** Ignores case, white space at the ends and how accents are encoded. */
  public static boolean sameName(String left, String right) {
    return plain(left).equalsIgnoreCase(plain(right));
  }

  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).replace('\u00A0', ' ').strip();
  }

  /** Lists sheets for a message. */
  public static String describe(List<Sheet> sheets) {
    return Printable.listed(
        sheets.stream()
            .map(sheet -> quote(sheet.name()) + (sheet.visible() ? "" : " (hidden)"))
            .toList(),
        MOST_LISTED);
  }

  /** The sheets that match, perhaps none. A hidden one matches only its own name. */
  public List<Sheet> find(List<Sheet> sheets) {
    if (text.equals(EVERY_VISIBLE)) {
      return sheets.stream().filter(Sheet::visible).toList();
    }
    if (regex != null) {
      return sheets.stream()
          .filter(
              sheet ->
                  sheet.visible()
                      ? regex.matcher(sheet.name()).matches()
                      : sheet.name().equals(text))
          .toList();
    }
    List<Sheet> found = sheets.stream().filter(sheet -> sheet.name().equals(text)).toList();
    if (found.isEmpty()) {
      found = sheets.stream().filter(sheet -> sameName(sheet.name(), text)).toList();
    }
    if (found.size() > 1) {
      throw ReadException.fault(
          quote(text) + " could be any of the sheets " + describe(found),
          "Give " + option + " the exact name");
    }
    return found;
  }

  /** The sheets that match, at least one. */
  public List<Sheet> require(List<Sheet> sheets) {
    List<Sheet> found = find(sheets);
    if (found.isEmpty()) {
      throw ReadException.fault(
          "no sheet matches " + quote(text) + "; the sheets are " + describe(sheets),
          "Name one of them in " + option);
    }
    return found;
  }
}
