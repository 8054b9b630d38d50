package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Json;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rules of {@code fileOptions} or of {@code sheetOptions}. They may hold a password, so no
 * message shows their values.
 */
public final class OptionRules implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * Options that contradict each other: a rule that sets one unsets the read's value of the other.
   */
  static final Map<Option<?>, Option<?>> RIVALS =
      Map.of(
          Option.HEADER,
          Option.HEADER_ROWS,
          Option.HEADER_ROWS,
          Option.HEADER,
          Option.SEP,
          Option.FIXED_WIDTH,
          Option.FIXED_WIDTH,
          Option.SEP,
          Option.TABLE_INDEX,
          Option.TABLE_TITLE,
          Option.TABLE_TITLE,
          Option.TABLE_INDEX);

  private record Rule(String glob, Map<Option<?>, String> settings) implements Serializable {}

  private final Option<String> kind;
  private final OptionValues given;
  private final ReadOptions.SessionDefaults session;
  private final List<Rule> rules = new ArrayList<>();
  private final List<ReadOptions> alone = new ArrayList<>();
  private final Map<List<Map<Option<?>, String>>, ReadOptions> parsed = new ConcurrentHashMap<>();
  private transient volatile @Nullable List<NameGlob> globs;

  OptionRules(Option<String> kind, OptionValues given, ReadOptions.SessionDefaults session) {
    this.kind = kind;
    this.given = given;
    this.session = session;
    String text = given.ifSet(kind);
    if (text != null) {
      JsonNode all = Json.tree(text);
      if (!all.isObject()) {
        throw misshapen("option " + kind + " is not a JSON object of distinct globs");
      }
      all.properties().forEach(rule -> rules.add(parse(rule.getKey(), rule.getValue())));
      // A slip is met now, and not when the first such file arrives.
      globs();
      rules.stream()
          .map(Rule::settings)
          .distinct()
          .forEach(settings -> alone.add(apply(List.of(settings))));
    }
  }

  public static boolean holdsRules(Option<?> option) {
    return option == Option.FILE_OPTIONS || option == Option.SHEET_OPTIONS;
  }

  private ReadException misshapen(String problem) {
    return ReadException.wrongOption(
        problem,
        kind == Option.FILE_OPTIONS
            ? "Write it like {\"kr_*.csv\":{\"encoding\":\"CP949\"},\"bank/*\":{\"skipRows\":4}}"
            : "Write it like {\"Old *\":{\"skipRows\":4}}");
  }

  private Rule parse(String glob, JsonNode options) {
    String rule = "the rule " + ReadException.quote(glob) + " of " + kind;
    if (!options.isObject()) {
      throw misshapen(rule + " is not a JSON object of options");
    }
    boolean ofFiles = kind == Option.FILE_OPTIONS;
    Map<Option<?>, String> settings = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> setting : options.properties()) {
      String key = setting.getKey();
      Option<?> option = Option.named(key);
      if (option == null) {
        OptionKeys.check(Map.of(key, ""));
      }
      if (option == null || !(ofFiles ? option.isPerFile() : option.isPerSheet())) {
        throw ReadException.wrongOption(
            "%s sets %s, which does not say how one %s is read"
                .formatted(rule, ReadException.quote(key), ofFiles ? "file" : "sheet"),
            "Remove it, or set it for the whole " + (ofFiles ? "read" : "file"));
      }
      settings.put(option, textOf(setting.getValue()));
    }
    return new Rule(glob, settings);
  }

  /** A value in JSON as the text of an option. Null unsets the option. */
  static @Nullable String textOf(JsonNode value) {
    return value.isNull() ? null : value.isValueNode() ? value.asText() : value.toString();
  }

  private List<NameGlob> globs() {
    List<NameGlob> compiled = globs;
    if (compiled == null) {
      compiled = rules.stream().map(rule -> new NameGlob(kind, rule.glob())).toList();
      globs = compiled;
    }
    return compiled;
  }

  /** The options under each rule by itself. */
  public List<ReadOptions> alone() {
    return alone;
  }

  /** The options under the rules whose globs match; null if none does. */
  @Nullable ReadOptions find(Predicate<NameGlob> matches) {
    List<Map<Option<?>, String>> matching = new ArrayList<>();
    List<NameGlob> all = globs();
    for (int i = 0; i < all.size(); i++) {
      if (matches.test(all.get(i))) {
        matching.add(rules.get(i).settings());
      }
    }
    return matching.isEmpty() ? null : parsed.computeIfAbsent(matching, this::apply);
  }

  ReadOptions apply(List<Map<Option<?>, String>> matching) {
    OptionValues values = given.with(Option.FILE_OPTIONS, null).with(kind, null);
    for (Map<Option<?>, String> settings : matching) {
      for (Option<?> option : settings.keySet()) {
        Option<?> rival = RIVALS.get(option);
        if (rival != null && !settings.containsKey(rival)) {
          values = values.with(rival, null);
        }
        values = values.with(option, combined(option, values.text(option), settings.get(option)));
      }
    }
    return ReadOptions.parse(values, session, null, List.of());
  }

  /** A rule adds to the columns and to the rules for sheets, and replaces any other value. */
  private static @Nullable String combined(
      Option<?> option, @Nullable String general, @Nullable String own) {
    if (own != null && option == Option.COLUMNS) {
      return ColumnOptions.ruled(general, own);
    }
    return own != null && general != null && holdsRules(option) ? Json.merged(general, own) : own;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OptionRules that && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  @Override
  public String toString() {
    return rules.stream().map(Rule::glob).toList().toString();
  }
}
