package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.FileId;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rules of {@code fileOptions}. They may hold a password, so no message shows their values. */
public final class FileRules implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String FORM =
      "Write it like {\"kr_*.csv\":{\"encoding\":\"CP949\"},\"bank/*\":{\"skipRows\":4}}";

  /**
   * Options that contradict each other: a rule that sets one unsets the read's value of the other.
   */
  private static final Map<Option<?>, Option<?>> RIVALS =
      Map.of(
          Option.HEADER, Option.HEADER_ROWS,
          Option.HEADER_ROWS, Option.HEADER,
          Option.TABLE_INDEX, Option.TABLE_TITLE,
          Option.TABLE_TITLE, Option.TABLE_INDEX);

  private record Rule(String glob, Map<Option<?>, String> settings) implements Serializable {}

  private final OptionValues given;
  private final boolean severalPaths;
  private final @Nullable String loadedPath;
  private final ReadOptions.SessionDefaults session;
  private final List<Rule> rules = new ArrayList<>();
  private final List<ReadOptions> alone = new ArrayList<>();
  private final Map<List<Map<Option<?>, String>>, ReadOptions> parsed = new ConcurrentHashMap<>();
  private transient volatile @Nullable List<NameGlob> globs;

  FileRules(Map<String, String> options, ReadOptions.SessionDefaults session) {
    this.given = OptionValues.of(options);
    Map<String, String> anyCase = AnyCase.mapOf(options);
    this.severalPaths = anyCase.containsKey("paths");
    this.loadedPath = anyCase.get("path");
    this.session = session;
    String text = given.ifSet(Option.FILE_OPTIONS);
    if (text != null) {
      JsonNode all = Json.tree(text);
      if (!all.isObject()) {
        throw ReadException.wrongOption(
            "option fileOptions is not a JSON object of distinct globs", FORM);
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

  private static Rule parse(String glob, JsonNode options) {
    String rule = "the rule " + ReadException.quote(glob) + " of fileOptions";
    if (!options.isObject()) {
      throw ReadException.wrongOption(rule + " is not a JSON object of options", FORM);
    }
    Map<Option<?>, String> settings = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> setting : options.properties()) {
      String key = setting.getKey();
      JsonNode value = setting.getValue();
      Option<?> option = Option.named(key);
      if (option == null) {
        OptionKeys.check(Map.of(key, ""));
      }
      if (option == null || !option.isPerFile()) {
        throw ReadException.wrongOption(
            rule
                + " sets "
                + ReadException.quote(key)
                + ", which does not say how one file is read",
            "Remove it, or set it for the whole read");
      }
      settings.put(
          option, value.isNull() ? null : value.isValueNode() ? value.asText() : value.toString());
    }
    return new Rule(glob, settings);
  }

  private List<NameGlob> globs() {
    List<NameGlob> compiled = globs;
    if (compiled == null) {
      compiled =
          rules.stream().map(rule -> new NameGlob(Option.FILE_OPTIONS, rule.glob())).toList();
      globs = compiled;
    }
    return compiled;
  }

  /** The read's options under each rule by itself. */
  public List<ReadOptions> alone() {
    return alone;
  }

  /** Null if no rule matches. A rule for an archive holds for its members too. */
  @Nullable ReadOptions find(FileId file) {
    if (rules.isEmpty()) {
      return null;
    }
    String name = PathText.name(file.path());
    List<Map<Option<?>, String>> matching = new ArrayList<>();
    List<NameGlob> all = globs();
    for (int i = 0; i < all.size(); i++) {
      NameGlob glob = all.get(i);
      if (glob.matches(file.relativePath(), name)
          || (file.member() != null
              && glob.matches(file.within(file.relativePath()), file.name()))) {
        matching.add(rules.get(i).settings());
      }
    }
    return matching.isEmpty()
        ? null
        : parsed.computeIfAbsent(matching, settings -> apply(settings));
  }

  private ReadOptions apply(List<Map<Option<?>, String>> matching) {
    return apply(given, matching);
  }

  ReadOptions apply(OptionValues base, List<Map<Option<?>, String>> matching) {
    OptionValues values = base;
    for (Map<Option<?>, String> settings : matching) {
      for (Option<?> option : settings.keySet()) {
        Option<?> rival = RIVALS.get(option);
        if (rival != null && !settings.containsKey(rival)) {
          values = values.with(rival, null);
        }
        values = values.with(option, settings.get(option));
      }
    }
    return ReadOptions.parse(values, session, new FileRules(Map.of(), session), List.of());
  }

  /** The glob of a rule for this file and no other; null if the read is of this file alone. */
  public @Nullable String globFor(FileId file, boolean recursive) {
    String path = file.within(file.relativePath());
    if (file.member() == null
        && !severalPaths
        && PathText.name(Objects.requireNonNullElse(loadedPath, path)).equals(path)) {
      return null;
    }
    return (recursive && !path.contains("/") ? "/" : "") + NameGlob.literal(path);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileRules that && rules.equals(that.rules);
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
