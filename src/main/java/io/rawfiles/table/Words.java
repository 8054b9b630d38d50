package io.rawfiles.table;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The words by which people mark what is not a record, in the languages most often met. */
public final class Words {
  /** A label that is one of these, or that begins or ends with one, names a total. */
  public static final List<String> TOTALS =
      List.of(
          ("total,totals,totale,totali,totales,totaux,totaal,totalt,grand total,grand"
               + " totals,overall total,total general,total général,total"
               + " geral,subtotal,subtotals,sub-total,sub total,sous-total,"
               + "sum,summe,summen,gesamt,gesamtsumme,gesamtergebnis,insgesamt,zwischensumme,suma,summa,soma,razem,celkem,összesen,yhteensä,i"
               + " alt,toplam,genel toplam,итого,всего,합계,총계,소계,총합계,合计,总计,小计,合計,総計,總計,小計")
              .split(","));

  /** A note may begin with one of these. */
  public static final List<String> NOTES =
      List.of(
          ("source,sources,data"
               + " source,note,notes,footnote,footnotes,legend,key,abbreviations,symbols,definitions,remark,remarks,nb,n.b.,"
               + "disclaimer,copyright,confidential,generated,created,exported,printed,prepared,checked,approved,signed,signature,updated,last"
               + " updated,last update,released,contact,page,end of,"
               + "quelle,quellen,hinweis,anmerkung,stand,fuente,nota,notas,fonte,bron,źródło,"
               + "источник,примечание,출처,자료,비고,주,注,来源,资料来源,备注,说明,出典,資料,備考")
              .split(","));

  private static final Map<Character, List<String>> TOTALS_BY_INITIAL =
      TOTALS.stream().collect(Collectors.groupingBy(word -> word.charAt(0)));
  private static final String TOTAL = anyOf(TOTALS);
  private static final String TRIMMINGS = "[^\\p{L}]*(\\(.*\\))?[^\\p{L}]*";

  private static final Pattern ONLY_TOTAL =
      pattern(
          "[^\\p{L}]*"
              + TOTAL
              + TRIMMINGS
              + "|.*[\\s\\p{IsHan}\\p{IsHangul}]"
              + TOTAL
              + ":?|sub[- ]?total\\b.*");
  private static final Pattern BEGINS_TOTAL = pattern(TOTAL + "([\\s:\\p{IsHan}\\p{IsHangul}].*)");
  private static final Pattern NAMED_NOTE =
      pattern(
          anyOf(NOTES)
              + "(\\s?[:：)].*|\\.\\s.*|\\s(\\d+|by|on|at|for|file|report|data)\\b.*)|(```|~~~).*|(foot)?notes|sources|legend|abbreviations|symbols|definitions|eof|\\(\\d+"
              + " rows?( affected)?\\)|©.*");
  private static final Pattern MARKED_NOTE =
      pattern(
          "[*†‡※¹²³⁴].*|#+( .*)?|[(\\[/]\\w{1,2}[)\\]/]\\s?\\S.*|\\w\\d?[.)/]\\s\\S+\\s.*|\\S{1,4}"
              + " = .*|[-=_]{3}.*|.*[:：]|[^:]{2,30}(: |：).*|end");
  private static final Pattern KEY = pattern(".*[:：]|[^:]{1,30}(: |：).{0,40}");
  private static final Pattern UNIT =
      pattern(
          "[(\\[].*[)\\]]|.{0,24}[%‰°µ²³\\p{Sc}].{0,24}|\\S{1,12} ?/ ?\\S{1,12}|(in|per) \\S+("
              + " \\S+)?"
              + "|(?-i:[kmcnd]?[mgls]\\^?[23]?|[kMGT]?(W|Wh|J|t|B|Hz|Pa|V|A|N)|[KCFh]|hPa|m[VA]|[A-Z]{3}(?<=USD|EUR|GBP|CHF|JPY|CNY|KRW|CAD|AUD|INR|UTC))|\\S{1,6}("
              + " \\S{1,3}-\\d)+|('?0{3}s?|ppm|ppb|pct|pcs|min|sec|hrs?|deg"
              + " ?\\w?|ha|ft|lbs?|mi|mph|bar|psi|rpm|mio\\.?|bn|mn|no\\.|number|count|index|ratio|rate|percent|per"
              + " cent|people|(year|month|week|day|hour|minute|second|unit|person|ton|tonne|dollar|euro|pound|thousand|million|billion|met(re|er)|lit(re|er)|degree)s?)("
              + " of \\S+| [A-Z]{3})?");
  private static final Pattern UNFINISHED =
      pattern(".*(\\s(of|and|or|per|for|in|to|on|by|with|from|at|as|the)|[-&/,])");
  private static final Pattern COVER_SHEET =
      pattern(
          "[\\d\\W_]*(cover([ _]?(sheet|page))?|(table of )?contents?|toc|index|notes?|read["
              + " _]?me|about|info(rmation)?|instructions?|intro(duction)?|title( page)?|front"
              + " ?(page|sheet)|metadata|guidance|disclaimer|help"
              + "|deckblatt|inhalt|titel(blatt)?|hinweise|sommaire|lisez-moi|[íi]ndice|portada|표지|목차|封面|目录|说明|表紙|目次)[\\d\\W_]*");

  private Words() {}

  public static boolean isTotal(String label) {
    return mentionsTotal(label) && ONLY_TOTAL.matcher(label).matches();
  }

  /** What {@link #isTotal} asks of a label that does not begin with the word, at less cost. */
  public static boolean endsInTotal(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    return TOTALS.stream().anyMatch(lower::endsWith);
  }

  /** What {@link #mayBeTotal} asks at the least, at less cost. */
  public static boolean mentionsTotal(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    for (int at = 0; at + 1 < lower.length(); at++) {
      for (String word : TOTALS_BY_INITIAL.getOrDefault(lower.charAt(at), List.of())) {
        if (lower.startsWith(word, at)) {
          return true;
        }
      }
    }
    return false;
  }

  /** "Total imports" is one, and "Total Recall" is not; the words alone cannot tell. */
  public static boolean mayBeTotal(String label) {
    return isTotal(label) || BEGINS_TOTAL.matcher(label).matches();
  }

  /** Such as "Source: ..." or a code fence. */
  public static boolean namesANote(String text) {
    return NAMED_NOTE.matcher(text).matches();
  }

  /** Also the signs that values seldom begin or end with, such as "* ..." or "[1] ...". */
  public static boolean marksANote(String text) {
    return namesANote(text) || MARKED_NOTE.matcher(text).matches();
  }

  public static boolean isKey(String text) {
    return StringUtils.containsAny(text, ":：") && KEY.matcher(text).matches();
  }

  public static boolean isUnit(String text) {
    return UNIT.matcher(text).matches();
  }

  /** Whether a name must go on in the row beneath, as "Number of" does. */
  public static boolean isUnfinished(String name) {
    return UNFINISHED.matcher(name).matches();
  }

  public static boolean namesACover(String sheet) {
    return COVER_SHEET.matcher(sheet).matches();
  }

  private static String anyOf(List<String> words) {
    return words.stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")"));
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
