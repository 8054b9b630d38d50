package io.rawfiles.survey;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.read.HeaderReader;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.value.Obstacle;
import io.rawfiles.value.TypeSurvey;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns that files give a table: their names from headers, then their types. */
final class ColumnFinder {
  /** Enough files to show which header is the usual one. */
  private static final int MOST_COMPARED = 200;

  /** The names of a file; null if it adds none. */
  private record Headed(@Nullable List<String> names, boolean failed) implements Serializable {}

  private final FolderRequest request;
  private final ReadOptions options;
  private final Survey survey;
  private final SurveyResult.Depth depth;
  private final FileOpener opener;
  private final List<TypeSurvey> types = new ArrayList<>();
  private final Map<String, ReadException> failed = new HashMap<>();
  private final Map<String, Obstacle> obstacles = new LinkedHashMap<>();
  private TableColumns table;
  private int named;

  /** Starts from the columns that are given or kept, whose types stay. */
  ColumnFinder(FolderRequest request, TableColumns known, boolean explaining) {
    this.request = request;
    this.options = request.options();
    this.survey = request.survey();
    this.opener = request.newOpener();
    this.table = hinted(known);
    SurveyResult.Depth typed = explaining ? SurveyResult.Depth.OBSTACLES : SurveyResult.Depth.TYPES;
    this.depth =
        (isRead() || explaining) && options.values().inferTypes() ? typed : SurveyResult.Depth.ROWS;
  }

  /** A report takes note of what would stop a read, and needs types only to show values. */
  private boolean isRead() {
    return options.operation() == ReadOptions.Operation.READ;
  }

  /**
   * Takes the first header if no column is known, and then all others with {@code mergeSchema}. The
   * settled columns keep their types.
   */
  TableColumns find(boolean fromFirstFile, List<String> settled) {
    if (fromFirstFile || options.headers().merge()) {
      List<ListedFile> files = request.files();
      List<ListedFile> rest = fromFirstFile ? takeFirst(inOrderOfTrust(files)) : files;
      if (options.headers().merge()) {
        merge(rest);
      }
    }
    named = table.columns().size();
    table = table.withColumns(hintsOfOtherColumns());
    if (depth != SurveyResult.Depth.ROWS && named > settled.size()) {
      inferTypes(Set.copyOf(settled));
    }
    survey.settle(table);
    return table;
  }

  private List<ListedFile> inOrderOfTrust(List<ListedFile> listed) {
    List<ListedFile> files = new ArrayList<>(listed);
    if (table.steady() && files.size() > 2) {
      Set<ListedFile> strays = strays(files.subList(0, Math.min(MOST_COMPARED, files.size())));
      files.sort(Comparator.comparing(strays::contains));
    }
    // Files that a rule matches by position take their names from the others.
    boolean byPosition = options.headers().byPosition();
    if (options.rules().alone().stream()
        .anyMatch(rule -> rule.headers().byPosition() != byPosition)) {
      files.sort(Comparator.comparing(file -> options.forFile(file.id()).headers().byPosition()));
    }
    return files;
  }

  /** The files that share no name with the usual header, and so must not shape the table. */
  private Set<ListedFile> strays(List<ListedFile> files) {
    Map<List<String>, List<ListedFile>> byHeader = new LinkedHashMap<>();
    Iterator<ListedFile> next = files.iterator();
    for (Headed header : headers(files)) {
      List<String> names = Objects.requireNonNullElse(header.names(), List.of());
      byHeader
          .computeIfAbsent(names.stream().map(Names::key).toList(), any -> new ArrayList<>())
          .add(next.next());
    }
    byHeader.remove(List.of());
    byHeader.entrySet().stream()
        .max(Comparator.comparing(group -> group.getValue().size()))
        .map(Map.Entry::getKey)
        .ifPresent(usual -> byHeader.keySet().removeIf(own -> !Collections.disjoint(own, usual)));
    return byHeader.values().stream().flatMap(List::stream).collect(Collectors.toSet());
  }

  /** Returns the files after the one that gave the columns. */
  private List<ListedFile> takeFirst(List<ListedFile> files) {
    List<String> firstSeen = null;
    for (int i = 0; i < files.size(); i++) {
      List<String> names = namesOf(files.get(i), table);
      if (names != null && adopt(files.get(i), HeaderReader.merged(table, names, options))) {
        return files.subList(i + 1, files.size());
      }
      firstSeen = firstSeen == null ? names : firstSeen;
    }
    if (isRead()) {
      survey.requireOneSound();
      throw noHeader();
    }
    // Against no columns at all, a report would blame every value of every bad file.
    table = firstSeen == null ? table : hinted(HeaderReader.merged(table, firstSeen, options));
    return List.of();
  }

  private void merge(List<ListedFile> files) {
    TableColumns first = table;
    Iterator<Headed> headers = headers(files).iterator();
    for (ListedFile file : files) {
      Headed header = headers.next();
      // A failure is met again here, so that it reaches the user as itself, not as a failed job.
      List<String> names = header.failed() ? namesOf(file, first) : header.names();
      TableColumns grown = names == null ? table : HeaderReader.merged(table, names, options);
      if (names != null && !grown.equals(table) && keepsShape(names, grown)) {
        adopt(file, grown);
      }
    }
  }

