package io.rawfiles.table;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The words by which people mark what is not a record, in the languages most often met. */
public final class Words {
  /** Words that mean a total, wherever they stand. */
  private static final List<String> SURE_TOTALS =
      words(
          """
          grand total, grand totals, overall total, total general, total général, total geral,
          subtotal, subtotals, sub-total, sub total, sous-total, subtotale, subtotaal, gesamtsumme,
          gesamtergebnis, zwischensumme, genel toplam, 총계, 소계, 총합계, 总计, 小计, 総計, 總計, 小計\
          """);

  private static final List<String> TOTALS =
      words(
          """
          total, totals, totale, totali, totales, totaux, totaal, totalt, summe, summen, gesamt,
          insgesamt, razem, ogółem, celkem, összesen, yhteensä, i alt, toplam, ukupno, jumlah, итого,
          всего, σύνολο, 합계, 合计, 合計\
          """);

  /** These are also places, firms or names. */
  private static final List<String> UNSURE_TOTALS = words("sum, somme, suma, summa, soma, 総数, 总数");

  public static final List<String> ALL_TOTALS =
      Stream.of(SURE_TOTALS, TOTALS, UNSURE_TOTALS).flatMap(List::stream).toList();

  /** The label of a total may begin with one of these in place of a total's word. */
  public static final List<String> WHOLES = words("all, both, overall, whole, alle, tous, todos");

  /** A note may begin with one of these. */
  public static final List<String> NOTES =
      words(
          """
          source, sources, data source, note, notes, footnote, footnotes, legend, key, abbreviations,
          symbol, symbols, definitions, remark, remarks, nb, n.b., disclaimer, copyright, confidential,
          generated, created, exported, printed, prepared, checked, approved, signed, signature,
          updated, last updated, last update, last modified, released, contact, enquiries, inquiries,
          page, end of, eof, explanation, applied filters, no filters applied, kaynak, quelle, quellen, hinweis, anmerkung, stand, seite, fuente, nota,
          notas, fonte, bron, kilde, källa, lähde, źródło, источник, примечание, 출처, 자료, 비고, 주, 注, 来源,
          资料来源, 备注, 说明, 出典, 資料, 備考\
          """);

  /** A trailer may be labelled with one of these. */
  public static final List<String> TRAILERS =
      words("trl, trlr, tlr, trailer, t, z, eof, end, ftr, footer, count, rows, records, anzahl");

