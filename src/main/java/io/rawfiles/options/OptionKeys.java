package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

  /** Another reader's option, with the value, if any, that asks for what rawfiles does anyway. */
  private record Foreign(String key, @Nullable String harmlessValue, String fix) {}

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
          new Foreign("addColorColumns", "false", "Remove it: colours are not read"),
          new Foreign("evaluateFormulae", "false", "Remove it: stored results are read"),
          new Foreign("keepUndefinedRows", "false", "Set keepEmptyRows=true"),
          new Foreign("columnNameOfRowNumber", null, "Select _metadata.row_number"),
          new Foreign("fileExtension", null, "Set pathGlobFilter"),
          new Foreign("useHeader", "true", "Set header"),
          new Foreign("separator", null, "Set sep"),
          new Foreign("sheet", null, "Set sheetName"),
          new Foreign("sheetIndex", null, "Set dataAddress, such as dataAddress=0!A1"),
          new Foreign("range", null, "Set dataAddress"),
          new Foreign("password", null, "Set workbookPassword"),
          new Foreign("recursive", "false", "Set recursiveFileLookup"),
          new Foreign("allowOverwrites", null, "Set onFileChange to reread or ignore"),
          new Foreign("includeExistingFiles", "true", "Set modifiedAfter"),
          new Foreign("inferColumnTypes", "false", "Set inferSchema=true"),
          new Foreign("schemaEvolutionMode", "failOnNewColumns", "Set mergeSchema or mode"),
          new Foreign("latestFirst", "false", "Remove it: files are read in order"),
          new Foreign("fileNameOnly", "false", "Remove it: a file is known by its whole path"),
          new Foreign("maxFileAge", null, "Set modifiedAfter"),
          new Foreign("cleanSource", "off", "Move or delete ingested files in a separate step"));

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
          } else if (!bare.equals(key) || !key.contains(".")) {
            Optional<Foreign> foreign =
                FOREIGN.stream().filter(other -> other.key().equalsIgnoreCase(bare)).findFirst();
            if (foreign.isEmpty()) {
              refuseNearMiss(key);
              unknown.add(key);
            } else if (!value.equalsIgnoreCase(foreign.get().harmlessValue())) {
              throw ReadException.wrongOption("rawfiles has no option " + key, foreign.get().fix());
            }
          }
        });
    return unknown;
  }

  private static Stream<String> accepted() {
    return Stream.concat(Arrays.stream(Option.values()).map(Option::key), HARMLESS.stream());
  }

  private static void refuseNearMiss(String key) {
    String nearest =
        accepted().min(Comparator.comparingInt(known -> distance(key, known))).orElseThrow();
    if (distance(key, nearest) <= (nearest.length() <= 5 ? 1 : 2)) {
      throw ReadException.wrongOption("there is no option " + key, "The nearest is " + nearest);
    }
  }

  private static int distance(String typed, String known) {
    String from = typed.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    String to = known.toLowerCase(Locale.ROOT);
    int edits = LevenshteinDistance.getDefaultInstance().apply(from, to);
    // Two letters that are swapped count as one slip.
    return edits == 2
            && Arrays.equals(from.chars().sorted().toArray(), to.chars().sorted().toArray())
        ? 1
        : edits;
  }
}
