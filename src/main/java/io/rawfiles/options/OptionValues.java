package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.time.DateTimeException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The text of the options that are set, parsed on request. A bad value is an error that says what
 * would do.
 *
 * @param texts by the key or alias that was used, spelled as {@link Option} has it
 */
public record OptionValues(Map<String, String> texts) implements Serializable {

  /** Leaves out the keys that name no option, and those that are set to null. */
  public static OptionValues of(Map<String, String> options) {
    Map<String, String> texts = new HashMap<>();
    options.forEach(
        (key, text) -> {
          Option<?> option = Option.named(key);
          if (option != null && text != null) {
            option.keyAndAliases().stream()
                .filter(key::equalsIgnoreCase)
                .forEach(spelled -> texts.put(spelled, text));
          }
        });
    return new OptionValues(texts);
  }

  /** These values with one option set anew, or unset by null. */
  OptionValues with(Option<?> option, @Nullable String text) {
    Map<String, String> changed = new HashMap<>(texts);
    option.keyAndAliases().forEach(changed::remove);
    if (text != null) {
      changed.put(option.key(), text);
    }
    return new OptionValues(changed);
  }

  public boolean isSet(Option<?> option) {
    return text(option) != null;
  }

  public @Nullable String text(Option<?> option) {
    return texts.get(keyInUse(option));
  }

  /** For an option that has a default. */
  public <T> T get(Option<T> option) {
    return parse(
        option, option.syntax(), Objects.requireNonNullElse(text(option), option.defaultValue()));
  }

  public <T> T getOr(Option<T> option, T whenUnset) {
    return isSet(option) ? get(option) : whenUnset;
  }

  /** For a choice whose words are the names of an enum's constants. */
  <E extends Enum<E>> E getAs(Option<String> choice, Class<E> type) {
    return Enum.valueOf(type, get(choice).toUpperCase(Locale.ROOT));
  }

  public <T> @Nullable T ifSet(Option<T> option) {
    return isSet(option) ? get(option) : null;
  }

  /** The step may refuse the value as a parser does. */
  <T, R> @Nullable R ifSet(Option<T> option, Function<T, R> step) {
    String text = text(option);
    return text == null ? null : parse(option, option.syntax().then(step), text);
  }

  private <T> T parse(Option<?> option, Syntax<T> syntax, String text) {
    try {
      return syntax.parser().apply(text);
    } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
      throw wrong(option, syntax.expected());
    }
  }

  public ReadException wrong(Option<?> option, String expected) {
    return ReadException.wrongOption(
        "option %s cannot be %s"
            .formatted(keyInUse(option), ReadException.quote(Objects.toString(text(option)))),
        "Set it to " + expected);
  }

  public static ReadException conflict(Object first, Object second) {
    return ReadException.wrongOption(
        "options " + first + " and " + second + " contradict each other", "Remove one of them");
  }

  private String keyInUse(Option<?> option) {
    String inUse = option.key();
    for (String key : option.keyAndAliases()) {
      if (!texts.containsKey(inUse)) {
        inUse = key;
      } else if (texts.containsKey(key) && !texts.get(key).equals(texts.get(inUse))) {
        throw conflict(inUse, key);
      }
    }
    return inUse;
  }

  /** Leaves out the values, among which may be a password. */
  @Override
  public String toString() {
    return texts.keySet().toString();
  }
}
