package io.rawfiles.read;

import static io.rawfiles.read.OptionValues.conflict;
import static io.rawfiles.read.OptionValues.require;

import io.rawfiles.csv.CsvOptions;
import io.rawfiles.excel.DataAddress;
import io.rawfiles.excel.WorkbookOptions;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.ReadOptions.Mode;
import io.rawfiles.read.ReadOptions.Operation;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.lang3.LocaleUtils;
import org.jspecify.annotations.Nullable;

/** Builds {@link ReadOptions}, checking each value and the values against each other. */
final class OptionParser {
  private static final int LARGEST_ROW = 1 << 30;

  private final OptionValues given;
  private final ReadOptions.SessionDefaults session;

  OptionParser(OptionValues given, ReadOptions.SessionDefaults session) {
    this.given = given;
    this.session = session;
  }

  ReadOptions parse(List<String> unknownKeys) {
    ReadOptions.Formats formats = formats();
    ReadOptions.Headers headers = headers();
    ReadOptions.Values values = values();
    Limits limits =
        new Limits(
            (int) given.bytes(Option.MAX_ROW_BYTES, LARGEST_ROW),
            given.count(Option.MAX_COLUMNS, 1),
            given.bytes(Option.MAX_INFLATED_BYTES, Long.MAX_VALUE));
    String sourceColumn = columnName(Option.SOURCE_COLUMN);
    if (sourceColumn != null && sourceColumn.equalsIgnoreCase(values.rescuedColumn())) {
      throw conflict("sourceColumn", "rescuedDataColumn");
    }
    return new ReadOptions(
        operation(),
        files(formats.timeZone()),
        headers,
        values,
        formats,
        csv(headers, values, limits),
        workbook(formats, limits),
        streaming(),
        sourceColumn,
        unknownKeys);
  }

  private Operation operation() {
    // readSheet is what Databricks' Excel reader calls a read.
    return switch (given.choice(Option.OPERATION, "read", "readSheet", "inspect", "listSheets")) {
      case "inspect" -> Operation.INSPECT;
      case "listSheets" -> Operation.LIST_SHEETS;
      default -> Operation.READ;
    };
  }

  private ReadOptions.Files files(ZoneId zone) {
    return new ReadOptions.Files(
        given.text(Option.PATH_GLOB_FILTER),
        given.flag(Option.RECURSIVE_FILE_LOOKUP),
        instant(Option.MODIFIED_AFTER, zone, Long.MIN_VALUE),
        instant(Option.MODIFIED_BEFORE, zone, Long.MAX_VALUE),
        given.text(Option.BASE_PATH),
        given.flag(Option.IGNORE_MISSING_FILES, session.ignoreMissingFiles()),
        given.flag(Option.IGNORE_CORRUPT_FILES, session.ignoreCorruptFiles()),
        given.choice(Option.PARTITIONING, "file", "size").equals("size"));
  }

  private long instant(Option option, ZoneId zone, long whenUnset) {
    Long millis =
        given.optional(
            option,
            "a time such as 2024-01-31T13:00:00",
            text -> TimeText.toInstant(TimeText.ISO.parse(text), zone).toEpochMilli());
    return millis == null ? whenUnset : millis;
  }

  private ReadOptions.Headers headers() {
    boolean header = given.flag(Option.HEADER);
    if ("0".equals(given.text(Option.HEADER_ROWS))) {
      throw ReadException.invalid("option headerRows cannot be '0'", "Set header=false instead");
    }
    int rows = given.count(Option.HEADER_ROWS, 1);
    if (!header && given.isSet(Option.HEADER_ROWS)) {
      throw conflict("header=false", "headerRows");
    }
    return new ReadOptions.Headers(
        header ? rows : 0,
        given.isSet(Option.SKIP_ROWS) || given.isSet(Option.HEADER_ROWS),
        given.isSet(Option.SKIP_ROWS) ? given.count(Option.SKIP_ROWS, 0) : 0,
        given.count(Option.SKIP_FOOTER, 0),
        given.flag(Option.MERGE_SCHEMA),
        given.choice(Option.COLUMN_MATCH, "name", "position").equals("position") || !header,
        given.flag(Option.NORMALIZE_NAMES));
  }

  private ReadOptions.Values values() {
    Mode mode = Mode.valueOf(given.choice(Option.MODE, "FAILFAST", "PERMISSIVE", "DROPMALFORMED"));
    if (given.isSet(Option.RESCUED_DATA_COLUMN)) {
      if (given.isSet(Option.MODE) && mode != Mode.PERMISSIVE) {
        throw conflict("mode=" + mode, "rescuedDataColumn");
      }
      mode = Mode.PERMISSIVE;
    }
    return new ReadOptions.Values(
        mode,
        mode == Mode.PERMISSIVE ? columnName(Option.RESCUED_DATA_COLUMN) : null,
        given.text(Option.NULL_VALUE),
        given.flag(Option.IGNORE_LEADING_WHITE_SPACE),
        given.flag(Option.IGNORE_TRAILING_WHITE_SPACE),
        given.flag(Option.KEEP_EMPTY_ROWS));
  }

