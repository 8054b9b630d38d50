package io.rawfiles.preview;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.read.Outcome;
import io.rawfiles.report.Answer;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Inspections;
import io.rawfiles.report.PreviewRow;
import io.rawfiles.report.QuestionEntry;
import io.rawfiles.report.Report;
import io.rawfiles.report.RowTexts;
import io.rawfiles.report.TableStart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.text.PathText;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a preview shows of a folder, in bounded room however many files it has.
 *
 * @param groups the sheets of like layout; those with problems come first
 */
public record FolderView(Inspections folder, List<List<SheetView>> groups) {
  /** So many sheets of each group are drawn in full, with their result. */
  public static final int IN_FULL = 3;

  private static final int MOST_IN_FULL = 300;
  private static final int MOST_DRAWN = 2500;
  private static final int RESULT_ROWS = 5;

  /** A sheet, by its file's {@code file_path}. */
  private record Key(String filePath, @Nullable String sheet) implements Serializable {}

  private record Inspected(ListedFile file, Key key, List<Inspection> tables) {}

  /** A file and those of its sheets that are drawn: true for in full, false for in brief. */
  private record Wanted(ListedFile file, Map<Key, Boolean> inFull, Set<Long> faultyRows)
      implements Serializable {}

  private record Drawing(List<PreviewRow> rows, @Nullable TableStart result)
      implements Serializable {}

  /** Inspects every file, and reads those that are drawn once more. */
  public static FolderView of(FolderRequest given, @Nullable List<Column> schema) {
    FolderRequest request = given.withOperation("inspect");
    Shape.Found found = Shape.find(request, schema, true);
    Report inspection = Report.of(request.options(), found);
    Map<Key, Inspected> sheets = new LinkedHashMap<>();
    inspection
        .byFile(request, request.files(), Inspection.class)
        .forEach((file, tables) -> tables.forEach(table -> add(sheets, file, table)));
    List<Inspection> tables =
        sheets.values().stream().flatMap(sheet -> sheet.tables().stream()).toList();
    Inspections folder = new Inspections(tables);
    if (tables.isEmpty()) {
      folder.requireReadable(request, schema);
    }
    List<List<Inspected>> groups = grouped(sheets.values());
    Report roles = Report.of(given.withOperation("preview").options(), found);
    Map<Key, Drawing> drawings = draw(request, found.shape(), roles, wanted(groups));
    return new FolderView(
        folder,
        groups.stream()
            .map(group -> group.stream().map(sheet -> view(sheet, request, drawings)).toList())
            .toList());
  }

  private static void add(Map<Key, Inspected> sheets, ListedFile file, Inspection table) {
    sheets
        .computeIfAbsent(
            new Key(table.filePath(), table.sheetName()),
            key -> new Inspected(file, key, new ArrayList<>()))
        .tables()
        .add(table);
  }

  private static List<List<Inspected>> grouped(Collection<Inspected> sheets) {
    Map<List<?>, List<Inspected>> byLayout = new LinkedHashMap<>();
    for (Inspected sheet : sheets) {
      List<?> layout = sheet.tables().stream().map(FolderView::layoutOf).toList();
      byLayout.computeIfAbsent(layout, any -> new ArrayList<>()).add(sheet);
    }
    return byLayout.values().stream()
        .sorted(
            Comparator.comparing(
                    (List<Inspected> group) ->
                        SheetView.WORST_FIRST.indexOf(SheetView.statusOf(group.get(0).tables())))
                .thenComparing(group -> -group.size()))
        .toList();
  }

  private static List<?> layoutOf(Inspection table) {
    return Arrays.asList(
        table.status(),
        table.headerRow(),
        table.columns(),
        table.separator(),
        Objects.equals(table.rowCount(), 0L),
        table.leftOut().stream().map(Inspection.LeftOut::reason).distinct().toList(),
        table.is(Outcome.Status.OK)
            ? QuestionEntry.withoutParticulars(String.valueOf(table.message()))
            : "",
        table.questions().stream().map(QuestionEntry::likeness).toList(),
        table.suggestions().stream().map(Answer::options).toList());
  }

