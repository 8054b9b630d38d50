package io.rawfiles.survey;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.FolderOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.TypeSurvey;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one task of a {@link Survey} finds by reading files as the scan would. These add up. */
final class SurveyResult implements Serializable {
  private static final long serialVersionUID = 1L;

  /** How closely the files are looked at. */
  enum Depth {
    ROWS,
    TYPES,
    /** Also what keeps a column from having a type. */
    OBSTACLES
  }

  /**
   * Why a file gives no rows.
   *
   * @param bad whether it belongs under {@code badFilesPath}
   */
  record Refusal(String message, boolean bad) implements Serializable {}

  private final int width;
  private final Depth depth;
  private final TypeSurvey types;
  private final Map<String, Refusal> refusals = new HashMap<>();

  /** The paths of the cut files of which a part is among the types. */
  private final Set<String> counted = new HashSet<>();

  SurveyResult(TableColumns columns, Depth depth) {
    this.width = depth == Depth.ROWS ? 0 : columns.columns().size();
    this.depth = depth;
    this.types = newTypes();
  }

  private TypeSurvey newTypes() {
    return new TypeSurvey(width, depth == Depth.OBSTACLES);
  }

  /** For a read, this throws at a file that no option skips or sets aside. A report goes on. */
  static SurveyResult of(
      List<FilePart> parts,
      FileOpener opener,
      ReadOptions options,
      TableColumns columns,
      Depth depth) {
    SurveyResult found = new SurveyResult(columns, depth);
    ReadPlan plan = new ReadPlan(options, columns, List.of());
    RowBatch batch = plan.newBatch(parts.stream().mapToLong(part -> part.file().size()).sum());
    for (FilePart part : parts) {
      List<Outcome> outcomes = new ArrayList<>();
      TypeSurvey types = found.newTypes();
      try (FileReader reader =
          new FileReader(plan, FilePart.input(part.file(), opener), part.range(), outcomes::add)) {
        found.read(reader, types, batch, options.files());
      } catch (ReadException problem) {
        if (options.operation() == ReadOptions.Operation.READ
            && !options.files().setsAside(problem)) {
          throw problem;
        }
      }
      found.note(part, outcomes, types, options.files());
    }
    return found;
  }

  private void read(FileReader reader, TypeSurvey seen, RowBatch batch, FolderOptions options) {
    if (depth != Depth.ROWS) {
      reader.survey(seen, batch);
      return;
    }
    // Damage that ignoreCorruptFiles skips is found before a file's or member's first row.
    boolean more;
    do {
      more = reader.next(batch, Long.MAX_VALUE);
    } while (more && (options.badFilesPath() != null || reader.outcome().file().member() != null));
  }

  private void note(FilePart part, List<Outcome> outcomes, TypeSurvey seen, FolderOptions options) {
    ReadException problem =
        outcomes.stream().map(Outcome::error).filter(Objects::nonNull).findFirst().orElse(null);
    boolean bad = problem != null && options.setsAside(problem);
    if (problem != null) {
      refusals.putIfAbsent(part.file().path(), new Refusal(problem.getMessage(), bad));
    }
    if (!bad && depth != Depth.ROWS) {
      types.merge(seen);
      if (!part.range().isWhole()) {
        counted.add(part.file().path());
      }
    }
  }

  void add(SurveyResult later) {
    types.merge(later.types);
    later.refusals.forEach(refusals::putIfAbsent);
    counted.addAll(later.counted);
  }

  @Nullable Refusal refusal(ListedFile file) {
    return refusals.get(file.path());
  }

  boolean hasTypesOfABadFile() {
    return counted.stream().map(refusals::get).anyMatch(found -> found != null && found.bad());
  }

  TypeSurvey types() {
    return types;
  }
}
