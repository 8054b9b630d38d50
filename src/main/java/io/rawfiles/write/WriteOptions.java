package io.rawfiles.write;

import static io.rawfiles.model.ReadException.quote;

import com.fasterxml.jackson.core.type.TypeReference;
import io.rawfiles.text.Json;
import io.rawfiles.text.TimeText;
import java.io.IOException;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The path and the options of one write. */
public record WriteOptions(
    String path,
    String sheetName,
    @Nullable String sheetColumn,
    boolean header,
    ZoneId timeZone,
    Map<String, String> columnFormats,
    boolean dynamicOverwrite)
    implements Serializable {

  /** A test holds the manual to this list. */
  static final List<String> KEYS =
      List.of(
          "sheetName",
          "sheetColumn",
          "header",
          "timeZone",
          "columnFormats",
          "partitionOverwriteMode");

  /** Excel repairs a workbook whose format leaves a quote or a bracket open. */
  private static final Pattern FORMAT =
      Pattern.compile("(?=\\P{Cc}{1,255}\\z)(?:\"[^\"]*\"|\\[[^\\]]+]|[\\\\_*].|[^\"\\[\\\\_*])+");

  /** Such a name asks for a file of another format, and not for a folder of workbooks. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile(
          "(?is).*\\.(csv|tsv|psv|tab|txt|xl[st][bmx]?|f?ods|html?|xml|jsonl?|parquet|orc|avro|pdf"
              + "|zip|gz|bz2|xz|zst)/*");

  /** The session's settings are the defaults of timeZone and partitionOverwriteMode. */
  public static WriteOptions parse(
      Map<String, String> options, String sessionZone, String sessionOverwriteMode) {
    Given given = new Given(options);
    if (!namesOneFile(given.path) && OTHER_FORMAT.matcher(given.path).matches()) {
      throw new WriteException(
          given.path,
          "rawfiles writes only xlsx, and this name promises another format",
          "End it in .xlsx for one workbook, or drop the ending for a folder of them. Spark's own"
              + " writers make CSV, JSON and Parquet");
    }
    String sheetName = given.text("sheetName", "Sheet1");
    if (!SheetNames.legal(sheetName).equals(sheetName)) {
      throw given.wrong(
          "sheetName", "a name that Excel allows, such as " + quote(SheetNames.legal(sheetName)));
    }
    String sheetColumn = given.values.get("sheetColumn");
    if (sheetColumn != null && given.values.containsKey("sheetName")) {
      throw new WriteException(
          given.path,
          "options sheetName and sheetColumn contradict each other",
          "Remove one of them");
    }
    return new WriteOptions(
        given.path,
        sheetName,
        sheetColumn,
        given.isFirst("header", "true", "true", "false"),
        given.zone("timeZone", sessionZone),
        given.formats("columnFormats"),
        given.isFirst("partitionOverwriteMode", sessionOverwriteMode, "dynamic", "static"));
  }

  public boolean oneFile() {
    return namesOneFile(path);
  }

  /** Whether the path names one workbook and not a folder of them. */
  public static boolean namesOneFile(String path) {
    return path.toLowerCase(Locale.ROOT).matches("(?s).*\\.xlsx/*");
  }

  public WriteException refuse(String problem, String advice) {
    return new WriteException(path, problem, advice);
  }

  private static final class Given {
    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final String path;

    Given(Map<String, String> options) {
      values.putAll(options);
      values.values().removeIf(value -> value == null);
      path = text("path", "");
      if (path.isEmpty()) {
        throw new WriteException("a workbook", "no path is given", "Pass a path to save()");
      }
      values.remove("path");
      // An option that was ignored, such as a password, would give another file than was asked for.
      for (String key : values.keySet()) {
        boolean hadoopOrSpark = key.contains(".") || key.startsWith("__");
        if (!hadoopOrSpark && KEYS.stream().noneMatch(key::equalsIgnoreCase)) {
          throw new WriteException(
              path, "a write has no option " + key, "Its options are " + String.join(", ", KEYS));
        }
      }
    }

    String text(String key, String whenUnset) {
      return values.getOrDefault(key, whenUnset);
    }

    boolean isFirst(String key, String whenUnset, String first, String second) {
      String choice = text(key, whenUnset).strip();
      if (!choice.equalsIgnoreCase(first) && !choice.equalsIgnoreCase(second)) {
        throw wrong(key, first + " or " + second);
      }
      return choice.equalsIgnoreCase(first);
    }

    ZoneId zone(String key, String whenUnset) {
      try {
        return TimeText.zone(text(key, whenUnset));
      } catch (DateTimeException e) {
        throw wrong(key, "a zone such as UTC, Asia/Seoul or +09:00");
      }
    }

    Map<String, String> formats(String key) {
      String expected = "JSON from columns to Excel number formats, such as {\"share\":\"0.0%\"}";
      if (!values.containsKey(key)) {
        return Map.of();
      }
      try {
        Map<String, String> formats =
            Json.MAPPER.readValue(values.get(key), new TypeReference<Map<String, String>>() {});
        if (formats == null
            || !formats.values().stream()
                .allMatch(format -> format != null && FORMAT.matcher(format).matches())) {
          throw wrong(key, expected);
        }
        return formats;
      } catch (IOException e) {
        throw wrong(key, expected);
      }
    }

    WriteException wrong(String key, String expected) {
      return new WriteException(
          path, "option " + key + " cannot be " + quote(text(key, "")), "Set it to " + expected);
    }
  }
}
