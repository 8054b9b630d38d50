package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.cell.CellFormat.Meaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of the parts between the semicolons of a number format (ECMA-376 part 1, 18.8.31).
 *
 * @param comparison the operator of a condition such as {@code [<=100]}, or empty
 * @param code what it makes of a whole number, if that is a code
 */
record FormatSection(
    Meaning meaning, String comparison, double operand, @Nullable CodePattern code) {
  private static final int MOST_SECTIONS = 4;

  /** Quoted text, an escaped, spacing or fill character, a bracket, or a section's end. */
  private static final Pattern MARKUP =
      Pattern.compile("\"[^\"]*+\"?|[\\\\_*].|\\[([^\\]]*+)]?|;", Pattern.DOTALL);

  private static final Pattern CONDITION =
      Pattern.compile("(<=|>=|<>|<|>|=) *+(-?\\d++(?:\\.\\d*+)?(?:e[+-]?\\d++)?) *+");
  private static final Pattern ELAPSED_UNIT = Pattern.compile("h++|m++|s++");
  private static final Pattern HALF_DAY = Pattern.compile("am/pm|a/p|上午/下午");
  private static final Pattern SECOND_FRACTION = Pattern.compile("(?<=s)[.,]0++");
  private static final Pattern NUMBER_CODE = Pattern.compile("[0#?@]|general|g/[^\\x00-\\x7f]");
  private static final Pattern MINUTES =
      Pattern.compile("(?<=h)[^a-z]*+m{1,2}+(?!m)|(?<!m)m{1,2}+(?=[^a-z]*+s)");

  /** Besides y, m and d: era years (e, g), Buddhist years (bb) and weekdays (aaa). */
  private static final Pattern DATE_CODE = Pattern.compile("[ymdeg]|bb|aaa");

  private static final Pattern TIME_CODE = Pattern.compile("[hs]");
  private static final Pattern OTHER_LETTER = Pattern.compile("[a-z&&[^ymdhsegbat]]");
  private static final Pattern DOUBLED_CODE = Pattern.compile("yy|mm|dd|hh|ss");

  static FormatSection unconditional(Meaning meaning) {
    return new FormatSection(meaning, "", 0, null);
  }

  /**
   * The sections up to the first without a condition such as {@code [<1]}. Later ones only restyle
   * negative numbers, zero and text, and so do not change what a number means.
   */
  static FormatSection[] parse(String text) {
    List<FormatSection> sections = new ArrayList<>();
    Matcher markup = MARKUP.matcher(text);
    FormatSection section;
    int at = 0;
    do {
      StringBuilder codes = new StringBuilder();
      String comparison = "";
      double operand = 0;
      boolean elapsed = false;
      int start = at;
      int end = text.length();
      while (at < text.length()) {
        boolean found = markup.find(at);
        codes.append(text, at, found ? markup.start() : text.length());
        at = found ? markup.end() : text.length();
        if (!found || markup.group().equals(";")) {
          end = found ? markup.start() : end;
          break;
        }
        String bracket = markup.group(1) == null ? "" : markup.group(1).toLowerCase(Locale.ROOT);
        Matcher condition = CONDITION.matcher(bracket);
        if (condition.matches()) {
          comparison = condition.group(1);
          operand = Double.parseDouble(condition.group(2));
        }
        boolean unit = ELAPSED_UNIT.matcher(bracket).matches();
        elapsed |= unit;
        codes.append(unit ? bracket : " ");
      }
      Meaning meaning = meaningOf(codes.toString().toLowerCase(Locale.ROOT), elapsed);
      CodePattern code =
          meaning == Meaning.NUMBER ? CodePattern.of(text.substring(start, end)) : null;
      section = new FormatSection(meaning, comparison, operand, code);
      sections.add(section);
    } while (!section.comparison.isEmpty() && sections.size() < MOST_SECTIONS);
    return sections.toArray(new FormatSection[0]);
  }

  private static Meaning meaningOf(CharSequence section, boolean elapsed) {
    String codes = SECOND_FRACTION.matcher(section).replaceAll("");
    if (NUMBER_CODE.matcher(codes).find()) {
      return Meaning.NUMBER;
    }
    if (elapsed) {
      return Meaning.ELAPSED;
    }
    codes = HALF_DAY.matcher(codes).replaceAll(" s ");
    // Some writers store a word such as "Standard", whose letters are not codes.
    if (OTHER_LETTER.matcher(codes).find() && !DOUBLED_CODE.matcher(codes).find()) {
      return Meaning.NUMBER;
    }
    boolean date = DATE_CODE.matcher(MINUTES.matcher(codes).replaceAll(" ")).find();
    if (TIME_CODE.matcher(codes).find()) {
      return date ? Meaning.DATE_AND_TIME : Meaning.TIME;
    }
    return date ? Meaning.DATE : Meaning.NUMBER;
  }

  boolean appliesTo(double value) {
    return comparison.isEmpty()
        || comparison.indexOf(value < operand ? '<' : value > operand ? '>' : '=') >= 0;
  }
}
