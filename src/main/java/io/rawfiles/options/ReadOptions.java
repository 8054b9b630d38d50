package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.conflict;

import io.rawfiles.model.FileId;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of one read, checked and typed. Equal options read the same rows from the same files.
 *
 * @param unknownKeys for the caller to log
 */
public record ReadOptions(
    Operation operation,
    FolderOptions files,
    LayoutOptions headers,
    ValueOptions values,
    TypeOptions formats,
    CsvOptions csv,
    WorkbookOptions workbook,
    StreamOptions streaming,
    @Nullable String sourceColumn,
    FileRules rules,
    OptionValues given,
    List<String> unknownKeys)
    implements Serializable {

  /** What the table holds. */
  public enum Operation {
    READ,
    INSPECT,
    LIST_SHEETS,
    LIST_TABLES,
    PREVIEW,
    FAULTS;

    boolean passesFaults() {
      return this == LIST_TABLES || this == PREVIEW || this == FAULTS;
    }
  }

  /** What becomes of a row with a value that has no place in the table. */
  public enum Mode {
    FAILFAST,
    PERMISSIVE,
    DROPMALFORMED
  }

  /** The defaults that a Spark session supplies. */
  public record SessionDefaults(
      ZoneId timeZone, boolean ignoreMissingFiles, boolean ignoreCorruptFiles)
      implements Serializable {}

  public static ReadOptions parse(Map<String, String> options, SessionDefaults session) {
    List<String> unknownKeys = OptionKeys.check(options);
    return parse(OptionValues.of(options), session, new FileRules(options, session), unknownKeys);
  }

  static ReadOptions parse(
      OptionValues given, SessionDefaults session, FileRules rules, List<String> unknownKeys) {
    TypeOptions formats = TypeOptions.of(given, session);
    LayoutOptions headers = LayoutOptions.of(given);
    ValueOptions values = ValueOptions.of(given, operation(given).passesFaults());
    Limits limits =
        new Limits(
            given.get(Option.MAX_ROW_BYTES).intValue(),
            given.get(Option.MAX_COLUMNS),
            given.get(Option.MAX_INFLATED_BYTES));
    String sourceColumn = given.ifSet(Option.SOURCE_COLUMN);
    if (sourceColumn != null && sourceColumn.equalsIgnoreCase(values.rescuedColumn())) {
      throw conflict(Option.SOURCE_COLUMN, Option.RESCUED_DATA_COLUMN);
    }
    return new ReadOptions(
        operation(given),
        FolderOptions.of(given, session, formats.timeZone()),
        headers,
        values,
        formats,
        CsvOptions.of(given, headers, values, limits),
        WorkbookOptions.of(given, formats, limits),
        StreamOptions.of(given),
        sourceColumn,
        rules,
        given,
        unknownKeys);
  }

  /** Whether the fix would change nothing, and so must not be offered. */
  public boolean alreadyHas(Fix fix) {
    return fix.settings().entrySet().stream()
        .allMatch(setting -> setting.getValue().equalsIgnoreCase(given.text(setting.getKey())));
  }

  /** These options of one file, with those of an answer. */
  public ReadOptions with(Fix fix) {
    return rules.apply(given, List.of(fix.settings()));
  }

  /** These options, with those of the rules that match the file. */
  public ReadOptions forFile(FileId file) {
    return Objects.requireNonNullElse(rules.find(file), this);
  }

  /** The column for values that have no place, if any file is read in the permissive mode. */
  public @Nullable String rescuedColumn() {
    return underEachRule()
        .map(options -> options.values.rescuedColumn())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** The columns that {@code cellColumns} adds, for any file. */
  public List<String> cellColumns() {
    return underEachRule()
        .flatMap(options -> options.headers.cells().keySet().stream())
        .distinct()
        .toList();
  }

  private Stream<ReadOptions> underEachRule() {
    return Stream.concat(Stream.of(this), rules.alone().stream());
  }

  private static Operation operation(OptionValues given) {
    return switch (given.get(Option.OPERATION)) {
      case "inspect" -> Operation.INSPECT;
      case "listSheets" -> Operation.LIST_SHEETS;
      case "listTables" -> Operation.LIST_TABLES;
      case "preview" -> Operation.PREVIEW;
      case "faults" -> Operation.FAULTS;
      default -> Operation.READ;
    };
  }
}
