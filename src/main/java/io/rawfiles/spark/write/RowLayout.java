package io.rawfiles.spark.write;

import static io.rawfiles.model.ReadException.quote;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.unix_date;
import static org.apache.spark.sql.functions.unix_micros;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.spark.schema.SparkTypes;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import io.rawfiles.write.OutputColumn;
import io.rawfiles.write.WriteOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Checks a DataFrame's columns and brings its rows into the form that {@link TaskWriter} takes: the
 * cells, then the partition values and the value of sheetColumn as text.
 */
final class RowLayout {
  /** Where Spark puts the arguments of partitionBy, as a JSON array. */
  private static final String PARTITION_BY = "__partition_columns";

  private static final int MOST_COLUMNS = 16_384;

  private final WriteOptions options;
  private final StructField[] fields;
  private final Map<String, Integer> positions = AnyCase.map();
  private final List<Integer> partitions;
  private final List<Integer> cells;
  private final List<Integer> keys;
  private final List<OutputColumn> columns;

  RowLayout(StructType schema, WriteOptions options, Map<String, String> given) {
    this.options = options;
    this.fields = schema.fields();
    for (int i = 0; i < fields.length; i++) {
      if (positions.put(fields[i].name(), i) != null) {
        throw options.refuse(
            "two columns are named " + quote(fields[i].name()), "Rename one of them");
      }
    }
    partitions = partitionBy(given).map(name -> position(name, "partitionBy")).distinct().toList();
    if (options.oneFile() && !partitions.isEmpty()) {
      throw options.refuse(
          "partitionBy makes folders, but the path names one workbook",
          "Give a path that does not end in .xlsx, or set sheetColumn for a sheet per value");
    }
    cells = IntStream.range(0, fields.length).boxed().filter(i -> !partitions.contains(i)).toList();
    if (cells.isEmpty() || cells.size() > MOST_COLUMNS) {
      throw options.refuse(
          "a sheet would have " + cells.size() + " columns",
          "Select from 1 to " + MOST_COLUMNS + " columns, besides those of partitionBy");
    }
    keys = new ArrayList<>(partitions);
    if (options.sheetColumn() != null) {
      keys.add(position(options.sheetColumn(), "sheetColumn"));
    }
    keys.forEach(key -> type(fields[key]));
    Map<Integer, String> formats = new HashMap<>();
    options
        .columnFormats()
        .forEach((name, format) -> formats.put(position(name, "columnFormats"), format));
    columns =
        cells.stream()
            .map(i -> new OutputColumn(fields[i].name(), type(fields[i]), formats.get(i)))
            .toList();
  }

  List<OutputColumn> columns() {
    return columns;
  }

  List<String> partitionColumns() {
    return partitions.stream().map(i -> fields[i].name()).toList();
  }

  /**
   * Groups the rows by file and sheet with Spark's sort, which spills to disk. One file takes a
   * shuffle and not a coalesce, which would run the whole query on one core and may reorder rows.
   */
  Dataset<Row> arrange(Dataset<Row> data) {
    // By position, since a name may hold dots and backquotes.
    Dataset<Row> rows =
        data.toDF(IntStream.range(0, fields.length).mapToObj(i -> "c" + i).toArray(String[]::new));
    if (options.oneFile() || !keys.isEmpty()) {
      rows = rows.withColumn("position", monotonically_increasing_id());
      Stream<Column> order =
          Stream.concat(keys.stream().map(RowLayout::at), Stream.of(col("position")));
      rows =
          (options.oneFile() ? rows.repartition(1) : rows)
              .sortWithinPartitions(order.toArray(Column[]::new));
    }
    return rows.select(
        Stream.concat(
                IntStream.range(0, cells.size())
                    .mapToObj(i -> exact(at(cells.get(i)), columns.get(i).type())),
                keys.stream().map(key -> exact(at(key), ColumnType.STRING)))
            .toArray(Column[]::new));
  }

  /** A Row would replace bytes that are not UTF-8, and put old dates in the Julian calendar. */
  private static Column exact(Column column, ColumnType type) {
    return switch (type.kind()) {
      case STRING -> column.cast("string").cast("binary");
      case DATE -> unix_date(column);
      case TIMESTAMP -> unix_micros(column);
      default -> column;
    };
  }

  private static Column at(int position) {
    return col("c" + position);
  }

  private static Stream<String> partitionBy(Map<String, String> given) {
    String names = given.get(PARTITION_BY);
    try {
      return names == null
          ? Stream.of()
          : Stream.of(Json.MAPPER.readValue(names, String[].class)).map(RowLayout::unquoted);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Spark parses the names of partitionBy as SQL, so one with a space needs backquotes. */
  private static String unquoted(String name) {
    return name.matches("(?s)`.+`")
        ? name.substring(1, name.length() - 1).replace("``", "`")
        : name;
  }

  private int position(String name, String namedBy) {
    Integer position = positions.get(name);
    if (position == null) {
      throw options.refuse(
          namedBy + " names " + quote(name) + ", which is no column",
          "The columns are " + quote(String.join(", ", positions.keySet())));
    }
    return position;
  }

  private ColumnType type(StructField field) {
    try {
      return field.dataType().equals(DataTypes.NullType) ? ColumnType.STRING : SparkTypes.of(field);
    } catch (ReadException noCellType) {
      throw options.refuse(
          "column %s has the type %s, which a cell cannot hold"
              .formatted(quote(field.name()), field.dataType().simpleString()),
          "Make it text with to_json(), base64() or a cast, or leave it out");
    }
  }
}
