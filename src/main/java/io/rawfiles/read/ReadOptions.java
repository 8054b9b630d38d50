package io.rawfiles.read;

import io.rawfiles.csv.CsvOptions;
import io.rawfiles.excel.WorkbookOptions;
import io.rawfiles.model.ReadException;
import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options of one read, checked and typed. Equal options read the same rows from the same files.
 *
 * @param unknownKeys for the caller to log
 */
public record ReadOptions(
    Operation operation,
    Files files,
    Headers headers,
    Values values,
    Formats formats,
    CsvOptions csv,
    WorkbookOptions workbook,
    Streaming streaming,
    @Nullable String sourceColumn,
    List<String> unknownKeys)
    implements Serializable {

  /** What the table holds. */
  public enum Operation {
    READ,
    INSPECT,
    LIST_SHEETS
  }

  /** What becomes of a row with a value that has no place in the table. */
  public enum Mode {
    FAILFAST,
    PERMISSIVE,
    DROPMALFORMED
  }

  /** The defaults that a Spark session supplies. */
  public record SessionDefaults(
      ZoneId timeZone, boolean ignoreMissingFiles, boolean ignoreCorruptFiles) {}

  /** Which files are read, and how they are shared out. Times are exclusive epoch milliseconds. */
  public record Files(
      @Nullable String pathGlobFilter,
      boolean recursive,
      long modifiedAfter,
      long modifiedBefore,
      @Nullable String basePath,
      boolean ignoreMissing,
      boolean ignoreCorrupt,
      boolean partitionBySize)
      implements Serializable {

    boolean skips(ReadException failure) {
      return (ignoreMissing && failure.kind() == ReadException.Kind.MISSING)
          || (ignoreCorrupt && failure.kind() == ReadException.Kind.CORRUPT);
    }
  }

  /**
   * Where a table starts and ends, and how its columns are named.
   *
   * @param rows 0 if there is no header
   * @param placed whether the user said where the header is, so that no title is looked for
   */
  public record Headers(
      int rows,
      boolean placed,
      int skipRows,
      int skipFooter,
      boolean merge,
      boolean byPosition,
      boolean normalizeNames)
      implements Serializable {}

  /**
   * What happens to values and rows on their way into the table.
   *
   * @param rescuedColumn null unless the mode is permissive
   */
  public record Values(
      Mode mode,
      @Nullable String rescuedColumn,
      @Nullable String nullValue,
      boolean trimLeading,
      boolean trimTrailing,
      boolean keepEmptyRows)
      implements Serializable {}

  /** How the text of typed columns is written. */
  public record Formats(
      @Nullable String dateFormat,
      @Nullable String timestampFormat,
      ZoneId timeZone,
      @Nullable Locale locale)
      implements Serializable {}

  /**
   * What a stream takes in each batch, and what it remembers.
   *
   * @param onFileChange fail, reread or ignore
   */
  public record Streaming(
      int maxFilesPerTrigger,
      long maxBytesPerTrigger,
      String onFileChange,
      Duration minFileAge,
      @Nullable String schemaLocation)
      implements Serializable {}

  public static ReadOptions parse(Map<String, String> options, SessionDefaults session) {
    List<String> unknownKeys = OptionKeys.check(options);
    return new OptionParser(new OptionValues(options), session).parse(unknownKeys);
  }
}
