package io.rawfiles.table;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What kind of value a cell seems to hold. A grid looks the same as text and as a workbook. */
public enum Look {
  TEXT,
  /** Stands for a missing value of any kind, such as {@code n/a} or {@code ..}. */
  FILLER,
  NUMBER,
  /** Also a time, a period, or another code of digits and signs. */
  DATE,
  BOOLEAN;

  private static final int LONGEST = 40;
  private static final String MONTH =
      "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
  private static final Pattern DATES =
      Pattern.compile(
          String.join(
              "|",
              "(?i)[+(]?\\d[-+–\\d.,:/() 년월일年月日]*+(t[-+\\d.:]+z?)?( ?[ap]m| utc| gmt)?",
              "(\\d{1,4}\\.?[-/ ]?)?"
                  + MONTH
                  + "([-/ ]?\\d{1,2},?)?[-/ ]?\\d{2,4}([ :][\\d:]+( ?[ap]m)?)?",
              "\\d{1,4}\\.?[-/ ]" + MONTH,
              "\\d{4}[- ]?[qmhw]\\d\\d?|q[1-4][- ]\\d{4}"));
  private static final Pattern FILLERS =
      Pattern.compile(
          "(?i)[-–—.…:*?_/#]{1,3}|[(\\[]?(n[./]?a\\.?|n\\.?d\\.?|[nx])[)\\]]?|[(\\[][bcdeprsuwz][)\\]]|-?nan|-?inf|null|none|nil|tb[acd]|unknown|missing|\\\\n"
              + "|#(n/a|null!|[a-z/0]+[!?])");

  /** Of a text that is no number, is not blank, and has no white space around it. */
  static Look ofOther(String text) {
    if (text.length() > LONGEST) {
      return TEXT;
    }
    if (StringUtils.containsAny(text, "0123456789") && text.charAt(0) != '#') {
      return DATES.matcher(text).matches() ? DATE : TEXT;
    }
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return BOOLEAN;
    }
    boolean brief = text.length() <= "unknown".length() || text.charAt(0) == '#';
    return brief && FILLERS.matcher(text).matches() ? FILLER : TEXT;
  }

  public boolean isTyped() {
    return this != TEXT && this != FILLER;
  }
}
