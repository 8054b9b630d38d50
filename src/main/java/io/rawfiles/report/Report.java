package io.rawfiles.report;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.read.ValueFault;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table about the files, not of their rows. Its rows are records, whose components are the
 * columns.
 *
 * @param failed by path, the files that stop a read while it finds its columns
 */
public record Report(ReadPlan plan, Map<String, ReadException> failed) implements Serializable {
  /** The schema is the one that a read with the same options would get from the user. */
  public static Report of(FolderRequest request, @Nullable List<Column> schema) {
    ReadOptions options = request.options();
    if (options.operation() == ReadOptions.Operation.LIST_SHEETS) {
      return new Report(new ReadPlan(options, TableColumns.NONE, List.of()), Map.of());
    }
    return of(options, Shape.find(request, schema, false));
  }

  public static Report of(ReadOptions options, Shape.Found found) {
    return new Report(new ReadPlan(options, found.shape().fromFiles(), List.of()), found.failed());
  }

  public static Class<? extends Record> rowType(ReadOptions options) {
    return switch (options.operation()) {
      case LIST_SHEETS -> SheetEntry.class;
      case LIST_TABLES -> TableEntry.class;
      case PREVIEW -> PreviewRow.class;
      case FAULTS -> Fault.class;
      default -> Inspection.class;
    };
  }

  /** The name of the column that a record's component is. */
  public static String columnName(RecordComponent component) {
    return component.getName().replaceAll("\\p{Upper}", "_$0").toLowerCase(Locale.ROOT);
  }

  static List<String> columnNames(Class<?> rowType) {
    return Stream.of(rowType.getRecordComponents()).map(Report::columnName).toList();
  }

  /** Replaces each record in the value, however deep, with a map of its columns, for JSON. */
  public static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Record row) {
      Map<String, @Nullable Object> values = valuesOf(row);
      values.replaceAll((name, nested) -> plain(nested));
      return values;
    }
    return value instanceof List<?> list ? list.stream().map(Report::plain).toList() : value;
  }

  /** A row's values, by their columns' names. */
  public static Map<String, @Nullable Object> valuesOf(Record row) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    try {
      for (RecordComponent component : row.getClass().getRecordComponents()) {
        values.put(columnName(component), component.getAccessor().invoke(row));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  /** The rows about one file. The listener hears of a file that the report passes over. */
  public List<? extends Record> rows(
      ListedFile file, FileOpener opener, Consumer<Outcome> listener) {
    InputFile input = FilePart.input(file, opener);
    return switch (plan.options().operation()) {
      case LIST_SHEETS -> SheetEntry.of(file, input, plan.options(), listener);
      case LIST_TABLES ->
          tables(input, listener).flatMap(table -> TableEntry.of(file, table)).toList();
      case PREVIEW ->
          tables(input, listener).flatMap(table -> PreviewRow.of(file, table.outcome())).toList();
      case FAULTS -> Fault.of(file, faults -> outcomes(file, input, faults));
      default ->
          outcomes(file, input, fault -> {}).stream()
              .map(table -> Inspection.of(file, table))
              .toList();
    };
  }

  /** The rows about the files, in order. */
  public <T> List<T> collect(FolderRequest request, List<ListedFile> files, Class<T> type) {
    return byFile(request, files, type).values().stream().flatMap(List::stream).toList();
  }

  public <T> Map<ListedFile, List<T>> byFile(
      FolderRequest request, List<ListedFile> files, Class<T> type) {
    Iterator<ListedFile> next = files.iterator();
    Map<ListedFile, List<T>> found = new LinkedHashMap<>();
    request
        .engine()
        .map(request, files, (file, opener, options) -> rows(file, opener, outcome -> {}))
        .forEach(rows -> found.put(next.next(), rows.stream().map(type::cast).toList()));
    return found;
  }

  /** The rows of a preview, as far as the file can be read. */
  public List<PreviewRow> previewDespiteErrors(
      ListedFile file, FileOpener opener, Set<Long> alsoRows) {
    return FoundTable.allOf(plan, FilePart.input(file, opener), alsoRows).stream()
        .flatMap(table -> PreviewRow.of(file, table.outcome()))
        .toList();
  }

  /** These reports have no column for an error, so it stops them as it would a read. */
  private Stream<FoundTable> tables(InputFile input, Consumer<Outcome> listener) {
    List<FoundTable> tables = FoundTable.allOf(plan, input, Set.of());
    for (FoundTable table : tables) {
      ReadException failure = table.failure();
      if (failure != null && !plan.options().files().setsAside(failure)) {
        throw failure;
      } else if (failure != null) {
        setAside(table.outcome(), failure);
      }
      if (table.outcome().status() == Outcome.Status.SKIPPED) {
        listener.accept(table.outcome());
      }
    }
    return tables.stream();
  }

  private List<Outcome> outcomes(ListedFile file, InputFile input, Consumer<ValueFault> faults) {
    List<Outcome> outcomes = FileReader.inspect(plan, input, faults);
    ReadException early = failed.get(file.path());
    if (early != null && outcomes.stream().allMatch(outcome -> outcome.error() == null)) {
      outcomes.get(0).fail(early);
    }
    if (plan.options().operation() == ReadOptions.Operation.INSPECT) {
      // A file stops at its first question, so the answers to later ones cannot be tried yet.
      outcomes.stream()
          .map(Outcome::error)
          .filter(Objects::nonNull)
          .limit(1)
          .forEach(question -> Trials.sift(plan, input, question));
      outcomes.stream()
          .map(Outcome::error)
          .filter(error -> error != null && plan.options().files().setsAside(error))
          .findFirst()
          .ifPresent(error -> outcomes.forEach(outcome -> setAside(outcome, error)));
    }
    return outcomes;
  }

  /** A bad file gives no rows, from none of its sheets. */
  private static void setAside(Outcome outcome, ReadException error) {
    outcome.fail(Objects.requireNonNullElse(outcome.error(), error));
    outcome.count(ReadListener.Count.FILES_SKIPPED);
  }
}
