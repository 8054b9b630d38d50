package io.rawfiles.spark.schema;

import io.rawfiles.model.Column;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.report.Report;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.survey.Shape;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A table's {@link Shape}, with its schema for Spark.
 *
 * <p>Spark hands an inferred schema back just like one from the user, at once or from a catalog
 * years later. So inferred fields carry a mark, which the table's own schema leaves out.
 */
public record TableShape(StructType schema, Shape shape) implements Serializable {
  private static final String MARK = "rawfiles.origin";
  private static final String HEADER_MARK = "rawfiles.header";

  /** Where an inferred column comes from. */
  private enum Origin {
    HEADER,
    FOLDER,
    OPTION
  }

  /** The marked schema of a read for which the user gave none. */
  public static StructType infer(ReadRequest request) {
    ReadOptions options = request.options();
    if (options.operation() != ReadOptions.Operation.READ) {
      return DataTypes.createStructType(
          Stream.of(RecordRows.schema(Report.rowType(options)).fields())
              .map(field -> marked(field, Origin.OPTION, null))
              .toList());
    }
    Shape shape = Shape.find(request, null, false).shape();
    List<StructField> fields = new ArrayList<>();
    for (Column column : shape.columns()) {
      Origin origin = shape.fromFolders().contains(column.name()) ? Origin.FOLDER : Origin.OPTION;
      boolean fromFiles = fields.size() < shape.fromFiles().columns().size();
      fields.add(
          marked(SparkTypes.field(column), fromFiles ? Origin.HEADER : origin, column.header()));
    }
    sourceField(options).map(field -> marked(field, Origin.OPTION, null)).forEach(fields::add);
    return DataTypes.createStructType(fields);
  }

  public static boolean isInferred(StructType schema) {
    return Arrays.stream(schema.fields()).anyMatch(field -> field.metadata().contains(MARK));
  }

  /** The user's columns, as {@link Shape#find} takes them; null for an inferred schema. */
  public static @Nullable List<Column> given(StructType schema, ReadOptions options) {
    return isInferred(schema) ? null : columns(schema, options);
  }

  /** Completes a schema with the columns that folders and options add. */
  public static TableShape of(ReadRequest request, StructType given) {
    List<Column> columns = columns(given, request.options());
    List<Column> folders =
        Stream.of(given.fields())
            .filter(field -> Origin.FOLDER.name().equals(mark(field, MARK)))
            .map(TableShape::columnOf)
            .toList();
    Shape shape =
        isInferred(given)
            ? Shape.restored(request, columns, folders)
            : Shape.find(request, columns, false).shape();
    List<StructField> fields = new ArrayList<>(List.of(given.fields()));
    shape.columns().stream().skip(columns.size()).map(SparkTypes::field).forEach(fields::add);
    if (columns.size() == given.size()) {
      sourceField(request.options()).forEach(fields::add);
    }
    fields.replaceAll(TableShape::plain);
    return new TableShape(DataTypes.createStructType(fields), shape);
  }

  public static TableShape of(Shape shape, ReadOptions options) {
    return new TableShape(
        DataTypes.createStructType(
            Stream.concat(shape.columns().stream().map(SparkTypes::field), sourceField(options))
                .toList()),
        shape);
  }

  public TableColumns fromFiles() {
    return shape.fromFiles();
  }

  private static List<Column> columns(StructType schema, ReadOptions options) {
    return Stream.of(schema.fields())
        .filter(
            field ->
                !field.name().equalsIgnoreCase(options.sourceColumn())
                    || !field.dataType().catalogString().equals(SourceFields.TYPE.catalogString()))
        .map(TableShape::columnOf)
        .toList();
  }

  private static Stream<StructField> sourceField(ReadOptions options) {
    return Stream.ofNullable(options.sourceColumn())
        .map(name -> DataTypes.createStructField(name, SourceFields.TYPE, true));
  }

  private static Column columnOf(StructField field) {
    return new Column(field.name(), SparkTypes.of(field), mark(field, HEADER_MARK));
  }

  private static @Nullable String mark(StructField field, String key) {
    return field.metadata().contains(key) ? field.metadata().getString(key) : null;
  }

  private static StructField marked(StructField field, Origin origin, @Nullable String header) {
    MetadataBuilder marks =
        new MetadataBuilder().withMetadata(field.metadata()).putString(MARK, origin.name());
    if (header != null) {
      marks.putString(HEADER_MARK, header);
    }
    return new StructField(field.name(), field.dataType(), true, marks.build());
  }

  /** Any cell may be empty, so no column can be NOT NULL. */
  private static StructField plain(StructField field) {
    Metadata metadata =
        new MetadataBuilder()
            .withMetadata(field.metadata())
            .remove(MARK)
            .remove(HEADER_MARK)
            .build();
    return new StructField(field.name(), field.dataType(), true, metadata);
  }
}