  /** The first sheet of each group, then the second, and so on while there is room. */
  private static List<Wanted> wanted(List<List<Inspected>> groups) {
    Map<ListedFile, Wanted> files = new LinkedHashMap<>();
    int drawn = 0;
    int longest = groups.stream().mapToInt(List::size).max().orElse(0);
    for (int place = 0; place < longest && drawn < MOST_DRAWN; place++) {
      for (List<Inspected> group : groups) {
        if (place < group.size() && drawn++ < MOST_DRAWN) {
          Inspected sheet = group.get(place);
          Wanted wanted =
              files.computeIfAbsent(
                  sheet.file(), file -> new Wanted(file, new HashMap<>(), new HashSet<>()));
          wanted.inFull().put(sheet.key(), place < IN_FULL && drawn <= MOST_IN_FULL);
          sheet.tables().stream()
              .flatMap(table -> table.questions().stream())
              .map(QuestionEntry::rowNumber)
              .filter(Objects::nonNull)
              .forEach(wanted.faultyRows()::add);
        }
      }
    }
    return List.copyOf(files.values());
  }

  private static Map<Key, Drawing> draw(
      FolderRequest request, Shape shape, Report roles, List<Wanted> files) {
    ZoneId zone = request.sessionZone();
    Map<Key, Drawing> drawings = new HashMap<>();
    request
        .engine()
        .map(
            request,
            files,
            (file, opener, options) ->
                draw(file, opener, roles, () -> new RowTexts(shape, options, zone)))
        .forEach(drawings::putAll);
    return drawings;
  }

  private static Map<Key, Drawing> draw(
      Wanted wanted, FileOpener opener, Report roles, Supplier<RowTexts> reader) {
    ListedFile file = wanted.file();
    Map<Key, List<PreviewRow>> rows =
        roles.previewDespiteErrors(file, opener, wanted.faultyRows()).stream()
            .collect(Collectors.groupingBy(row -> new Key(row.filePath(), row.sheetName())));
    Map<Key, TableStart> results =
        wanted.inFull().containsValue(true)
            ? reader
                .get()
                .bySheet(
                    file,
                    opener,
                    RESULT_ROWS,
                    table -> new Key(table.file().withinUri(file.uri()), table.sheet()))
            : Map.of();
    Map<Key, Drawing> drawings = new HashMap<>();
    wanted
        .inFull()
        .forEach(
            (key, inFull) ->
                drawings.put(
                    key,
                    new Drawing(
                        Excerpt.of(rows.getOrDefault(key, List.of()), inFull, wanted.faultyRows()),
                        inFull ? results.get(key) : null)));
    return drawings;
  }

  private static SheetView view(
      Inspected sheet, FolderRequest request, Map<Key, Drawing> drawings) {
    Drawing drawing = drawings.getOrDefault(sheet.key(), new Drawing(List.of(), null));
    ListedFile file = sheet.file();
    Inspection first = sheet.tables().get(0);
    String member = StringUtils.substringAfter(first.path(), file.name() + "!/");
    String path = file.relativePath() + (member.isEmpty() ? "" : "!/" + member);
    // Of the folders that were given, only the last name is shown, as the page may be sent on.
    String given = PathText.name(StringUtils.chop(file.path().substring(0, file.baseLength())));
    String name = request.paths().size() > 1 ? given + "/" + path : path;
    TableStart result =
        SheetView.statusOf(sheet.tables()) == Outcome.Status.OK ? drawing.result() : null;
    Set<String> hidden =
        new HashSet<>(Objects.requireNonNullElse(first.missingColumns(), List.of()));
    Optional.ofNullable(request.options().sourceColumn()).ifPresent(hidden::add);
    return new SheetView(
        path,
        sheet.key().sheet() == null ? name : name + ", sheet " + sheet.key().sheet(),
        sheet.tables(),
        drawing.rows(),
        result == null ? null : result.without(hidden));
  }
}