  private @Nullable String columnName(Option option) {
    return given.optional(
        option,
        "a column name",
        text -> {
          require(!text.isBlank());
          return text;
        });
  }

  private ReadOptions.Formats formats() {
    ZoneId zone =
        given.optional(
            Option.TIME_ZONE,
            "a zone such as UTC, +09:00 or Europe/Berlin",
            text -> ZoneId.of(text, ZoneId.SHORT_IDS));
    Locale locale =
        given.optional(
            Option.LOCALE,
            "a language tag such as en-US or de-DE",
            text -> {
              Locale parsed = Locale.forLanguageTag(text.replace('_', '-'));
              require(!parsed.getLanguage().isEmpty());
              require(LocaleUtils.isAvailableLocale(new Locale(parsed.getLanguage())));
              return parsed;
            });
    return new ReadOptions.Formats(
        timePattern(Option.DATE_FORMAT),
        timePattern(Option.TIMESTAMP_FORMAT),
        Objects.requireNonNullElse(zone, session.timeZone()),
        locale);
  }

  private @Nullable String timePattern(Option option) {
    return given.optional(
        option,
        "a pattern such as dd.MM.yyyy or dd.MM.yyyy HH:mm:ss",
        text -> {
          TimeText.formatter(text, Locale.US);
          return text;
        });
  }

  private CsvOptions csv(ReadOptions.Headers headers, ReadOptions.Values values, Limits limits) {
    int quote = character(Option.QUOTE);
    String separator =
        given.optional(
            given.either(Option.SEP, Option.DELIMITER),
            "one or more characters with no quote or line break, or \\t for a tab",
            text -> {
              String unescaped = unescape(text);
              require(!unescaped.isEmpty());
              require(unescaped.chars().noneMatch(c -> c == '\n' || c == '\r' || c == quote));
              return unescaped;
            });
    String encoding =
        given.optional(
            given.either(Option.ENCODING, Option.CHARSET),
            "a charset that Java knows, such as UTF-8, windows-1252 or MS949",
            // Java's CP949 is IBM's; everyone else means Microsoft's, which has all of Hangul.
            text -> Charset.forName(text.equalsIgnoreCase("CP949") ? "MS949" : text).name());
    return new CsvOptions(
        separator,
        quote,
        character(Option.ESCAPE),
        character(Option.COMMENT),
        encoding,
        headers.rows() > 0,
        headers.skipRows(),
        values.trimLeading(),
        limits);
  }

  /** As in Spark, a separator may be written with Java's escapes. */
  private static String unescape(String text) {
    if (text.matches("\\\\u\\p{XDigit}{4}")) {
      return Character.toString(Integer.parseInt(text.substring(2), 16));
    }
    return text.equals("\\") ? text : text.translateEscapes();
  }

  private int character(Option option) {
    Integer value =
        given.optional(
            option,
            "one ASCII character, or to nothing to turn it off",
            text -> {
              if (text.isEmpty() || text.equals("\0")) {
                return CsvOptions.NONE;
              }
              require(text.length() == 1 && text.charAt(0) < 0x80 && !text.isBlank());
              return (int) text.charAt(0);
            });
    return value == null ? CsvOptions.NONE : value;
  }

  private WorkbookOptions workbook(ReadOptions.Formats formats, Limits limits) {
    WorkbookOptions.Sheets sheets =
        new WorkbookOptions.Sheets(
            given.text(Option.SHEET_NAME),
            given.text(Option.DATA_ADDRESS),
            given.flag(Option.SHEET_NAME_IS_REGEX));
    DataAddress.check(sheets);
    WorkbookOptions.Cells cells =
        new WorkbookOptions.Cells(
            given.choice(Option.CELL_VALUES, "exact", "displayed").equals("displayed"),
            Objects.requireNonNullElse(formats.locale(), Locale.US),
            given.flag(Option.USE_NULL_FOR_ERROR_CELLS),
            given.flag(Option.FILL_MERGED_CELLS));
    return new WorkbookOptions(sheets, cells, given.text(Option.WORKBOOK_PASSWORD), limits);
  }

  private ReadOptions.Streaming streaming() {
    return new ReadOptions.Streaming(
        given.count(Option.MAX_FILES_PER_TRIGGER, 1),
        given.isSet(Option.MAX_BYTES_PER_TRIGGER)
            ? given.bytes(Option.MAX_BYTES_PER_TRIGGER, Long.MAX_VALUE)
            : Long.MAX_VALUE,
        given.choice(Option.ON_FILE_CHANGE, "fail", "reread", "ignore"),
        given.duration(Option.MIN_FILE_AGE),
        given.text(Option.SCHEMA_LOCATION));
  }
}
