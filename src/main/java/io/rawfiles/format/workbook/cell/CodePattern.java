package io.rawfiles.format.workbook.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A number format of zeros and fixed signs, under which a whole number is a code: 5011234 under
 * {@code 00000-0000} is 00501-1234.
 */
final class CodePattern {
  /** Quoted text, an escaped or a plain sign, a zero, or spacing, a colour or a language. */
  private static final Pattern PIECE =
      Pattern.compile(
          "\"([^\"]*+)\"|\\\\(.)|([-+():!^&'~{}<>= \\P{ASCII}])|(0)|_.|\\[(?:\\$-|[^$])[^\\]]*+]");

  /**
   * The templates that are codes, with \x00 for a zero: zeros alone (00000), with signs between
   * them (000-000), or after a prefix other than a plus or minus (INV-000).
   */
  private static final Pattern CODE =
      Pattern.compile(
          "\\x00++|[^\\x00]*+\\x00++[^\\x00\\p{L}]++\\x00\\P{L}*+"
              + "|(?![-+ ]*+\\x00)[^\\x00]++\\P{L}*+");

  /** Money, a percentage, or cents that are shown with a decimal point put in. */
  private static final Pattern AMOUNT = Pattern.compile("[\\p{Sc}%]|^\\x00[.,]\\x00++$");

  private static final byte DIGIT = 0;

  /** The signs in UTF-8, with {@link #DIGIT} for each zero. */
  private final byte[] template;

  private final int zeros;

  private CodePattern(String template) {
    this.template = template.getBytes(UTF_8);
    this.zeros = StringUtils.countMatches(template, (char) DIGIT);
  }

  /** Null unless this section of a format makes codes. */
  static @Nullable CodePattern of(String section) {
    StringBuilder signs = new StringBuilder();
    Matcher piece = PIECE.matcher(section);
    for (int at = 0; at < section.length(); at = piece.end()) {
      if (!piece.region(at, section.length()).lookingAt()) {
        return null;
      }
      String sign = ObjectUtils.firstNonNull(piece.group(1), piece.group(2), piece.group(3), "");
      signs.append(piece.group(4) == null ? sign : String.valueOf((char) DIGIT));
    }
    String template = signs.toString().strip();
    CodePattern code = new CodePattern(template);
    return code.zeros > 1 && CODE.matcher(template).matches() && !AMOUNT.matcher(template).find()
        ? code
        : null;
  }

  /** The most bytes that {@link #apply} adds. */
  int length() {
    return template.length;
  }

  boolean hasSigns() {
    return zeros < template.length;
  }

  /** Whether the number that is written here is nothing but digits. */
  static boolean fits(byte[] number, int start, int end) {
    for (int at = start; at < end; at++) {
      if (!Bytes.isDigit(number[at])) {
        return false;
      }
    }
    return true;
  }

  /** Spreads the digits over the zeros, from the right, and returns the code's end. */
  int apply(byte[] out, int start, int end) {
    int codeEnd = end + template.length - Math.min(zeros, end - start);
    int to = codeEnd;
    int from = end;
    int zerosLeft = zeros;
    for (int place = template.length - 1; place >= 0; place--) {
      if (template[place] != DIGIT) {
        out[--to] = template[place];
        continue;
      }
      zerosLeft--;
      do {
        out[--to] = from > start ? out[--from] : (byte) '0';
        // The first zero takes all the digits that are left.
      } while (zerosLeft == 0 && from > start);
    }
    return codeEnd;
  }
}
