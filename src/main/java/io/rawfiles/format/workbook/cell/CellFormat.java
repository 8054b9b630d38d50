package io.rawfiles.format.workbook.cell;

import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.jspecify.annotations.Nullable;

/** A number format, classified once per style: does it make a number a date, a time or a code? */
public final class CellFormat {

  /** Excel's own limit. A longer pattern is classified, but never handed to POI. */
  private static final int LONGEST_PATTERN = 255;

  public static final CellFormat GENERAL = of(0, null);

  /** What a format makes of a number. */
  enum Meaning {
    NUMBER,
    DATE,
    TIME,
    DATE_AND_TIME,
    ELAPSED
  }

  private final @Nullable String displayPattern;
  private final FormatSection[] sections;
  private final int codeLength;
  private final boolean numeric;

  private CellFormat(@Nullable String displayPattern, FormatSection[] sections) {
    this.displayPattern = displayPattern;
    this.sections = sections;
    int longestCode = 0;
    boolean onlyNumbers = true;
    for (FormatSection section : sections) {
      onlyNumbers &= section.meaning() == Meaning.NUMBER;
      CodePattern code = section.code();
      longestCode = Math.max(longestCode, code == null ? 0 : code.length());
    }
    this.codeLength = longestCode;
    this.numeric = onlyNumbers;
  }

  /**
   * Classifies a format.
   *
   * @param formatId its id in the workbook, or -1 if it has none
   * @param pattern its text, or null for the built-in format of that id
   */
  public static CellFormat of(int formatId, @Nullable String pattern) {

    String text = pattern == null ? BuiltinFormats.getBuiltinFormat(formatId) : pattern;
    // POI's placeholder for the built-in formats whose text depends on Excel's language.
    if (text == null || text.isEmpty() || text.startsWith("reserved-")) {
      Meaning meaning = meaningOfLocalBuiltin(formatId);
      FormatSection[] sections = {FormatSection.unconditional(meaning)};
      return new CellFormat(meaning == Meaning.NUMBER ? "General" : null, sections);
    }

    return new CellFormat(
        text.length() <= LONGEST_PATTERN ? text : null, FormatSection.parse(text));
  }

  /**
   * The East Asian and Thai formats of ECMA-376 part 1, 18.8.30. Ids 34, 35, 55 and 56 are times in
   * Chinese and dates in Japanese and Korean; as dates, they give a time for a value below one day.
   */
  private static Meaning meaningOfLocalBuiltin(int formatId) {
    return switch (formatId) {
      case 27, 28, 29, 30, 31, 34, 35, 36 -> Meaning.DATE;
      case 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 81 -> Meaning.DATE;
      case 32, 33, 75, 76, 78, 80 -> Meaning.TIME;
      case 77 -> Meaning.DATE_AND_TIME;
      case 79 -> Meaning.ELAPSED;
      default -> Meaning.NUMBER;
    };
  }

  /** Whether no value is a date or time under this format. */
  public boolean numeric() {
    return numeric;
  }

  Meaning meaning(double value) {
    return sectionFor(value).meaning();
  }

  @Nullable CodePattern code(double value) {
    return sectionFor(value).code();
  }

  /** The most bytes that a code has beyond its digits; 0 if no value is a code. */
  int codeLength() {
    return codeLength;
  }

  private FormatSection sectionFor(double value) {
    for (FormatSection section : sections) {
      if (section.appliesTo(value)) {
        return section;
      }
    }
    return GENERAL.sections[0];
  }

  /** The text to display cells with, or null if it is not known. */
  @Nullable String displayPattern() {
    return displayPattern;
  }
}
