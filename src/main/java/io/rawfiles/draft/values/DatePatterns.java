package io.rawfiles.draft.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The patterns under which a text may be a date, from its shape alone. */
public final class DatePatterns {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)(?<day>.*?)(?<gap>[ T])\\d\\d?:\\d\\d(?<s>:\\d\\d)?(?<f>\\.\\d{1,6})?(?<am>"
              + " ?[ap]m)?");
  private static final Pattern FIELD =
      Pattern.compile("\\d+|(?<=\\d)(?:st|nd|rd|th)(?!\\p{L})|\\p{L}+");
  private static final int LONGEST = 40;

  /** By the kinds of the fields: N for one or two digits, Y for four, and A for a month's name. */
  private static final Map<String, List<String>> ORDERS =
      Map.ofEntries(
          Map.entry("NNY", List.of("d M yyyy", "M d yyyy")),
          Map.entry("NNN", List.of("d M yy", "M d yy")),
          Map.entry("YNN", List.of("yyyy M d")),
          Map.entry("NAY", List.of("d A yyyy")),
          Map.entry("NAN", List.of("d A yy")),
          Map.entry("ANY", List.of("A d yyyy")),
          Map.entry("YAN", List.of("yyyy A d")),
          Map.entry("AY", List.of("A yyyy")),
          Map.entry("YA", List.of("yyyy A")),
          Map.entry("AN", List.of("A yy")),
          Map.entry("YN", List.of("yyyy MM")),
          Map.entry("NY", List.of("MM yyyy")),
          Map.entry("Y", List.of("yyyy")),
          Map.entry("6", List.of("yyyyMM")),
          Map.entry("8", List.of("yyyyMMdd", "ddMMyyyy", "MMddyyyy")));

  private DatePatterns() {}

  /** Also those of a month or a year alone. */
  public static List<String> of(String text) {
    if (text.length() > LONGEST) {
      return List.of();
    }
    Matcher clock = CLOCK.matcher(text);
    if (!clock.matches()) {
      return ofDay(text);
    }
    String am = clock.group("am");
    String time =
        (clock.group("gap").equals(" ") ? " " : "'T'")
            + (am == null ? "H:mm" : "h:mm")
            + (clock.group("s") == null ? "" : ":ss")
            + (clock.group("f") == null ? "" : ".SSSSSS")
            + (am == null ? "" : am.replaceAll("\\S+", "a"));
    return ofDay(clock.group("day")).stream().map(day -> day + time).toList();
  }

  private static List<String> ofDay(String text) {
    StringBuilder kinds = new StringBuilder();
    List<String> gaps = new ArrayList<>(List.of(""));
    String month = "MMM";
    int end = 0;
    for (Matcher field = FIELD.matcher(text); field.find(); end = field.end()) {
      String own = field.group();
      String gap = text.substring(end, field.start());
      if (!gap.matches("[-/._, ]*")) {
        return List.of();
      }
      boolean ordinal = gap.isEmpty() && own.matches("st|nd|rd|th");
      gaps.set(gaps.size() - 1, gaps.get(gaps.size() - 1) + (ordinal ? "'" + own + "'" : gap));
      if (!ordinal) {
        boolean word = Character.isLetter(own.charAt(0));
        month = word && own.length() > 3 && !own.equalsIgnoreCase("sept") ? "MMMM" : month;
        kinds.append(word ? "A" : own.length() <= 2 ? "N" : own.length() == 4 ? "Y" : own.length());
        gaps.add("");
      }
    }
    String name = month;
    return end < text.length()
        ? List.of()
        : ORDERS.getOrDefault(kinds.toString(), List.of()).stream()
            .map(order -> joined(order.replace("A", name).split(" ", -1), gaps))
            .toList();
  }

  private static String joined(String[] fields, List<String> gaps) {
    return IntStream.range(0, fields.length)
        .mapToObj(i -> gaps.get(i) + fields[i])
        .collect(Collectors.joining());
  }
}
