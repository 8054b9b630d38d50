package io.rawfiles.format.workbook.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.CellLooks;
import io.rawfiles.format.workbook.facts.FormulaText;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.Origin;
import io.rawfiles.text.Bytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the formulas of one sheet say about its rows and values, without being calculated: which
 * cells add up those of other rows, and whether the stored results are real.
 */
final class Formulas {
  /** What a formula adds up. */
  enum Adds {
    NOTHING,
    ROWS,
    /** The same cell of several other sheets, as {@code SUM(Jan:Dec!B2)} does. */
    SHEETS
  }

  private static final Pattern OVER_SHEETS =
      Pattern.compile(
          "(?i)[+=]?(SUM\\([^!(),]+:[^!(),]+![$A-Z\\d]+\\)"
              + "|(SUM\\()?[^!(),*/]+!(?<cell>[$A-Z\\d]+)([+,][^!(),*/]+!\\k<cell>)++\\)?)");
  private static final Token SUM = new Token("SUM(");
  private static final Token SUBTOTAL = new Token("SUBTOTAL(");

  /** An empty row may set a total off from its records. */
  private static final int JUST_BELOW = 2;

  private final Map<Integer, Adds> sharedSums = new HashMap<>();
  private final HeapBudget budget = new HeapBudget("shared formulas");
  private long lastRowOfSharedSums = -1;

  /** Looks for a result other than 0. Null where the results are known to be real. */
  private @Nullable IOSupplier<Boolean> anyRealResult;

  /** A formula that other cells share, and its cell. */
  private record Shared(String text, long row, int column) {}

  private final Map<Integer, Shared> sharedTexts = new HashMap<>();
  private final CellLooks looks;
  private final boolean notesTexts;

  Formulas(@Nullable IOSupplier<Boolean> anyRealResult, CellLooks looks) {
    this.looks = looks;
    this.notesTexts = looks.wants(Origin.FORMULA) || looks.wants(Origin.LINK);
    this.anyRealResult = anyRealResult;
  }

  /**
   * Whether every formula of this row must be handed to {@link #read}: it may share an earlier
   * row's sum, or its result may be a placeholder.
   */
  boolean watches(long row) {
    return row <= lastRowOfSharedSums || anyRealResult != null || notesTexts;
  }

  /** Reads the {@code f} element at hand, and returns what it adds up. */
  Adds read(XmlScanner xml, long row, int column, TextBuffer text) throws IOException {
    int shared = NumberUtils.toInt(xml.attribute("si", "-1"), -1);
    String range = xml.attribute("ref", "");
    text.truncate(0);
    xml.appendText(text);
    if (notesTexts) {
      note(text.toString(), shared, row, column);
    }
    if (text.length() == 0) {
      return sharedSums.getOrDefault(shared, Adds.NOTHING);
    }
    byte[] upperCase = text.toString().strip().toUpperCase(Locale.ROOT).getBytes(UTF_8);
    byte[] padded = Arrays.copyOf(upperCase, upperCase.length + Token.LONGEST + 1);
    Adds sum = adds(padded, 0, upperCase.length, row);
    if (sum != Adds.NOTHING && shared >= 0) {
      budget.spend();
      sharedSums.put(shared, sum);
      long lastRow =
          NumberUtils.toLong(StringUtils.getDigits(range.substring(range.indexOf(':') + 1)), row);
      lastRowOfSharedSums = Math.max(lastRowOfSharedSums, lastRow);
    }
    return sum;
  }

  private void note(String written, int shared, long row, int column) {
    Shared first = written.isEmpty() ? sharedTexts.get(shared) : null;
    if (shared >= 0
        && !written.isEmpty()
        && (looks.wants(Origin.FORMULA) || FormulaText.link(written) != null)) {
      budget.spend(written);
      sharedTexts.put(shared, new Shared(written, row, column));
    }
    String text =
        first == null
            ? written
            : FormulaText.moved(first.text(), row - first.row(), column - first.column());
    looks.note(Origin.FORMULA, text.isEmpty() ? null : "=" + text);
    looks.note(Origin.LINK, FormulaText.link(text));
  }

  /**
   * Whether a formula's stored result only stands in for one. XlsxWriter stores 0 for every formula
   * and asks Excel to calculate them all on opening.
   */
  boolean isPlaceholder(TextBuffer result) throws IOException {
    if (anyRealResult == null) {
      return false;
    }
    boolean placeholder = isZero(result.toString()) && !anyRealResult.get();
    anyRealResult = placeholder ? () -> false : null;
    return placeholder;
  }

  /**
   * Takes a scanner that stands before a sheet's root element. Texts do not count: a writer that
   * calculates nothing is still given them for its links.
   */
  static boolean anyRealResult(XmlScanner xml) throws IOException {
    boolean text = false;
    for (boolean formula = false; xml.nextDescendant(0); ) {
      if (xml.is("c") || xml.is("f")) {
        text = xml.is("c") ? xml.attribute("t", "").equals("str") : text;
        formula = xml.is("f") && !text;
      } else if (formula && (xml.is("v") || xml.is("is"))) {
        String result = xml.text().strip();
        if (!result.isEmpty() && !isZero(result)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isZero(String result) {
    return result.equals("0");
  }

  static Adds adds(byte[] formula, int from, int to, long row) {
    for (int at = from; at < to; at++) {
      if (formula[at] == '!') {
        String text = new String(formula, from, to - from, UTF_8);
        return OVER_SHEETS.matcher(text).matches() ? Adds.SHEETS : Adds.NOTHING;
      }
    }
    return isSum(formula, from, to, row) ? Adds.ROWS : Adds.NOTHING;
  }

  /**
   * Whether a formula starts with SUM or SUBTOTAL and refers only to cells above this row, or only
   * to cells from just below it on. A table's column counts as above; its {@code [#This Row]} does
   * not.
   */
  private static boolean isSum(byte[] formula, int from, int to, long row) {
    int start = formula[from] == '+' || formula[from] == '=' ? from + 1 : from;
    if (!SUM.isAt(formula, start) && !SUBTOTAL.isAt(formula, start)) {
      return false;
    }
    long top = Long.MAX_VALUE;
    long bottom = 0;
    for (int at = start + SUM.length(); at < to; at++) {
      byte next = formula[at];
      if (next == '[') {
        String rest = new String(formula, at, to - at, UTF_8).toUpperCase(Locale.ROOT);
        return !rest.contains("[#THIS ROW]") && !rest.contains("[@");
      } else if (Bytes.isDigit(next) && startsRow(formula, start, at)) {
        long referred = 0;
        for (; at < to && Bytes.isDigit(formula[at]); at++) {
          referred = Math.min(10 * referred + formula[at] - '0', Integer.MAX_VALUE);
        }
        if (at < to && (formula[at] == '_' || Character.isLetter(formula[at]))) {
          // A defined name such as q1_sales, whose rows are not known.
          return false;
        }
        top = Math.min(top, referred);
        bottom = Math.max(bottom, referred);
        at--;
      }
    }
    return bottom > 0 && (bottom < row || (top > row && top <= row + JUST_BELOW));
  }

  /** Whether a column's letters come before this digit, and not a longer name such as Table1. */
  private static boolean startsRow(byte[] formula, int start, int digit) {
    int end = formula[digit - 1] == '$' ? digit - 1 : digit;
    int at = end;
    while (at > start && Character.isLetter(formula[at - 1])) {
      at--;
    }
    return at < end && end - at <= 3;
  }
}
