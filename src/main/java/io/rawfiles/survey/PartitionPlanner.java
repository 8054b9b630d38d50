package io.rawfiles.survey;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.file.TextRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Shares files out among tasks, keeping their order. */
public final class PartitionPlanner {
  /** Opening a file takes about as long as reading this much. */
  private static final long OPEN_COST_BYTES = 256 << 10;

  /** A task of less than this is not worth starting. */
  private static final long LEAST_TASK_BYTES = 4 << 20;

  /** From so many small files a core on, starting their tasks takes longer than reading them. */
  private static final int MANY_FILES_PER_CORE = 100;

  private static final int PACKED_GROWTH = 5;
  private static final Set<String> PACKED_EXTENSIONS =
      Set.of(
          "xlsx", "xlsm", "xlsb", "ods", "zip", "tar", "tgz", "gz", "bz2", "zst", "lz4", "snappy",
          "deflate");

  private PartitionPlanner() {}

  /** About how many bytes of values a file holds. Only this guess goes by the extension. */
  static long weight(ListedFile file) {
    return isPacked(file) ? PACKED_GROWTH * file.size() : file.size();
  }

  public static boolean isPacked(ListedFile file) {
    return PACKED_EXTENSIONS.contains(
        StringUtils.substringAfterLast(file.path(), '.').toLowerCase(Locale.ROOT));
  }

  /** As the option {@code partitioning} says. {@code split} allows large text files to be cut. */
  public static List<List<FilePart>> of(
      FolderRequest request, List<ListedFile> files, boolean split) {
    return request.options().files().partitionBySize()
        ? bySize(request, files, split)
        : perFile(request, files);
  }

  public static List<List<FilePart>> perFile(FolderRequest request, List<ListedFile> files) {
    long small = files.stream().filter(file -> weight(file) < OPEN_COST_BYTES).count();
    int cores = request.engine().cores();
    if (small > files.size() / 2 && small >= (long) MANY_FILES_PER_CORE * cores) {
      request.warnOnce(
          "Each of the many small files in %s gets a task of its own; partitioning=size would pack them, and be faster"
              .formatted(request.shownPaths()));
    }
    return files.stream().map(file -> List.of(new FilePart(file, TextRange.WHOLE))).toList();
  }

  /** Packs small files, and cuts large text files if {@code split}, which takes a short job. */
  public static List<List<FilePart>> bySize(
      FolderRequest request, List<ListedFile> files, boolean split) {
    long total = files.stream().mapToLong(file -> weight(file) + OPEN_COST_BYTES).sum();
    long perCore = total / request.engine().cores() + 1;
    long target =
        Math.min(
            Math.max(1, request.engine().maxPartitionBytes()), Math.max(LEAST_TASK_BYTES, perCore));
    Map<ListedFile, List<TextRange>> cuts =
        split ? FileCutter.cut(request, files, target) : Map.of();

    List<List<FilePart>> partitions = new ArrayList<>();
    List<FilePart> parts = new ArrayList<>();
    long packed = 0;
    for (ListedFile file : files) {
      List<TextRange> ranges = cuts.getOrDefault(file, List.of(TextRange.WHOLE));
      long size = weight(file) / ranges.size();
      for (TextRange range : ranges) {
        if (!parts.isEmpty() && packed + size > target) {
          partitions.add(parts);
          parts = new ArrayList<>();
          packed = 0;
        }
        parts.add(new FilePart(file, range));
        packed += size + OPEN_COST_BYTES;
      }
    }
    if (!parts.isEmpty()) {
      partitions.add(parts);
    }
    return partitions;
  }
}