  private static final Pattern AROUND_A_LABEL =
      Pattern.compile("^\\P{L}+|\\P{L}*(\\(.*\\)\\P{L}*)?$");
  private static final Pattern TOTAL_WORD =
      pattern("[-,\\s]*\\b" + anyOf(ALL_TOTALS) + "\\b([-:\\s]+(for|of)\\b)?[-:,\\s]*");
  private static final Pattern TOTAL_OF = pattern("^totals?( for| of| all|[,:] )|, total$");
  private static final Pattern DIFFERENCE =
      pattern(
          "^\\W*net(to)?\\b|\\b(profits?|margin|(operating|gross|taxable) income|ebit\\w*|deficit"
              + "|balance|excess|difference|variance|remain\\w*|left|available|outstanding|due"
              + "|contribution|result|ending|closing|after|before|working capital|cash ?flow|saldo"
              + "|résultat|marge|\\w*(gewinn|ergebnis|überschuss))\\b|^\\W*surplus");
  private static final Pattern SUBTRACTED =
      pattern("^[\\s\\d.(]*(less|minus|deduct|abzüglich|moins|menos)\\b");
  private static final Pattern NOTE_LABEL =
      pattern(
          anyOf(NOTES)
              + "( \\w+){0,2}\\s?[:：)].*|(note|nb)\\.\\s.*|(```|~~~).*|©.*|(page|seite) \\d+"
              + " ?(of|von|/) ?\\d+|\\W*end of (report|file|data|statement|list)\\W*|\\(\\d+ rows?("
              + " affected)?\\)");
  private static final Pattern NOTE_WORD =
      pattern("\\W*(\\w+ (?=\\S+ \\S+ ))?" + anyOf(NOTES) + "(\\W.*)?|.*(https?://|www\\.).*");
  private static final Pattern MARKED =
      pattern(
          "(?s)(\\*+|[†‡§※¹²³⁴•]|#+(?= |$)|[(\\[/\\\\]\\w{1,2}[)\\]/]|[/\\\\]\\d\\d?(?="
              + " )|\\d\\d?(?=[.)/] \\S+ |\\) |(?-i: ?[A-Z][a-z]+ \\S+ \\S+ ))|(?-i:[a-z](?=[.)]?"
              + " [A-Z]\\S* \\S)|[A-Z]{1,2}(?= [A-Z][a-z]+ [a-z]))|\\S{1,4}(?= ?= | : )|[-–]"
              + " (?=\\S+ \\S+ )).*");
  private static final Pattern KEY = pattern(".*[:：]|[^:]{1,30}(: |：).{0,60}");
  private static final Pattern COMMENT = pattern("#([\\s#-].*|\\S*\\s.*\\s.*)?|(```|~~~).*");
  private static final Pattern COUNT =
      pattern(
          "(\\d+) (?:data )?(?:rows?|records?|lines|entries)\\b|\\b(?:rows|records|row"
              + " ?count|record ?count)[\\s:=]+(\\d+)");
  private static final Pattern UNIT =
      pattern(
          String.join(
              "|",
              ".{0,24}[%‰°µ²³\\p{Sc}].{0,24}|\\S{1,6} ?/ ?\\S{1,6}|(in|per) \\S+( \\S+)?|\\d+ ?="
                  + " ?100|1[, ]?000s?",
              "(?-i:[kmcnd]?[mgls]\\^?[23]?|[kMGT]?(W|Wh|J|t|B|Hz|Pa|V|A|N)|[KCFh]|hPa|m[VA]|USD|EUR|GBP|CHF|JPY|CNY|KRW|CAD|AUD|INR|UTC)",
              "\\S{1,6}( \\S{1,3}-\\d)+|('?0{3}s?|ppm|ppb|pct|pcs|min|sec|hrs?|deg"
                  + " ?[cfk]?|ha|ft|lbs?|mi|mph|bar|psi|rpm|mio\\.?|mil\\.?|bn|mn|no\\.|number|count|index|ratio|rate|percent|per"
                  + " cent|people|(year|month|week|day|hour|minute|second|unit|person|ton|tonne|dollar|euro|pound|thousand|million|billion|met(re|er)|lit(re|er)|degree)s?)("
                  + " of \\S+| \\S+)?"));
  private static final Pattern STUB =
      pattern(
          "(units?("
              + " \\w+)?|einheit|description|name|item|label|index|id|key|date|time|year|period|country|state|region|area"
              + "|category|characteristic|industry|variable|indicator|series|account)s?");
  private static final Pattern NUMBER_NAME =
      pattern(
          "amount|price|cost|qty|quantity|total|sum|balance|count|age|betrag|menge|preis|montant");
  private static final Pattern PERIOD =
      pattern(
          "(jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|apr(il)?|ma[iy]|jun[ei]?|jul[yi]?|aug(ust)?|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|q[1-4]|h[12]|(w|wk|week|kw|fy)"
              + " ?\\d{1,4})\\.?([ /-].*)?");
  private static final Pattern UNFINISHED =
      pattern(".*(\\s(of|and|or|per|for|in|to|on|by|with|from|at|as|the)|[-&/,])");
  private static final Pattern COVER_SHEET =
      pattern(
          "[\\d\\W_]*(cover([ _]?(sheet|page))?|(table of )?contents?|toc|index|notes?|read["
              + " _]?me|about|info(rmation)?|instructions?|intro(duction)?|title( page)?|front"
              + " ?(page|sheet)|m[eé]tada(ta|ten|tos|ti)|métadonnées|guidance|disclaimer|help"
              + "|deckblatt|inhalt|titel(blatt)?|hinweise|sommaire|lisez-moi|[íi]ndice|portada|표지|목차|封面|目录|说明|表紙|目次)[\\d\\W_]*");

  private Words() {}

  /**
   * Normalizes a name for comparison. Quotes go too, since a byte-order mark in the middle of a
   * file leaves them in the field.
   */
  public static String key(String text) {
    return StringUtils.strip(text, "\"").toLowerCase(Locale.ROOT);
  }

  /** Whether the label is a total's word and no more, as "Total:" and "Total (net)" are. */
  public static boolean isTotal(String label) {
    if (!mentionsTotal(label)) {
      return false;
    }
    String word = AROUND_A_LABEL.matcher(key(label)).replaceAll("");
    return TOTALS.contains(word) || SURE_TOTALS.contains(word);
  }

