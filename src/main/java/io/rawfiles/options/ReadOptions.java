package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.conflict;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.FileId;
import io.rawfiles.options.Observer.Wish;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of one read, checked and typed. Equal options read the same rows from the same files.
 *
 * @param onlyName the last part of the path, if the read has just one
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
    OptionRules rules,
    OptionRules sheetRules,
    @Nullable String onlyName,
    OptionValues given,
    List<String> unknownKeys)
    implements Serializable {

  private static final String NO_PATH = "\0";

  /** What the table holds. */
  public enum Operation {
    READ(),
    INSPECT(Wish.QUESTIONS, Wish.REMARKS),
    LIST_SHEETS(Wish.QUESTIONS),
    LIST_TABLES(Wish.QUESTIONS, Wish.EVERY_TABLE),
    PREVIEW(Wish.QUESTIONS, Wish.EVERY_TABLE, Wish.ROLES),
    FAULTS(Wish.QUESTIONS, Wish.VALUE_FAULTS);

    @SuppressWarnings("ImmutableEnumChecker") // Its set cannot be changed.
    private final Observer observer;

    Operation(Wish... wishes) {
      observer = Observer.of(wishes);
    }

    boolean passesFaults() {
      return observer.wants(Wish.EVERY_TABLE) || observer.wants(Wish.VALUE_FAULTS);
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
    Map<String, String> anyCase = AnyCase.mapOf(options);
    String onlyName =
        anyCase.containsKey("paths") ? null : PathText.name(anyCase.getOrDefault("path", NO_PATH));
    return parse(OptionValues.of(options), session, onlyName, unknownKeys);
  }

  static ReadOptions parse(
      OptionValues given,
      SessionDefaults session,
      @Nullable String onlyName,
      List<String> unknownKeys) {
    TypeOptions formats = TypeOptions.of(given, session);
    LayoutOptions headers = LayoutOptions.of(given);
    ValueOptions values =
        ValueOptions.of(given, headers.columns().hints(), operation(given).passesFaults());
    Limits limits =
        new Limits(
            given.get(Option.MAX_ROW_BYTES).intValue(),
            given.get(Option.MAX_COLUMNS),
            given.get(Option.MAX_INFLATED_BYTES));
    String sourceColumn = given.ifSet(Option.SOURCE_COLUMN);
    if (sourceColumn != null && sourceColumn.equalsIgnoreCase(values.rescuedColumn())) {
      throw conflict(Option.SOURCE_COLUMN, Option.RESCUED_DATA_COLUMN);
    }
    OptionRules sheetRules = new OptionRules(Option.SHEET_OPTIONS, given, session);
    Set<Origin> facts = EnumSet.noneOf(Origin.class);
    facts.addAll(headers.columns().cellFacts());
    sheetRules.alone().forEach(sheet -> facts.addAll(sheet.workbook().facts().wanted()));
    if (operation(given).observer.wants(Wish.REMARKS)) {
      facts.addAll(List.of(Origin.LINK, Origin.COMMENT, Origin.STRUCK, Origin.NUMBER_FORMAT));
    }
    return new ReadOptions(
        operation(given),
        FolderOptions.of(given, session, formats.timeZone()),
        headers,
        values,
        formats,
        CsvOptions.of(given, headers, values, limits),
        WorkbookOptions.of(given, formats, limits, facts),
        StreamOptions.of(given),
        sourceColumn,
        new OptionRules(Option.FILE_OPTIONS, given, session),
        sheetRules,
        onlyName,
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
    return rules.apply(List.of(fix.settings()));
  }

  /** These options, with those of the rules that match the file or its archive. */
  public ReadOptions forFile(FileId file) {
    return Objects.requireNonNullElse(
        rules.find(
            glob ->
                glob.matches(file.relativePath(), PathText.name(file.path()))
                    || (file.member() != null
                        && glob.matches(file.within(file.relativePath()), file.name()))),
        this);
  }

  /** These options of a file, with those of the rules that match the sheet. Text has no sheet. */
  public ReadOptions forSheet(@Nullable String name) {
    return name == null
        ? this
        : Objects.requireNonNullElse(sheetRules.find(glob -> glob.matches(name, name)), this);
  }

  /** The glob of a rule for this file and no other; null if the read is of this file alone. */
  public @Nullable String globFor(FileId file) {
    String path = file.within(file.relativePath());
    if (file.member() == null
        && onlyName != null
        && (onlyName.equals(NO_PATH) || onlyName.equals(path))) {
      return null;
    }
    return (files.listing().recursive() && !path.contains("/") ? "/" : "") + NameGlob.literal(path);
  }

  public ColumnOptions columns() {
    return headers.columns();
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

  /** These options, and those under each rule for files or sheets. */
  public Stream<ReadOptions> underEachRule() {
    return Stream.concat(
        Stream.of(this),
        Stream.concat(rules.alone().stream(), sheetRules.alone().stream())
            .flatMap(ReadOptions::underEachRule));
  }

  public Observer observer() {
    return operation.observer;
  }

  private static Operation operation(OptionValues given) {
    return switch (given.get(Option.OPERATION)) {
      case "inspect" -> Operation.INSPECT;
      case "listSheets" -> Operation.LIST_SHEETS;
      case "listTables" -> Operation.LIST_TABLES;
      case "preview" -> Operation.PREVIEW;
      case "faults" -> Operation.FAULTS;
      case "history" ->
          throw ReadException.wrongOption(
              "operation=history works only in a DataFrame or a view",
              "Use one, or run rawfiles history");
      default -> Operation.READ;
    };
  }
}
