package io.rawfiles.survey;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.text.AnyCase;
import io.rawfiles.value.Obstacle;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's columns, and where each comes from.
 *
 * @param columns all but the {@code sourceColumn}, which follows them
 * @param fromFiles those that headers are matched with
 * @param fromFolders those that {@code key=value} folders fill
 * @param implied those that were added to a given schema, whose types are guessed at each load
 * @param given whether the user gave a schema
 */
public record Shape(
    List<Column> columns,
    TableColumns fromFiles,
    List<String> fromFolders,
    List<String> implied,
    boolean given)
    implements Serializable {

  /**
   * A shape, and what else came to light while it was found.
   *
   * @param failed by path, the files that would stop a read there; only a report goes on
   * @param obstacles by name, what keeps each nearly typed column a string
   */
  public record Found(
      Shape shape, Map<String, ReadException> failed, Map<String, Obstacle> obstacles) {}

  /**
   * Surveys the files, as far as the options and the schema leave anything open.
   *
   * @param schema the user's, without the {@code sourceColumn}; null if there is none
   * @param explaining whether to look for obstacles
   */
  public static Found find(
      FolderRequest request, @Nullable List<Column> schema, boolean explaining) {
    ReadOptions options = request.options();
    boolean given = schema != null;
    List<Column> listed = schema == null ? List.of() : schema;
    KeptColumns kept = new KeptColumns(request, !given || options.headers().merge());
    List<Column> folders = given ? FolderColumns.infer(request) : kept.fromFolders();
    List<Column> added = added(request, listed, folders);
    List<Column> stated = without(listed, added);
    List<Column> settled = joined(stated, kept.fromFiles());
    List<Column> described = described(options, joined(added, settled));
    TableColumns known =
        table(request, joined(joined(stated, without(described, added)), settled), stated, given);
    ColumnFinder finder = new ColumnFinder(request, known, explaining);
    TableColumns found =
        finder.find(!given && !kept.exist() && described.isEmpty(), names(settled));
    // A given schema is kept only once a file has added to it. Such a file has all of the schema's
    // columns, which proves that no name in it is mistyped.
    if (options.operation() == ReadOptions.Operation.READ
        && (!given || finder.named().size() > known.columns().size())) {
      kept.keep(finder.named(), hinted(folders, options));
    }
    List<Column> all = joined(found.columns(), added);
    List<Column> columns = joined(joined(listed, described(options, all)), all);
    List<String> implied = names(without(joined(folders, found.columns()), listed));
    return new Found(
        new Shape(columns, found, among(columns, folders), given ? implied : List.of(), given),
        finder.failed(),
        finder.obstacles());
  }

  /** The shape that was found earlier, from its columns and those of them that folders fill. */
  public static Shape restored(FolderRequest request, List<Column> all, List<Column> folders) {
    List<Column> added = added(request, List.of(), folders);
    return new Shape(
        joined(all, added),
        table(request, without(all, added), List.of(), false),
        names(folders),
        List.of(),
        false);
  }

  /** The columns of the option {@code columns}, each with any type that it has already. */
  private static List<Column> described(ReadOptions options, List<Column> typed) {
    Map<String, Column> byName = AnyCase.map();
    typed.forEach(column -> byName.put(column.name(), column));
    return options.columns().listed().all().stream()
        .map(spec -> byName.getOrDefault(spec.name(), spec.column()))
        .toList();
  }

  private static TableColumns table(
      FolderRequest request, List<Column> columns, List<Column> stated, boolean given) {
    boolean merge = request.options().headers().merge();
    // Where columns are listed, only the required ones guard the table's shape.
    boolean steady =
        merge && (given || request.isLasting()) && request.options().columns().listed().isEmpty();
    return new TableColumns(columns, given && !merge, stated.size(), steady);
  }

  /** The columns that folders and options add. A schema may list them, with a type that fits. */
  private static List<Column> added(
      FolderRequest request, List<Column> schema, List<Column> folders) {
    ReadOptions options = request.options();
    List<Column> added = new ArrayList<>(folders);
    options.cellColumns().forEach(name -> added.add(Column.string(name)));
    String rescued = options.rescuedColumn();
    String corrupt = rescued == null ? null : corruptColumn(request, schema);
    if (rescued != null && (corrupt == null || options.values().rescuesUnlisted())) {
      added.add(Column.string(rescued));
    }
    if (corrupt != null) {
      added.add(Column.string(corrupt));
    }
    for (Column column : schema) {
      boolean typed = column.type().kind() != ColumnType.Kind.STRING;
      refuseClash(column, typed ? rescued : null, Option.RESCUED_DATA_COLUMN);
      refuseClash(column, typed ? corrupt : null, Option.COLUMN_NAME_OF_CORRUPT_RECORD);
      refuseClash(column, options.sourceColumn(), Option.SOURCE_COLUMN);
      if (!options.values().hinted(column).equals(column)) {
        throw ReadException.wrongOption(
            "the schema and schemaHints give " + quote(column.name()) + " different types",
            "Remove it from one of them");
      }
    }
    return hinted(added, options);
  }

  /** Spark's name for the rescued values, if the schema has it. */
  private static @Nullable String corruptColumn(FolderRequest request, List<Column> schema) {
    String name =
        Objects.requireNonNullElseGet(
            request.options().values().corruptColumn(),
            () ->
                request.engine().setting("spark.sql.columnNameOfCorruptRecord", "_corrupt_record"));
    return names(schema).stream().anyMatch(name::equalsIgnoreCase) ? name : null;
  }

  private static void refuseClash(Column column, @Nullable String name, Option<?> option) {
    if (column.name().equalsIgnoreCase(name)) {
      throw ReadException.wrongOption(
          "the schema has a column " + quote(column.name()) + " of its own",
          "Set " + option.key() + " to another name");
    }
  }

  /** Whether a folder column's type came from the folders that were there at some time. */
  boolean isGuessed(String folderColumn) {
    return !given || implied.contains(folderColumn);
  }

  private static List<Column> hinted(List<Column> columns, ReadOptions options) {
    return columns.stream().map(options.values()::hinted).toList();
  }

  /** The first columns, then those of the others that have new names. */
  static List<Column> joined(List<Column> first, List<Column> others) {
    return Stream.concat(first.stream(), without(others, first).stream()).toList();
  }

  private static List<Column> without(List<Column> columns, List<Column> others) {
    Set<String> keys = others.stream().map(c -> Names.key(c.name())).collect(Collectors.toSet());
    return columns.stream().filter(column -> !keys.contains(Names.key(column.name()))).toList();
  }

  /** The names of some of the columns, as the table spells them. */
  private static List<String> among(List<Column> columns, List<Column> some) {
    return names(without(columns, without(columns, some)));
  }

  private static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }
}
