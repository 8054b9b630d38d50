package io.rawfiles.read;

import io.rawfiles.model.ReadException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses keys that the user expects to change the result but that would be ignored. */
final class OptionKeys {
  /** Set by Spark itself, always on here, or only tuning for another reader. */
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
          "samplingRatio");

  /** Another reader's option, with the value, if any, that asks for what rawfiles does anyway. */
  private record Foreign(String key, @Nullable String harmlessValue, String fix) {}

  private static final List<Foreign> FOREIGN =
      List.of(
          new Foreign("inferSchema", "false", "Give a schema to get typed columns, or cast them"),
          new Foreign("enforceSchema", "false", "Set columnMatch=position"),
          new Foreign("emptyValue", "", "Replace empty strings after the read"),
          new Foreign("nanValue", "NaN", "Set nullValue, or read the column as a string"),
          new Foreign("positiveInf", "Inf", "Read the column as a string"),
          new Foreign("negativeInf", "-Inf", "Read the column as a string"),
          new Foreign("lineSep", null, "Remove it: LF, CRLF and CR all end a line"),
          new Foreign("charToEscapeQuoteEscaping", null, "Set escape, which escapes itself"),
          new Foreign("unescapedQuoteHandling", "RAISE_ERROR", "Set mode=PERMISSIVE"),
          new Foreign("columnNameOfCorruptRecord", null, "Set rescuedDataColumn"),
          new Foreign("badRecordsPath", null, "Set mode=PERMISSIVE"),
          new Foreign("timestampNTZFormat", null, "Set timestampFormat"),
          new Foreign("treatEmptyValuesAsNulls", "true", "Replace nulls after the read"),
          new Foreign("setErrorCellsToFallbackValues", "false", "Set useNullForErrorCells=true"),
          new Foreign("usePlainNumberFormat", "true", "Set cellValues=displayed"),
          new Foreign("addColorColumns", "false", "Remove it: colours are not read"),
          new Foreign("evaluateFormulae", "false", "Remove it: stored results are read"),
          new Foreign("keepUndefinedRows", "false", "Set keepEmptyRows=true"),
          new Foreign("columnNameOfRowNumber", null, "Select _metadata.row_number"),
          new Foreign(
              "ignoreAfterHeader", "0", "Set headerRows, or filter on _metadata.row_number"),
          new Foreign("fileExtension", null, "Set pathGlobFilter"),
          new Foreign("useHeader", "true", "Set header"),
          new Foreign("separator", null, "Set sep"),
          new Foreign("sheet", null, "Set sheetName"),
          new Foreign("sheetIndex", null, "Set dataAddress, such as dataAddress=0!A1"),
          new Foreign("range", null, "Set dataAddress"),
          new Foreign("password", null, "Set workbookPassword"),
          new Foreign("recursive", "false", "Set recursiveFileLookup"),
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
          if (!key.contains(".") && accepted().noneMatch(key::equalsIgnoreCase)) {
            Optional<Foreign> foreign =
                FOREIGN.stream().filter(other -> other.key().equalsIgnoreCase(key)).findFirst();
            if (foreign.isEmpty()) {
              refuseNearMiss(key);
              unknown.add(key);
            } else if (!value.equalsIgnoreCase(foreign.get().harmlessValue())) {
              throw ReadException.invalid("rawfiles has no option " + key, foreign.get().fix());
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
        Stream.concat(accepted(), Stream.of("inferSchema"))
            .min(Comparator.comparingInt(known -> distance(key, known)))
            .orElseThrow();
    if (distance(key, nearest) <= (nearest.length() <= 5 ? 1 : 2)) {
      throw ReadException.invalid("there is no option " + key, "The nearest is " + nearest);
    }
  }

  /** Edits from one key to the other, a swap of neighbours counting as one. */
  private static int distance(String typed, String known) {
    char[] from = typed.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "").toCharArray();
    char[] to = known.toLowerCase(Locale.ROOT).toCharArray();
    int[][] edits = new int[from.length + 1][to.length + 1];
    for (int i = 0; i <= from.length; i++) {
      for (int j = 0; j <= to.length; j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[from.length][to.length];
  }
}
