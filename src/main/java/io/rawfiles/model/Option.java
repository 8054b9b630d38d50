package io.rawfiles.model;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every read option and its default. A test holds the options page to this list. */
public enum Option {
  OPERATION("operation", "read"),

  PATH_GLOB_FILTER("pathGlobFilter", null),
  RECURSIVE_FILE_LOOKUP("recursiveFileLookup", "false"),
  MODIFIED_BEFORE("modifiedBefore", null),
  MODIFIED_AFTER("modifiedAfter", null),
  BASE_PATH("basePath", null),
  IGNORE_MISSING_FILES("ignoreMissingFiles", null),
  IGNORE_CORRUPT_FILES("ignoreCorruptFiles", null),
  BAD_FILES_PATH("badFilesPath", null),
  ARCHIVE_PATH_FILTER("archivePathFilter", null),
  FILE_OPTIONS("fileOptions", null),
  PARTITIONING("partitioning", "file"),

  LAYOUT("layout", "auto"),
  HEADER("header", "true"),
  HEADER_ROWS("headerRows", "1"),
  SKIP_ROWS("skipRows", null),
  IGNORE_AFTER_HEADER("ignoreAfterHeader", "0"),
  SKIP_FOOTER("skipFooter", null),
  TOTAL_ROWS("totalRows", "fail"),
  STOP_AT_EMPTY_ROW("stopAtEmptyRow", null),
  CELL_COLUMNS("cellColumns", null),
  TABLE_INDEX("tableIndex", null),
  TABLE_TITLE("tableTitle", null),
  TITLE_COLUMN("titleColumn", null),
  HEADING_COLUMNS("headingColumns", null),
  FILL_DOWN("fillDown", null),
  UNPIVOT("unpivot", null),
  COLUMN_ALIASES("columnAliases", null),
  MERGE_SCHEMA("mergeSchema", "false"),
  COLUMN_MATCH("columnMatch", "name"),
  NORMALIZE_NAMES("normalizeNames", "false"),
  SOURCE_COLUMN("sourceColumn", null),

  MODE("mode", "FAILFAST"),
  RESCUED_DATA_COLUMN("rescuedDataColumn", "_rescued_data"),
  COLUMN_NAME_OF_CORRUPT_RECORD("columnNameOfCorruptRecord", null),
  NULL_VALUE("nullValue", null),
  NULL_VALUES("nullValues", null),
  IGNORE_LEADING_WHITE_SPACE("ignoreLeadingWhiteSpace", "false"),
  IGNORE_TRAILING_WHITE_SPACE("ignoreTrailingWhiteSpace", "false"),
  KEEP_EMPTY_ROWS("keepEmptyRows", "false"),

  INFER_SCHEMA("inferSchema", "false"),
  SCHEMA_HINTS("schemaHints", null),
  TRUE_VALUES("trueValues", null),
  FALSE_VALUES("falseValues", null),
  FIRST_YEAR("firstYear", null),
  DATE_FORMAT("dateFormat", null),
  TIMESTAMP_FORMAT("timestampFormat", null),
  TIME_ZONE("timeZone", null),
  LOCALE("locale", null),

  SEP("sep", null),
  DELIMITER("delimiter", null),
  QUOTE("quote", "\""),
  ESCAPE("escape", null),
  UNESCAPED_QUOTE_HANDLING("unescapedQuoteHandling", "RAISE_ERROR"),
  LINE_SEP("lineSep", null),
  UNEVEN_ROWS("unevenRows", "fail"),
  COMMENT("comment", null),
  ENCODING("encoding", null),
  CHARSET("charset", null),

  SHEET_NAME("sheetName", null),
  SHEET_NAME_IS_REGEX("sheetNameIsRegex", "false"),
  DATA_ADDRESS("dataAddress", null),
  CELL_VALUES("cellValues", "exact"),
  SKIP_HIDDEN_ROWS("skipHiddenRows", "false"),
  FILL_MERGED_CELLS("fillMergedCells", "false"),
  USE_NULL_FOR_ERROR_CELLS("useNullForErrorCells", "false"),
  MISSING_FORMULA_RESULTS("missingFormulaResults", "fail"),
  WORKBOOK_PASSWORD("workbookPassword", null),

  MAX_FILES_PER_TRIGGER("maxFilesPerTrigger", "1000"),
  MAX_BYTES_PER_TRIGGER("maxBytesPerTrigger", null),
  ON_FILE_CHANGE("onFileChange", "fail"),
  ON_DUPLICATE_FILE("onDuplicateFile", "load"),
  MIN_FILE_AGE("minFileAge", "0s"),
  SCHEMA_LOCATION("schemaLocation", null),

  MAX_ROW_BYTES("maxRowBytes", "64m"),
  MAX_COLUMNS("maxColumns", "20480"),
  MAX_INFLATED_BYTES("maxInflatedBytes", "16g");

  private static final Set<Option> FOR_WHOLE_READ =
      EnumSet.of(
          OPERATION,
          PATH_GLOB_FILTER,
          RECURSIVE_FILE_LOOKUP,
          MODIFIED_BEFORE,
          MODIFIED_AFTER,
          BASE_PATH,
          FILE_OPTIONS,
          BAD_FILES_PATH,
          PARTITIONING,
          MERGE_SCHEMA,
          NORMALIZE_NAMES,
          SOURCE_COLUMN,
          RESCUED_DATA_COLUMN,
          COLUMN_NAME_OF_CORRUPT_RECORD,
          INFER_SCHEMA,
          SCHEMA_HINTS,
          IGNORE_MISSING_FILES,
          IGNORE_CORRUPT_FILES,
          MAX_FILES_PER_TRIGGER,
          MAX_BYTES_PER_TRIGGER,
          ON_FILE_CHANGE,
          ON_DUPLICATE_FILE,
          MIN_FILE_AGE,
          SCHEMA_LOCATION);

  private final String key;
  private final @Nullable String defaultValue;

  Option(String key, @Nullable String defaultValue) {
    this.key = key;
    this.defaultValue = defaultValue;
  }

  public String key() {
    return key;
  }

  /** Whether it says how one file is read, so that a rule of {@code fileOptions} may set it. */
  public boolean isPerFile() {
    return !FOR_WHOLE_READ.contains(this);
  }

  /** Null if the option is unset by default, or takes its default from the session. */
  public @Nullable String defaultValue() {
    return defaultValue;
  }
}