  /** A file that both lacks a column and brings one adds none, so that reading it then fails. */
  private boolean keepsShape(List<String> names, TableColumns grown) {
    if (!table.steady() || options.headers().byPosition()) {
      return true;
    }
    BitSet present = new BitSet();
    IntStream.of(new ColumnIndex(table, options.headers().normalizeNames()).find(names))
        .filter(column -> column >= 0)
        .forEach(present::set);
    List<Column> columns = grown.columns();
    int width = table.columns().size();
    boolean lacks =
        IntStream.range(0, width)
            .anyMatch(i -> !present.get(i) && !Names.isGenerated(columns.get(i).name()));
    return !lacks
        || columns.stream()
            .skip(width)
            .allMatch(added -> Names.isGenerated(added.name()) || hintFor(added) != null);
  }

  private List<Headed> headers(List<ListedFile> files) {
    TableColumns known = table;
    return request
        .engine()
        .map(request, files, (file, opener, options) -> header(file, opener, options, known));
  }

  private static Headed header(
      ListedFile file, FileOpener opener, ReadOptions options, TableColumns known) {
    try {
      List<ReadException> asked = new ArrayList<>();
      List<String> names =
          HeaderReader.columnsOf(FilePart.input(file, opener), options, known, asked::add);
      return new Headed(known.namesInFiles().equals(names) ? null : names, !asked.isEmpty());
    } catch (ReadException e) {
      return new Headed(null, true);
    }
  }

  private @Nullable List<String> namesOf(ListedFile file, TableColumns known) {
    try {
      return HeaderReader.columnsOf(
          FilePart.input(file, opener), options, known, question -> fail(file, question));
    } catch (ReadException problem) {
      fail(file, problem);
      return null;
    }
  }

  private void fail(ListedFile file, ReadException problem) {
    failed.putIfAbsent(file.path(), problem);
    if (options.files().setsAside(problem)) {
      survey.setAside(file, problem.getMessage());
    } else if (isRead()) {
      throw problem;
    }
  }

  /** Takes the columns that a file gives, unless it is bad. The check also finds its types. */
  private boolean adopt(ListedFile file, TableColumns grown) {
    TableColumns columns = hinted(grown);
    if (options.files().badFilesPath() != null) {
      Survey.Findings found = survey.read(columns, List.of(file), depth);
      if (!found.skipped().isEmpty()) {
        return false;
      }
      types.add(found.types());
    }
    table = columns;
    return true;
  }

  private void inferTypes(Set<String> settled) {
    types.add(survey.read(table, request.files(), depth).types());
    if (isRead()) {
      survey.requireOneSound();
    }
    TypeSurvey all = new SurveyResult(table, depth).types();
    types.forEach(all::merge);
    List<Column> columns = new ArrayList<>(table.columns());
    for (int i = 0; i < named; i++) {
      Column column = columns.get(i);
      if (hintFor(column) == null && !settled.contains(column.name())) {
        columns.set(i, column.as(all.type(i)));
        Optional.ofNullable(all.obstacle(i))
            .ifPresent(found -> obstacles.put(column.name(), found));
      }
    }
    table = table.withColumns(columns);
  }

  private TableColumns hinted(TableColumns columns) {
    return columns.withColumns(columns.columns().stream().map(options.values()::hinted).toList());
  }

  private @Nullable Column hintFor(Column column) {
    return options.values().hintFor(column);
  }

  /** As in Auto Loader, a hint adds a column that no file has yet. */
  private List<Column> hintsOfOtherColumns() {
    List<Column> absent = new ArrayList<>(options.values().hints());
    if (!absent.isEmpty()) {
      Stream.of(request.listing().folderKeys(), options.cellColumns())
          .flatMap(List::stream)
          .forEach(name -> absent.remove(hintFor(Column.string(name))));
      table.columns().forEach(column -> absent.remove(hintFor(column)));
    }
    return Stream.concat(table.columns().stream(), absent.stream()).toList();
  }

  /** The columns that were known or that a header named, so without those of hints alone. */
  List<Column> named() {
    return table.columns().subList(0, named);
  }

  /** By path, the files that stop a read while it finds its columns. */
  Map<String, ReadException> failed() {
    return failed;
  }

  /** By name, what keeps each nearly typed column a string. */
  Map<String, Obstacle> obstacles() {
    return obstacles;
  }

  private ReadException noHeader() {
    int files = request.listing().files().size();
    String problem =
        files == 0 ? "there is no file to read" : "no file there has a header (" + files + " seen)";
    String fix =
        request.listing().unreadFolders().isEmpty()
            ? "Check the path and any pathGlobFilter"
            : "Set recursiveFileLookup=true to read its subfolders";
    return ReadException.wrongOption(
            problem + ", so the columns are unknown",
            fix + ", or give a schema to get an empty table")
        .inFile(request.shownPaths());
  }
}
