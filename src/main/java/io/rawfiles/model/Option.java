package io.rawfiles.model;

import static io.rawfiles.text.Syntax.ASCII_CHARACTER;
import static io.rawfiles.text.Syntax.COLUMN_NAME;
import static io.rawfiles.text.Syntax.FLAG;
import static io.rawfiles.text.Syntax.MOMENT;
import static io.rawfiles.text.Syntax.TEXT;
import static io.rawfiles.text.Syntax.TIME_PATTERN;
import static io.rawfiles.text.Syntax.atLeast;
import static io.rawfiles.text.Syntax.bytes;
import static io.rawfiles.text.Syntax.choice;
import static io.rawfiles.text.Syntax.json;
import static io.rawfiles.text.Syntax.words;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every option of a read or a write: its keys, its syntax, its default and its scope. Tests hold
 * the manual to these declarations.
 *
 * @param <T> the type of its value
 */
public final class Option<T> implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final List<Option<?>> ALL = new ArrayList<>();

  /** Databricks' Excel reader calls a read {@code readSheet}. */
  public static final Option<String> OPERATION =
      read(
          "operation",
          choice(
              "read",
              "readSheet",
              "inspect",
              "listSheets",
              "listTables",
              "preview",
              "faults",
              "history"),
          "read");

  public static final Option<String> SPEC = read("spec", TEXT, null);

  // Files
  public static final Option<String> PATH_GLOB_FILTER = read("pathGlobFilter", TEXT, null);
  public static final Option<Boolean> RECURSIVE_FILE_LOOKUP =
      read("recursiveFileLookup", FLAG, "false");
  public static final Option<TemporalAccessor> MODIFIED_BEFORE =
      read("modifiedBefore", MOMENT, null);
  public static final Option<TemporalAccessor> MODIFIED_AFTER = read("modifiedAfter", MOMENT, null);
  public static final Option<String> BASE_PATH = read("basePath", TEXT, null);
  public static final Option<Boolean> IGNORE_MISSING_FILES = read("ignoreMissingFiles", FLAG, null);
  public static final Option<Boolean> IGNORE_CORRUPT_FILES = read("ignoreCorruptFiles", FLAG, null);
  public static final Option<String> BAD_FILES_PATH = read("badFilesPath", TEXT, null);
  public static final Option<String> ARCHIVE_PATH_FILTER = file("archivePathFilter", TEXT, null);
  public static final Option<String> FILE_OPTIONS = read("fileOptions", TEXT, null);
  public static final Option<String> SHEET_OPTIONS = file("sheetOptions", TEXT, null);
  public static final Option<String> PARTITIONING =
      read("partitioning", choice("file", "size"), "file");

  // Header and columns
  public static final Option<String> LAYOUT =
      sheet("layout", choice("auto", "plain", "form"), "auto");
  public static final Option<Boolean> HEADER = sheetOrWrite("header", FLAG, "true");
  public static final Option<Integer> HEADER_ROWS = sheet("headerRows", atLeast(1), "1");
  public static final Option<Integer> SKIP_ROWS = sheet("skipRows", atLeast(0), null);
  public static final Option<Integer> IGNORE_AFTER_HEADER =
      sheet("ignoreAfterHeader", atLeast(0), "0");
  public static final Option<Integer> SKIP_FOOTER = sheet("skipFooter", atLeast(0), null);
  public static final Option<String> TOTAL_ROWS =
      sheet("totalRows", choice("fail", "drop", "keep", "check"), "fail");
  public static final Option<Boolean> STOP_AT_EMPTY_ROW = sheet("stopAtEmptyRow", FLAG, null);
  public static final Option<JsonNode> COLUMNS =
      sheet("columns", json("{\"qty\":{\"type\":\"INT\",\"names\":[\"quantity\"]}}"), null);
  public static final Option<String> OTHER_COLUMNS =
      sheet("otherColumns", choice("fail", "ignore", "add"), "fail");
  public static final Option<JsonNode> COLUMN_ALIASES =
      sheet("columnAliases", json("{\"qty\":[\"quantity\",\"amount\"]}"), null);
  public static final Option<Boolean> MERGE_SCHEMA = read("mergeSchema", FLAG, "false");
  public static final Option<String> COLUMN_MATCH =
      sheet("columnMatch", choice("name", "position"), "name");
  public static final Option<Boolean> NORMALIZE_NAMES = read("normalizeNames", FLAG, "false");
  public static final Option<String> SOURCE_COLUMN = read("sourceColumn", COLUMN_NAME, null);

  // Reports
  public static final Option<Integer> TABLE_INDEX = sheet("tableIndex", Syntax.INDEX_OR_STAR, null);
  public static final Option<String> TABLE_TITLE =
      sheet("tableTitle", Syntax.notBlank("a part of the title"), null);
  public static final Option<String> TITLE_COLUMN = sheet("titleColumn", COLUMN_NAME, null);
  public static final Option<List<String>> HEADING_COLUMNS =
      sheet("headingColumns", words("column names", "[\"area\",\"kind\"]"), null);
  public static final Option<List<String>> FILL_DOWN =
      sheet("fillDown", words("column names", "[\"region\"]"), null);
  public static final Option<JsonNode> DROP_ROWS =
      sheet("dropRows", json("{\"item\":\"Gross profit|Net .*\"}"), null);
  public static final Option<JsonNode> UNPIVOT =
      sheet(
          "unpivot", json("{\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}"), null);
  public static final Option<JsonNode> CELL_COLUMNS =
      sheet(
          "cellColumns", json("{\"account\":\"B2\",\"invoice\":{\"label\":\"Invoice no\"}}"), null);

  // Values and faults
  public static final Option<String> MODE =
      sheet("mode", choice("FAILFAST", "PERMISSIVE", "DROPMALFORMED"), "FAILFAST");
  public static final Option<String> RESCUED_DATA_COLUMN =
      read("rescuedDataColumn", COLUMN_NAME, "_rescued_data");
  public static final Option<String> COLUMN_NAME_OF_CORRUPT_RECORD =
      read("columnNameOfCorruptRecord", COLUMN_NAME, null);
  public static final Option<String> NULL_VALUE = sheet("nullValue", TEXT, null);
  public static final Option<List<String>> NULL_VALUES = sheet("nullValues", Syntax.TEXTS, null);
  public static final Option<Boolean> IGNORE_LEADING_WHITE_SPACE =
      sheet("ignoreLeadingWhiteSpace", FLAG, "false");
  public static final Option<Boolean> IGNORE_TRAILING_WHITE_SPACE =
      sheet("ignoreTrailingWhiteSpace", FLAG, "false");
  public static final Option<Boolean> KEEP_EMPTY_ROWS = sheet("keepEmptyRows", FLAG, "false");

  // Typed columns
  public static final Option<Boolean> INFER_SCHEMA = read("inferSchema", FLAG, "false");
  public static final Option<String> SCHEMA_HINTS = read("schemaHints", TEXT, null);
  public static final Option<List<String>> TRUE_VALUES =
      sheet("trueValues", words("texts that are not empty", "[\"Y\",\"yes\"]"), null);
  public static final Option<List<String>> FALSE_VALUES =
      sheet("falseValues", words("texts that are not empty", "[\"N\",\"no\"]"), null);
  public static final Option<Integer> FIRST_YEAR = sheet("firstYear", Syntax.YEAR, null);
  public static final Option<String> DATE_FORMAT = sheet("dateFormat", TIME_PATTERN, null);
  public static final Option<String> TIMESTAMP_FORMAT =
      sheet("timestampFormat", TIME_PATTERN, null);
  public static final Option<ZoneId> TIME_ZONE = sheetOrWrite("timeZone", Syntax.ZONE, null);
  public static final Option<Locale> LOCALE = sheet("locale", Syntax.LANGUAGE, null);

  // Delimited text
  public static final Option<String> SEP = file("sep delimiter", Syntax.SEPARATOR, null);
  public static final Option<List<Integer>> FIXED_WIDTH = file("fixedWidth", Syntax.WIDTHS, null);
  public static final Option<String> QUOTE = file("quote", ASCII_CHARACTER, "\"");
  public static final Option<String> ESCAPE = file("escape", ASCII_CHARACTER, null);
  public static final Option<String> UNESCAPED_QUOTE_HANDLING =
      file("unescapedQuoteHandling", choice("RAISE_ERROR", "STOP_AT_CLOSING_QUOTE"), "RAISE_ERROR");
  public static final Option<String> LINE_SEP = file("lineSep", Syntax.LINE_END, null);
  public static final Option<String> UNEVEN_ROWS =
      file("unevenRows", choice("fail", "pad"), "fail");
  public static final Option<String> COMMENT = file("comment", ASCII_CHARACTER, null);
  public static final Option<String> ENCODING = file("encoding charset", Syntax.CHARSET, null);

  // Workbooks
  public static final Option<String> SHEET_NAME = fileOrWrite("sheetName", TEXT, null);
  public static final Option<Boolean> SHEET_NAME_IS_REGEX = file("sheetNameIsRegex", FLAG, "false");
  public static final Option<String> DATA_ADDRESS = fileOrWrite("dataAddress", TEXT, null);
  public static final Option<String> CELL_VALUES =
      file("cellValues", choice("exact", "displayed"), "exact");
  public static final Option<Boolean> SKIP_HIDDEN_ROWS = sheet("skipHiddenRows", FLAG, "false");
  public static final Option<Boolean> FILL_MERGED_CELLS = file("fillMergedCells", FLAG, "false");
  public static final Option<Boolean> USE_NULL_FOR_ERROR_CELLS =
      file("useNullForErrorCells", FLAG, "false");
  public static final Option<String> MISSING_FORMULA_RESULTS =
      file("missingFormulaResults", choice("fail", "null"), "fail");
  public static final Option<String> STRUCK_TEXT =
      file("struckText", choice("fail", "drop", "keep"), "fail");
  public static final Option<String> WORKBOOK_PASSWORD =
      fileOrWrite("workbookPassword", TEXT, null);

  // Streams
  public static final Option<Integer> MAX_FILES_PER_TRIGGER =
      read("maxFilesPerTrigger", atLeast(1), "1000");
  public static final Option<Long> MAX_BYTES_PER_TRIGGER =
      read("maxBytesPerTrigger", bytes(Long.MAX_VALUE), null);
  public static final Option<String> ON_FILE_CHANGE =
      read("onFileChange", choice("fail", "reread", "ignore", "replace"), "fail");
  public static final Option<String> ON_DUPLICATE_FILE =
      read("onDuplicateFile", choice("load", "skip"), "load");
  public static final Option<List<String>> REPLACE_BY = read("replaceBy", Syntax.TEXTS, null);
  public static final Option<String> SEQUENCE_BY = read("sequenceBy", COLUMN_NAME, null);
  public static final Option<Duration> MIN_FILE_AGE = read("minFileAge", Syntax.DURATION, "0s");
  public static final Option<String> SCHEMA_LOCATION = read("schemaLocation", TEXT, null);

  // Limits
  public static final Option<Long> MAX_ROW_BYTES = file("maxRowBytes", bytes(1 << 30), "64m");
  public static final Option<Integer> MAX_COLUMNS = file("maxColumns", atLeast(1), "20480");
  public static final Option<Long> MAX_INFLATED_BYTES =
      file("maxInflatedBytes", bytes(Long.MAX_VALUE), "16g");

  // Writes
  public static final Option<String> TEMPLATE = write("template", TEXT);
  public static final Option<String> SHEET_COLUMN = write("sheetColumn", TEXT);
  public static final Option<Map<String, String>> COLUMN_FORMATS =
      write("columnFormats", Syntax.NUMBER_FORMATS);
  public static final Option<String> PARTITION_OVERWRITE_MODE =
      write("partitionOverwriteMode", choice("dynamic", "static"));

  /** Where an option may be set. */
  public enum Scope {
    READ,
    /** In a rule of {@code fileOptions}, since it says how one file is read. */
    FILE,
    /** In a rule of {@code sheetOptions} too. */
    SHEET,
    WRITE
  }

  private final String key;
  private final transient List<String> keys;
  private final transient Syntax<T> syntax;
  private final transient @Nullable String defaultValue;
  private final transient List<Scope> scopes;

  /** The key may be followed by aliases, with spaces between. */
  private Option(String keys, Syntax<T> syntax, @Nullable String defaultValue, Scope... scopes) {
    this.keys = List.of(keys.split(" "));
    this.key = this.keys.get(0);
    this.syntax = syntax;
    this.defaultValue = defaultValue;
    this.scopes = List.of(scopes);
    ALL.add(this);
  }

  private static <T> Option<T> read(String keys, Syntax<T> syntax, @Nullable String byDefault) {
    return new Option<>(keys, syntax, byDefault, Scope.READ);
  }

  private static <T> Option<T> file(String keys, Syntax<T> syntax, @Nullable String byDefault) {
    return new Option<>(keys, syntax, byDefault, Scope.READ, Scope.FILE);
  }

  private static <T> Option<T> fileOrWrite(
      String keys, Syntax<T> syntax, @Nullable String byDefault) {
    return new Option<>(keys, syntax, byDefault, Scope.READ, Scope.FILE, Scope.WRITE);
  }

  private static <T> Option<T> sheet(String keys, Syntax<T> syntax, @Nullable String byDefault) {
    return new Option<>(keys, syntax, byDefault, Scope.READ, Scope.FILE, Scope.SHEET);
  }

  private static <T> Option<T> sheetOrWrite(
      String keys, Syntax<T> syntax, @Nullable String byDefault) {
    return new Option<>(keys, syntax, byDefault, Scope.values());
  }

  private static <T> Option<T> write(String keys, Syntax<T> syntax) {
    return new Option<>(keys, syntax, null, Scope.WRITE);
  }

  /** The keys and aliases of all options of the scope. */
  public static List<String> keys(Scope scope) {
    return ALL.stream()
        .filter(option -> option.scopes.contains(scope))
        .flatMap(option -> option.keys.stream())
        .toList();
  }

  /** The option that has this key or alias, in any case. */
  public static @Nullable Option<?> named(String key) {
    return ALL.stream()
        .filter(option -> option.keys.stream().anyMatch(key::equalsIgnoreCase))
        .findFirst()
        .orElse(null);
  }

  public String key() {
    return key;
  }

  public List<String> keyAndAliases() {
    return keys;
  }

  public Syntax<T> syntax() {
    return syntax;
  }

  public boolean isPerFile() {
    return scopes.contains(Scope.FILE);
  }

  public boolean isPerSheet() {
    return scopes.contains(Scope.SHEET);
  }

  /** Null if the option is unset by default, or takes its default from the session. */
  public @Nullable String defaultValue() {
    return defaultValue;
  }

  /** Like an enum's constant, an option is sent as its name and stays the only one of it. */
  private @Nullable Object readResolve() {
    return named(key);
  }

  @Override
  public String toString() {
    return key;
  }
}
