package io.rawfiles.value;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.Json;
import io.rawfiles.value.written.CellText;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words the fault of a value that does not fit its column, with the options that would help. */
public final class Misfit {
  private static final int LONGEST_BOOLEAN = 20;

  /** What people and programs write for no value. Anything else may be a real one. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)[-–—−_.…:?*/]{1,5}|\\\\N|0000-00-00(?: 00:00:00)?|[(<\\[#]?"
              + "(?:n[./]? ?[ad]\\.?|k\\. ?a\\.|na[nt]|null|nil|none|missing|unknown|blank|empty)"
              + "[)>\\]]?");

  private Misfit() {}

  /** Whether the text is what people or Excel write where there is no value. */
  public static boolean isPlaceholder(CellText text) {
    boolean number = Bytes.isDigit(text.bytes[text.to - 1]);
    return text.kind == CellKind.ERROR
        || (!number
            && text.length() <= LONGEST_BOOLEAN
            && PLACEHOLDER.matcher(text.toString()).matches());
  }

  /** The advice is given where no locale or pattern is found that fits. */
  public static ReadException fault(
      Column column, boolean inferred, Row row, int cell, String advice, ReadOptions options) {
    String value = row.text(cell);
    TypeOptions formats = options.formats();
    CellText text = new CellText();
    ColumnSpec spec = options.columns().listed().named(column.name());
    boolean usual = spec == null || spec.writing().equals(ColumnSpec.Writing.USUAL);
    List<Fix> hints =
        text.moveTo(row, cell) && column.type().kind() != Kind.STRING && usual
            ? FormatHints.of(column.type(), inferred, text, formats)
            : List.of();
    String problem =
        "the value %s in column %s does not fit its %stype, %s"
            .formatted(
                quote(value), quote(column.name()), inferred ? "inferred " : "", column.type());
    Fix[] unset = hints.stream().filter(fix -> !formats.isOverruledBy(fix)).toArray(Fix[]::new);
    if (unset.length > 0) {
      return ReadException.fault(problem, unset);
    } else if (!hints.isEmpty()) {
      return ReadException.fault(problem, overruling(hints))
          .offer(hints.stream().flatMap(hint -> bothPatterns(hint, formats)).toArray(Fix[]::new));
    }
    ReadException fault =
        ReadException.fault(
            problem, inferred ? "Give a schema in which the column's type holds it" : advice);
    if (text.kind == CellKind.ERROR) {
      return fault.offer(
          Fix.set(Option.USE_NULL_FOR_ERROR_CELLS, true).when("To read error cells as null"));
    } else if (PLACEHOLDER.matcher(text.toString()).matches()) {
      List<String> nulls = options.values().nullValues();
      fault.offer(
          adding(value, Option.NULL_VALUES, nulls).when("If it means null, in every column"));
    } else if (column.type().kind() == Kind.BOOLEAN && text.length() <= LONGEST_BOOLEAN) {
      String word = text.toString();
      fault.offer(
          adding(word, Option.TRUE_VALUES, formats.trueValues()).when("If it means true"),
          adding(word, Option.FALSE_VALUES, formats.falseValues()).when("If it means false"));
    }
    return fault;
  }

  /**
   * Advice in words for hints that overrule an option of the user's. As a {@link Fix}, each would
   * lead in a circle in a file that mixes two ways of writing.
   */
  private static String overruling(List<Fix> hints) {
    String each = "%s and the whole file is written so, give the file %s in fileOptions. ";
    return hints.stream()
            .map(fix -> each.formatted(fix.condition(), fix.toJson()))
            .collect(Collectors.joining())
        + "If it mixes ways of writing, list them as the column's format in columns, or read the"
        + " column as a string";
  }

  /** One pattern for both ways of writing, unless a text could fit both, as 1/2/2024 does. */
  private static Stream<Fix> bothPatterns(Fix hint, TypeOptions formats) {
    String given = formats.dateFormat();
    String other = hint.settings().get(Option.DATE_FORMAT);
    UnaryOperator<String> shape =
        pattern ->
            pattern.replaceAll("M{3,}", "a").replaceAll("y{4}", "4").replaceAll("[dMy]+", "1");
    return given == null
            || other == null
            || given.contains("[")
            || shape.apply(given).equals(shape.apply(other))
        ? Stream.of()
        : Stream.of(
            hint.and(Option.DATE_FORMAT, "[" + given + "][" + other + "]")
                .when(hint.condition() + " and both ways occur"));
  }

  private static Fix adding(String text, Option<?> option, List<String> given) {
    return Fix.set(
        option, Json.MAPPER.valueToTree(Stream.concat(given.stream(), Stream.of(text)).toList()));
  }
}