  /** Such as "Subtotal North" or "Total for Kiel", which few records are called. */
  public static boolean isSurelyTotal(String label) {
    return SURE_TOTALS.stream().anyMatch(key(label)::contains) || TOTAL_OF.matcher(label).find();
  }

  public static boolean beginsWithTotal(String label) {
    return ALL_TOTALS.stream().anyMatch(key(label)::startsWith);
  }

  /** What a total's label says it is the total of: "Sales", for "Total for Sales". */
  public static String subjectOfTotal(String label) {
    return TOTAL_WORD.matcher(label).replaceFirst("");
  }

  /** Such as "Gross profit", which is what remains of a line further up. */
  public static boolean namesADifference(String label) {
    return DIFFERENCE.matcher(label).find();
  }

  /** Such as "Less: returns". */
  public static boolean subtracts(String label) {
    return SUBTRACTED.matcher(label).find();
  }

  /** Such as "All regions". */
  public static boolean namesAWhole(String label) {
    return WHOLES.contains(StringUtils.substringBefore(key(label), ' '));
  }

  /** "Total imports" is one, and "Total Recall" is not; the words alone cannot tell. */
  public static boolean mentionsTotal(String label) {
    String text = key(label);
    if (text.startsWith("gesamt") && text.endsWith(":")) {
      // German joins the word to what is summed.
      return true;
    }
    for (String word : ALL_TOTALS) {
      for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (isBorder(text, at - 1) && isBorder(text, at + word.length())) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a word may end before this place or begin after it. Chinese and Korean need no space.
   */
  private static boolean isBorder(String text, int at) {
    char next = at < 0 || at >= text.length() ? ' ' : text.charAt(at);
    return !Character.isLetter(next)
        || Character.isIdeographic(next)
        || Character.UnicodeScript.of(next) == Character.UnicodeScript.HANGUL;
  }

  /** Such as "Source: ...", "Page 1 of 2" or a code fence. */
  public static boolean labelsANote(String text) {
    return StringUtils.containsAny(text, " :：)©`~") && NOTE_LABEL.matcher(text).matches();
  }

  /** Such as "Prepared by ...". A value may begin so too. */
  public static boolean beginsLikeANote(String text) {
    return NOTE_WORD.matcher(text).matches();
  }

  /** The footnote mark that the text begins with, such as * or [1]; empty if there is none. */
  public static String markOf(String text) {
    Matcher marked = MARKED.matcher(text);
    return marked.matches() ? marked.group(1) : "";
  }

  /** The number in a phrase such as "4 rows" or "Records: 4"; null if there is none. */
  public static @Nullable String countIn(String text) {
    Matcher count = COUNT.matcher(text);
    return count.find() ? Objects.requireNonNullElse(count.group(1), count.group(2)) : null;
  }

  public static boolean isKey(String text) {
    return StringUtils.containsAny(text, ":：") && KEY.matcher(text).matches();
  }

  public static boolean isComment(String text) {
    return "#`~".indexOf(text.charAt(0)) >= 0 && COMMENT.matcher(text).matches();
  }

  public static boolean isBracketed(String text) {
    return Strings.CS.startsWithAny(text, "(", "[") && Strings.CS.endsWithAny(text, ")", "]");
  }

  public static boolean isUnit(String text) {
    return UNIT.matcher(isBracketed(text) ? text.substring(1, text.length() - 1) : text).matches();
  }

  /** Whether it is a usual name for a table's first column, or for a row of units. */
  public static boolean namesTheKeys(String text) {
    return STUB.matcher(text).matches();
  }

  public static boolean namesANumber(String name) {
    return NUMBER_NAME.matcher(name).matches();
  }

  /** Whether it is a month, a quarter or a week. */
  public static boolean isPeriod(String text) {
    return PERIOD.matcher(text).matches();
  }

  /** Whether a name must go on in the row beneath, as "Number of" does. */
  public static boolean isUnfinished(String name) {
    return UNFINISHED.matcher(name).matches();
  }

  public static boolean namesACover(String sheet) {
    return COVER_SHEET.matcher(sheet).matches();
  }

  private static List<String> words(String list) {
    return List.of(list.split(",\\s+"));
  }

  private static String anyOf(List<String> words) {
    return words.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")"));
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
