package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The start of a table, with each value as the text that Spark would cast it to.
 *
 * @param counts what the read met on the way that should not go unseen
 */
public record TableStart(
    List<String> columns, List<List<@Nullable String>> rows, Map<Count, Long> counts)
    implements Serializable {

  /** Of the table that the request's operation asks for. */
  public static TableStart of(FolderRequest request, @Nullable List<Column> schema, int most) {
    if (request.options().operation() != ReadOptions.Operation.READ) {
      return ofReport(request, schema, most);
    }
    Shape shape = Shape.find(request, schema, false).shape();
    List<ListedFile> listed = request.files();
    List<ListedFile> files = request.survey().readable(shape.fromFiles(), listed);
    ZoneId zone = request.sessionZone();
    TableStart first =
        request
            .engine()
            .map(
                request,
                List.of(files),
                (all, opener, options) ->
                    new RowTexts(shape, options, zone).read(all, opener, most))
            .get(0);
    first.counts.merge(Count.FILES_SKIPPED, (long) listed.size() - files.size(), Long::sum);
    first.counts.put(Count.SUBFOLDERS_NOT_READ, (long) request.unreadFolders());
    first.counts.remove(Count.FILES_READ);
    first.counts.values().removeIf(total -> total == 0);
    return first;
  }

  public TableStart without(Set<String> hidden) {
    int[] shown =
        IntStream.range(0, columns.size())
            .filter(column -> !hidden.contains(columns.get(column)))
            .toArray();
    return new TableStart(
        IntStream.of(shown).mapToObj(columns::get).toList(),
        rows.stream()
            .map(row -> IntStream.of(shown).<@Nullable String>mapToObj(row::get).toList())
            .toList(),
        counts);
  }

  private static TableStart ofReport(
      FolderRequest request, @Nullable List<Column> schema, int most) {
    return new TableStart(
        Report.columnNames(Report.rowType(request.options())),
        Report.of(request, schema).collect(request, request.files(), Record.class).stream()
            .limit(most)
            .map(TableStart::texts)
            .toList(),
        Map.of());
  }

  private static List<@Nullable String> texts(Record row) {
    List<@Nullable String> texts = new ArrayList<>();
    Report.valuesOf(row).values().forEach(value -> texts.add(value == null ? null : text(value)));
    return texts;
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Record struct) {
      return texts(struct).stream().collect(Collectors.joining(", ", "{", "}"));
    }
    return value instanceof List<?> list
        ? list.stream().map(TableStart::text).toList().toString()
        : String.valueOf(value);
  }
}
