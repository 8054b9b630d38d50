package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.TimeText;
import java.io.Serializable;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import org.jspecify.annotations.Nullable;

/** Which files are read, and how they are shared out. */
public record FolderOptions(
    ListingOptions listing,
    @Nullable String archivePathFilter,
    boolean ignoreMissing,
    boolean ignoreCorrupt,
    @Nullable String badFilesPath,
    boolean partitionBySize)
    implements Serializable {

  public boolean skips(ReadException failure) {
    return (ignoreMissing && failure.kind() == ReadException.Kind.MISSING)
        || (ignoreCorrupt && failure.kind() == ReadException.Kind.CORRUPT);
  }

  /** Whether the failure makes its file a bad one, which is recorded and gives no rows. */
  public boolean setsAside(ReadException failure) {
    return badFilesPath != null
        && (failure.kind() == ReadException.Kind.FAULT
            || failure.kind() == ReadException.Kind.CORRUPT);
  }

  static FolderOptions of(OptionValues given, ReadOptions.SessionDefaults session, ZoneId zone) {
    return new FolderOptions(
        new ListingOptions(
            given.ifSet(Option.PATH_GLOB_FILTER),
            given.get(Option.RECURSIVE_FILE_LOOKUP),
            instant(given, Option.MODIFIED_AFTER, zone, Long.MIN_VALUE),
            instant(given, Option.MODIFIED_BEFORE, zone, Long.MAX_VALUE),
            given.ifSet(Option.BASE_PATH)),
        given.ifSet(Option.ARCHIVE_PATH_FILTER),
        given.getOr(Option.IGNORE_MISSING_FILES, session.ignoreMissingFiles()),
        given.getOr(Option.IGNORE_CORRUPT_FILES, session.ignoreCorruptFiles()),
        given.ifSet(Option.BAD_FILES_PATH),
        given.get(Option.PARTITIONING).equals("size"));
  }

  private static long instant(
      OptionValues given, Option<TemporalAccessor> option, ZoneId zone, long whenUnset) {
    Long millis = given.ifSet(option, time -> TimeText.toInstant(time, zone).toEpochMilli());
    return millis == null ? whenUnset : millis;
  }
}
