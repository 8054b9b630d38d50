package io.rawfiles.draft;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.OptionValues;
import io.rawfiles.options.SpecFile;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.Specs;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Printable;
import io.rawfiles.value.RowBatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text of a spec for the files of a folder, which has been tried on each of them.
 *
 * @param failures by path, why a file does not read under it; the text names them too
 */
public record DraftedSpec(String text, Map<String, String> failures) {
  private static final int MOST_NAMED = 50;

  /**
   * Extends the request's spec if it has one.
   *
   * @param encoding that of the files which are not UTF-8; null if it is unknown
   */
  public static DraftedSpec of(FolderRequest request, @Nullable String encoding) {
    String path = request.options().given().ifSet(Option.SPEC);
    String earlier = path == null ? "" : Specs.text(path, request.hadoop());
    SpecTree spec = new SpecTree(new SpecFile("the spec", earlier).tree(), new HashMap<>());
    boolean isNew = spec.root().isEmpty();
    request.given().keySet().stream()
        .filter(DraftedSpec::belongsInASpec)
        .map(key -> Objects.requireNonNull(Option.named(key)))
        .forEach(
            option ->
                spec.root()
                    .set(
                        spec.keyOf(option),
                        SpecTree.valueOf(option, request.options().given().text(option))));
    String charset =
        encoding == null
            ? null
            : OptionValues.of(Map.of("encoding", encoding)).get(Option.ENCODING);
    Map<String, String> causes =
        new Drafter(under(request, spec, earlier), spec, charset, isNew).draft();
    Map<String, String> failures = tryOut(under(request, spec, earlier));
    if (!isNew && !causes.keySet().containsAll(failures.keySet())) {
      // The values under a newly added name have only now met their column's type.
      new Drafter(under(request, spec, earlier), spec, charset, false).draft();
      failures = tryOut(under(request, spec, earlier));
    }
    failures.replaceAll(causes::getOrDefault);
    return new DraftedSpec(
        remarksOn(spec, failures, earlier) + SpecText.of(spec, earlier), failures);
  }

  /** A password stays out of a file that is meant to be shared. */
  private static boolean belongsInASpec(String key) {
    Option<?> option = Option.named(key);
    return option != null
        && !Set.of(Option.SPEC, Option.OPERATION, Option.WORKBOOK_PASSWORD).contains(option);
  }

  /** The request under the very text that the user would get. */
  private static FolderRequest under(FolderRequest request, SpecTree spec, String earlier) {
    Map<String, String> direct = AnyCase.mapOf(request.given());
    direct.keySet().removeIf(key -> Option.named(key) == Option.SPEC || belongsInASpec(key));
    return request.withOptions(
        new SpecFile("the drafted spec", SpecText.of(spec, earlier)).under(direct));
  }

  private static String remarksOn(SpecTree spec, Map<String, String> failures, String earlier) {
    List<String> remarks = new ArrayList<>();
    failures.entrySet().stream()
        .limit(MOST_NAMED)
        .forEach(file -> remarks.add("Cannot read " + file.getKey() + ": " + file.getValue()));
    if (failures.size() > MOST_NAMED) {
      remarks.add(
          "Nor can "
              + Printable.count(failures.size() - MOST_NAMED, "more file")
              + " be read. inspect --spec lists them.");
    }
    remarks.addAll(spec.remarks().getOrDefault(List.of(), List.of()));
    return remarks.stream()
        .map(SpecText::comment)
        .distinct()
        .filter(line -> !earlier.contains(line))
        .collect(Collectors.joining());
  }

  private static Map<String, String> tryOut(FolderRequest trial) {
    TableColumns columns =
        Shape.find(trial.withOperation("inspect"), null, false).shape().fromFiles();
    Map<String, String> failures = new TreeMap<>();
    trial
        .engine()
        .map(
            trial,
            Drafter.shares(trial),
            (files, opener, options) ->
                failuresOf(files, opener, new ReadPlan(options, columns, List.of())))
        .forEach(failures::putAll);
    return failures;
  }

  private static Map<String, String> failuresOf(
      List<ListedFile> files, FileOpener opener, ReadPlan plan) {
    Map<String, String> failures = new HashMap<>();
    RowBatch batch = plan.newBatch(files.stream().mapToLong(ListedFile::size).sum());
    for (ListedFile file : files) {
      try (FileReader reader =
          new FileReader(plan, FilePart.input(file, opener), TextRange.WHOLE, outcome -> {})) {
        while (reader.next(batch, Long.MAX_VALUE)) {
          // Only the faults matter.
        }
      } catch (ReadException e) {
        failures.put(file.relativePath(), e.detail());
      }
    }
    return failures;
  }
}
