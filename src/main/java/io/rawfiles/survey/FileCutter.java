package io.rawfiles.survey;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.TextSplitter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has the executors survey large text files, and cuts them where that proves safe. */
final class FileCutter {
  /** Of the last part, only where its first record starts has to be found. */
  private static final long LAST_STRETCH_BYTES = 4 << 20;

  private record ToSurvey(ListedFile file, long from, long to) implements Serializable {}

  /** A file, and the size that its parts should have. */
  record Cut(ListedFile file, long target) {}

  private record Division(List<ToSurvey> stretches, int perPart) {}

  private FileCutter() {}

  /** The ranges, of about the target's size, of those files that are larger. */
  static Map<ListedFile, List<TextRange>> cut(
      FolderRequest request, List<ListedFile> files, long target) {
    int cores = request.engine().cores();
    List<ListedFile> large =
        files.stream()
            .filter(file -> file.size() > target && !PartitionPlanner.isPacked(file))
            .toList();
    Map<ListedFile, Division> divisions = new LinkedHashMap<>();
    Map<ListedFile, List<TextRange>> cuts = new HashMap<>();
    // The tasks can only prove that they read one version of a file if it is the listed one.
    for (ListedFile file : request.newOpener().unchanged(large)) {
      if (cuts.computeIfAbsent(file, any -> request.cuts().get(new Cut(file, target))) == null) {
        divisions.put(file, divide(file, target, cores));
      }
    }
    List<TextSplitter.Stretch> surveys =
        request
            .engine()
            .map(
                request,
                divisions.values().stream()
                    .flatMap(division -> division.stretches().stream())
                    .toList(),
                (stretch, opener, options) ->
                    TextSplitter.survey(
                        FilePart.input(stretch.file(), opener),
                        options,
                        stretch.from(),
                        stretch.to()));
    int first = 0;
    for (Map.Entry<ListedFile, Division> file : divisions.entrySet()) {
      int end = first + file.getValue().stretches().size();
      cuts.put(
          file.getKey(),
          TextSplitter.ranges(surveys.subList(first, end), file.getValue().perPart()));
      first = end;
    }
    cuts.forEach((file, ranges) -> request.cuts().put(new Cut(file, target), ranges));
    return cuts;
  }

  /** A file of few parts gets several stretches to each, so that all cores share the survey. */
  private static Division divide(ListedFile file, long target, int cores) {
    long parts = divideUp(file.size(), target);
    int perPart = parts > cores ? 1 : 2;
    long length = divideUp(file.size(), parts * perPart);
    long lastCut = (parts - 1) * perPart * length;
    List<ToSurvey> stretches = new ArrayList<>();
    for (long from = 0; from < lastCut; from += length) {
      stretches.add(new ToSurvey(file, from, from + length));
    }
    stretches.add(new ToSurvey(file, lastCut, lastCut + Math.min(length, LAST_STRETCH_BYTES)));
    return new Division(stretches, perPart);
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
