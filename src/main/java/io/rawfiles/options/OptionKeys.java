package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Refuses keys that the user expects to change the result but that would be ignored. */
final class OptionKeys {
  /** Set by Spark itself, always on here, or only another reader's tuning or way of writing. */
  private static final List<String> HARMLESS =
      List.of(
          "path",
          "paths",
          "multiLine",
          "maxRowsInMemory",
          "maxByteArraySize",
          "tempFileThreshold",
          "maxCharsPerColumn",
          "excerptSize",
          "samplingRatio",
          "inputBufferSize",
          "maxCachedFiles",
          "discardCachedInputRatio",
          "sourceArchiveDir",
          "escapeQuotes",
          "quoteAll",
          "extension",
          "compression",
          "codec");

  /** Other readers' names for an option, and the value that asks for what rawfiles does anyway. */
  private record Foreign(List<String> foldedKeys, @Nullable String harmlessValue, String fix) {
    Foreign(String keys, @Nullable String harmlessValue, String fix) {
      this(List.of(folded(keys).split(",")), harmlessValue, fix);
    }
  }

  private static final String LOCALE = "Set locale, such as de-DE for 1.234,5 or en-US for 1,234.5";
  private static final String LENIENT = "Set mode=PERMISSIVE or mode=DROPMALFORMED";

  private static final List<Foreign> FOREIGN =
      List.of(
          new Foreign("preferDate", "true", "Remove it, and cast the dates to timestamps"),
          new Foreign("timeFormat", null, "Remove it: times of day are read as strings"),
          new Foreign(
              "enableDateTimeParsingFallback", "false", "Set dateFormat or timestampFormat"),
          new Foreign("columnPruning", "false", "Leave the columns to ignore out of the schema"),
          new Foreign("singleVariantColumn", null, "Use to_variant_object after the read"),
          new Foreign("ignoredPathSegmentRegex", null, "Set pathGlobFilter, or load a glob"),
          new Foreign("ignoreInvalidPartitionPaths", "false", "Load a glob, with basePath"),
          new Foreign("enforceSchema", "false", "Set columnMatch=position"),
          new Foreign("emptyValue", "", "Replace empty strings after the read"),
          new Foreign("nanValue", "NaN", "Set nullValue, or read the column as a string"),
          new Foreign("positiveInf", "Inf", "Read the column as a string"),
          new Foreign("negativeInf", "-Inf", "Read the column as a string"),
          new Foreign("charToEscapeQuoteEscaping", null, "Set escape, which escapes itself"),
          new Foreign(
              "badRecordsPath", null, "Set mode=PERMISSIVE for rows, or badFilesPath for files"),
          new Foreign("timestampNTZFormat", null, "Set timestampFormat"),
          new Foreign("treatEmptyValuesAsNulls", "true", "Replace nulls after the read"),
          new Foreign("setErrorCellsToFallbackValues", "false", "Set useNullForErrorCells=true"),
          new Foreign("usePlainNumberFormat", "true", "Set cellValues=displayed"),
          new Foreign("addColorColumns", "false", "Add a column with from: fill to columns"),
          new Foreign("evaluateFormulae", "false", "Remove it: stored results are read"),
          new Foreign("keepUndefinedRows", "false", "Set keepEmptyRows=true"),
          new Foreign(
              "columnNameOfRowNumber, row_index_name, row_count_name",
              null,
              "Select _metadata.row_number"),
          new Foreign("fileExtension", null, "Set pathGlobFilter"),
          new Foreign("useHeader, has_header", "true", "Set header"),
          new Foreign("separator, delim", null, "Set sep"),
          new Foreign("sheet", null, "Set sheetName"),
          new Foreign("sheetIndex, sheet_id", null, "Set dataAddress, such as dataAddress=0!A1"),
          new Foreign("range, table_name", null, "Set dataAddress"),
          new Foreign("password", null, "Set workbookPassword"),
          new Foreign("recursive", "false", "Set recursiveFileLookup"),
          new Foreign("allowOverwrites", null, "Set onFileChange to reread or ignore"),
          new Foreign("includeExistingFiles", "true", "Set modifiedAfter"),
          new Foreign(
              "inferColumnTypes, try_parse_dates, detectDates", "false", "Set inferSchema=true"),
          new Foreign("schemaEvolutionMode", "failOnNewColumns", "Set mergeSchema or mode"),
          new Foreign("readerCaseSensitive", "false", "Remove it: names match in any case"),
          new Foreign("partitionColumns", null, "Remove it: key=value folders become columns"),
          new Foreign("startColumn, endColumn", null, "Set dataAddress"),
          new Foreign("latestFirst", "false", "Remove it: files are read in order"),
          new Foreign("fileNameOnly", "false", "Remove it: a file is known by its whole path"),
          new Foreign("maxFileAge", null, "Set modifiedAfter"),
          new Foreign("cleanSource", "off", "Move or delete ingested files in a separate step"),
          // Those of pandas, polars and R.
          new Foreign("decimal, dec, decimal_mark", ".", LOCALE),
          new Foreign("decimal_comma", "false", LOCALE),
          new Foreign("thousands, grouping_mark", "", LOCALE),
          new Foreign("na_values, na, na.strings", "", "Set nullValues to a JSON array"),
          new Foreign("keep_default_na", "false", "Set nullValues: no text is null by default"),
          new Foreign("na_filter", "true", "Replace nulls after the read"),
          new Foreign("missing_utf8_is_empty_string", "false", "Replace nulls after the read"),
          new Foreign(
              "usecols, col_select, select, drop, cols",
              null,
              "Use select() after the read, or list the columns in a schema"),
          new Foreign("nrows, n_max, rows", null, "Use limit() after the read, or set dataAddress"),
          new Foreign("skip, skip_lines, skipFirstRows", "0", "Set skipRows"),
          new Foreign("startRow, header_row", null, "Set skipRows to the rows above the header"),
          new Foreign("skip_rows_after_header", "0", "Set ignoreAfterHeader"),
          new Foreign(
              "names, new_columns, col_names, with_column_names",
              "true",
              "Give a schema, with header=false or columnMatch=position; or set columnAliases"),
          new Foreign(
              "dtype, dtypes, schema, schema_overrides, col_types, colClasses, converters",
              null,
              "Pass the types to schema(), or set schemaHints for some columns"),
          new Foreign("index_col, row.names", "false", "Remove it: a table has no index"),
          new Foreign("check.names", "false", "Set normalizeNames=true"),
          new Foreign("parse_dates", "false", "Set inferSchema=true or schemaHints"),
          new Foreign("dayfirst, date_parser", "false", "Set dateFormat, such as d/M/yyyy"),
          new Foreign("quotechar", "\"", "Set quote"),
          new Foreign("quoting", "0", "Set quote to nothing if quotes are text"),
          new Foreign("escapechar, escape_backslash, allowEscapes", "false", "Set escape"),
          new Foreign("doublequote, escape_double", "true", "Set escape"),
          new Foreign("lineterminator, eol_char", null, "Set lineSep"),
          new Foreign("comment_prefix, comment_char", "", "Set comment"),
          new Foreign("delim_whitespace, dialect", "false", "Set sep"),
          new Foreign("colspecs, widths", null, "Set fixedWidth"),
          new Foreign("fileEncoding", "", "Set encoding"),
          new Foreign("encoding_errors", "strict", "Set encoding to that of the file"),
          new Foreign(
              "skipinitialspace, strip.white, trim_ws",
              "false",
              "Set ignoreLeadingWhiteSpace and ignoreTrailingWhiteSpace"),
          new Foreign(
              "skip_blank_lines, blank.lines.skip, skip_empty_rows, drop_empty_rows",
              "true",
              "Set keepEmptyRows=true"),
          new Foreign("on_bad_lines", "error", LENIENT),
          new Foreign("error_bad_lines", "true", LENIENT),
          new Foreign("ignore_errors, truncate_ragged_lines", "false", LENIENT),
          new Foreign("fill", "false", "Set unevenRows=pad"),
          new Foreign("include_file_paths", null, "Set sourceColumn"),
          new Foreign(
              "storage_options, read_options", null, "Give each of them as an option of its own"));

