package io.rawfiles.draft;

import io.rawfiles.options.columns.Names;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** What two names, without their values, say about being one column. */
final class NameLikeness {
  private static final Pattern FOOTNOTE =
      Pattern.compile(
          "(?<=\\S)\\s?(?:[(\\[](?:\\d|\\*+)[)\\]]|\\[[a-z]]|[*†‡¹²³⁴⁵]+(?<!m[²³]))+(?=\\s|$)");
  private static final Pattern WORD_END =
      Pattern.compile(
          "(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})|[^\\p{L}\\p{M}\\p{N}\\p{Sc}]+|(?<=\\p{Sc})|(?=\\p{Sc})");
  private static final Map<String, String> SIGNS =
      Map.of("%", " pct ", "<", " lt ", ">", " gt ", "≤", " le ", "≥", " ge ", "+", " plus ");
  private static final int SHORTEST_WITH_TYPO = 5;

  /** Words that add nothing to a name. */
  private static final Set<String> IDLE =
      Set.of("the", "of", "or", "and", "de", "name", "total", "number", "no", "description");

  /** Words that make another measure of the same thing, as in Adj Close or Unit price. */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "adj.*|min(imum)?|max(imum)?|avg|average|mean|median|cum.*|prev.*|prior|last|next|new|old|daily|unit"
              + "|vat|tax|net|gross|(low|high|upp)(er)?|rate|ratio|share|change|log(ged)?|est(imated)?|open(ing)?"
              + "|clos(e|ing)|start|end|from|to|in|out|(fe)?males?|(wo)?men|debit|credit|(im|ex)ports?|budget|actual"
              + "|plan(ned)?|forecast|target|buy|sell|bid|ask|origin|destination|home|away|not?n?|excl.*|incl.*|ytd");

  private static final Map<String, String> SYNONYMS =
      Map.of(
          "amt",
          "amount",
          "value",
          "amount",
          "qty",
          "quantity",
          "num",
          "number",
          "nr",
          "number",
          "no",
          "number",
          "vendor",
          "supplier",
          "ref",
          "reference",
          "desc",
          "description",
          "dept",
          "department");

  private NameLikeness() {}

  /** In lower case, without footnote marks, and with the signs that carry meaning spelt out. */
  static List<String> words(String name) {
    String text = FOOTNOTE.matcher(name).replaceAll("");
    for (Map.Entry<String, String> sign : SIGNS.entrySet()) {
      text = text.replace(sign.getKey(), sign.getValue());
    }
    return WORD_END.splitAsStream(text).filter(word -> !word.isEmpty()).map(Names::key).toList();
  }

  /** The same for names that differ in case, spacing, accents or a footnote mark. */
  static String spelling(String name) {
    // The gap between two numbers counts: 1-14 is not 11-4.
    String letters = String.join(" ", words(name)).replaceAll("(?<!\\d) | (?!\\d)", "");
    return letters.isEmpty() || Names.isGenerated(name) ? name : StringUtils.stripAccents(letters);
  }

  /** One slip inside a long word. Another first or last letter makes another word: payer, payee. */
  static boolean differByATypo(String one, String other) {
    List<String> own = without(words(one), words(other));
    List<String> theirs = without(words(other), words(one));
    if (own.size() != 1 || theirs.size() != 1 || !Names.mayBeTheSame(one, other)) {
      return false;
    }
    String left = own.get(0);
    String right = theirs.get(0);
    int first = StringUtils.indexOfDifference(left, right);
    boolean swapped =
        left.length() == right.length()
            && first + 1 < left.length()
            && left.equals(
                right.substring(0, first)
                    + right.charAt(first + 1)
                    + right.charAt(first)
                    + right.substring(first + 2));
    return Math.max(left.length(), right.length()) >= SHORTEST_WITH_TYPO
        && first > 0
        && !(left.length() == right.length() && first == left.length() - 1)
        && (swapped || LevenshteinDistance.getDefaultInstance().apply(left, right) == 1);
  }

  /** How the words of two names relate, from the closest to the furthest. */
  enum Relation {
    /** They differ only in abbreviations and idle words. */
    SAME_WORDS,
    /** One has all the words of the other, and more. */
    LONGER,
    UNRELATED,
    /** They name different measures, as Order date and Ship date do. */
    CONTRASTING
  }

  static Relation relation(String one, String other) {
    if (Names.isGenerated(one) || Names.isGenerated(other)) {
      return Relation.UNRELATED;
    }
    List<String> own = meaning(one);
    List<String> onlyOwn = without(own, meaning(other));
    List<String> onlyTheirs = without(meaning(other), own);
    boolean share = onlyOwn.size() < own.size();
    if (!Names.mayBeTheSame(one, other)
        || ListUtils.union(onlyOwn, onlyTheirs).stream().anyMatch(QUALIFIER.asMatchPredicate())
        || (share && !onlyOwn.isEmpty() && !onlyTheirs.isEmpty())) {
      return Relation.CONTRASTING;
    } else if (!share) {
      return Relation.UNRELATED;
    }
    return onlyOwn.isEmpty() && onlyTheirs.isEmpty() ? Relation.SAME_WORDS : Relation.LONGER;
  }

  private static List<String> meaning(String name) {
    return words(name).stream()
        .map(word -> StringUtils.stripAccents(SYNONYMS.getOrDefault(word, word)))
        .filter(word -> !IDLE.contains(word))
        .toList();
  }

  private static List<String> without(List<String> words, List<String> others) {
    return ListUtils.removeAll(words, others);
  }
}
