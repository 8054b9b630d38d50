package io.rawfiles.write;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.OptionValues;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import io.rawfiles.text.TimeText;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The path and the options of one write. */
public record WriteOptions(
    String path,
    String sheetName,
    @Nullable String sheetColumn,
    boolean header,
    ZoneId timeZone,
    Map<String, String> columnFormats,
    boolean dynamicOverwrite,
    @Nullable String template,
    @Nullable String dataAddress,
    @Nullable String password)
    implements Serializable {

  /** Such a name asks for a file of another format, and not for a folder of workbooks. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile(
          "(?is).*\\.(csv|tsv|psv|tab|txt|xl[st][bmx]?|f?ods|html?|xml|jsonl?|parquet|orc|avro|pdf"
              + "|zip|gz|bz2|xz|zst)/*");

  /** The session's settings are the defaults of timeZone and partitionOverwriteMode. */
  public static WriteOptions parse(
      Map<String, String> options, String sessionZone, String sessionOverwriteMode) {
    String path = AnyCase.mapOf(options).get("path");
    if (path == null || path.isEmpty()) {
      throw new WriteException("a workbook", "no path is given", "Pass a path to save()");
    }
    if (!namesOneFile(path) && OTHER_FORMAT.matcher(path).matches()) {
      throw new WriteException(
          path,
          "rawfiles writes only xlsx, and this name promises another format",
          "End it in .xlsx for one workbook, or drop the ending for a folder of them. Spark's own"
              + " writers make CSV, JSON and Parquet");
    }
    try {
      options.forEach(WriteOptions::requireKnown);
      OptionValues given = OptionValues.of(options);
      return new WriteOptions(
          path,
          sheetName(given),
          given.ifSet(Option.SHEET_COLUMN),
          given.get(Option.HEADER),
          given.getOr(Option.TIME_ZONE, TimeText.zone(sessionZone)),
          given.getOr(Option.COLUMN_FORMATS, Map.of()),
          given
              .getOr(Option.PARTITION_OVERWRITE_MODE, sessionOverwriteMode)
              .equalsIgnoreCase("dynamic"),
          given.ifSet(Option.TEMPLATE),
          given.ifSet(Option.DATA_ADDRESS),
          given.ifSet(Option.WORKBOOK_PASSWORD));
    } catch (ReadException wrongOption) {
      throw new WriteException(path, wrongOption.detail());
    }
  }

  /** An option that was ignored, such as a password, would give another file than was asked for. */
  private static void requireKnown(String key, @Nullable String value) {
    List<String> keys = Option.keys(Option.Scope.WRITE);
    boolean hadoopOrSpark =
        key.contains(".") || key.startsWith("__") || key.equalsIgnoreCase("path");
    if (value != null && !hadoopOrSpark && keys.stream().noneMatch(key::equalsIgnoreCase)) {
      throw ReadException.wrongOption(
          "a write has no option " + key, "Its options are " + String.join(", ", keys));
    }
  }

  private static String sheetName(OptionValues given) {
    String name = given.getOr(Option.SHEET_NAME, "Sheet1");
    String legal = SheetNames.legal(name);
    if (!legal.equals(name)) {
      throw given.wrong(Option.SHEET_NAME, "a name that Excel allows, such as " + quote(legal));
    }
    List<Option<String>> places =
        Stream.of(Option.SHEET_NAME, Option.SHEET_COLUMN, Option.DATA_ADDRESS)
            .filter(given::isSet)
            .toList();
    if (places.size() > 1) {
      throw OptionValues.conflict(places.get(0), places.get(1));
    }
    if ("".equals(given.ifSet(Option.WORKBOOK_PASSWORD))) {
      throw ReadException.wrongOption("workbookPassword is empty", "Give a password, or remove it");
    }
    return name;
  }

  public boolean oneFile() {
    return namesOneFile(path);
  }

  /** Whether the path names one workbook and not a folder of them. */
  public static boolean namesOneFile(String path) {
    return path.toLowerCase(Locale.ROOT).matches("(?s).*\\.xls[xm]/*");
  }

  /** Leaves the password out. */
  @Override
  public String toString() {
    return PathText.shown(path);
  }

  /** What the workbook to start from is blamed for, as the error of this write. */
  WriteException refuse(ReadException problem) {
    return new WriteException(path, problem.detail());
  }

  public WriteException refuse(String problem, String advice) {
    return new WriteException(path, problem, advice);
  }
}