  private OptionKeys() {}

  /** Returns the keys that mean nothing here and resemble nothing that does. */
  static List<String> check(Map<String, String> options) {
    List<String> unknown = new ArrayList<>();
    options.forEach(
        (key, value) -> {
          String bare = key.replaceFirst("(?i)^cloudFiles\\.", "");
          if (accepted().anyMatch(bare::equalsIgnoreCase)) {
            if (!bare.equals(key)) {
              throw ReadException.wrongOption(key + " is Auto Loader's name", "Set " + bare);
            }
            return;
          }
          String name = folded(bare);
          Foreign foreign =
              FOREIGN.stream()
                  .filter(row -> row.foldedKeys().contains(name))
                  .findFirst()
                  .orElse(null);
          boolean forHadoop = bare.equals(key) && key.contains(".");
          if (foreign == null && !forHadoop) {
            refuseNearMiss(key);
            unknown.add(key);
          } else if (foreign != null
              && value != null
              && !value.equalsIgnoreCase(foreign.harmlessValue())) {
            throw ReadException.wrongOption("rawfiles has no option " + key, foreign.fix());
          }
        });
    return unknown;
  }

  private static Stream<String> accepted() {
    return Stream.concat(Option.keys(Option.Scope.READ).stream(), HARMLESS.stream());
  }

  private static void refuseNearMiss(String key) {
    String nearest =
        accepted()
            .min(
                Comparator.comparingInt((String known) -> distance(key, known))
                    .thenComparingInt(String::length))
            .orElseThrow();
    if (distance(key, nearest) <= (nearest.length() <= 5 ? 1 : 2)) {
      throw ReadException.wrongOption("there is no option " + key, "The nearest is " + nearest);
    }
  }

  /** Readers write na_values, na.values or naValues. */
  private static String folded(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[-_. ]", "");
  }

  private static int distance(String typed, String known) {
    String from = folded(typed);
    String to = known.toLowerCase(Locale.ROOT);
    int edits = LevenshteinDistance.getDefaultInstance().apply(from, to);
    // Two letters that are swapped count as one slip.
    return edits == 2
            && Arrays.equals(from.chars().sorted().toArray(), to.chars().sorted().toArray())
        ? 1
        : edits;
  }
}
