package io.rawfiles.ingest;

import io.rawfiles.model.ReadException;
import io.rawfiles.text.AnyCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** How a table's columns must change to take the files'. Spark must never cast a value silently. */
final class ColumnChanges {
  private static final List<String> WIDER_AND_WIDER =
      List.of("tinyint", "smallint", "int", "bigint");
  private static final String COMMENT = "comment";

  /** Where Spark and Delta keep a column's default, its VARCHAR length, and how it is generated. */
  private static final List<String> RULES =
      List.of(
          "CURRENT_DEFAULT",
          "__CHAR_VARCHAR_TYPE_STRING",
          "delta.generationExpression",
          "delta.identity.start");

  private final StructType table;
  private final List<StructField> added = new ArrayList<>();
  private boolean retypes;

  /** Fails if the run's options do not allow the changes. */
  ColumnChanges(StructType table, StructType files, Batch.Run run) throws IOException {
    this.table = table;
    Map<String, StructField> existing = byName(table);
    for (StructField column : files.fields()) {
      StructField there = existing.get(column.name());
      String shown = ReadException.quote(column.name());
      boolean source = column.name().equalsIgnoreCase(run.sourceColumn());
      if (there != null && !holds(there, column)) {
        if (!run.sink().reloadsAll()) {
          throw new IOException(
              "The column %s is %s in TABLE and %s in the files. Give TABLE's type in the schema, or change it with reload='*' (--reload '*')."
                  .formatted(shown, there.dataType().sql(), column.dataType().sql()));
        }
        retypes = true;
      } else if (there == null && source && run.committed() > 0) {
        throw new IOException(
            "TABLE has no column %s. Keep the sourceColumn of the earlier runs.".formatted(shown));
      } else if (there == null && !source && !run.request().options().headers().merge()) {
        throw new IOException(
            "TABLE has no column %s. To add it, set mergeSchema=true.".formatted(shown));
      } else if (there == null) {
        added.add(column);
      }
    }
    if (retypes) {
      requireOnlyPlainColumns(byName(files));
    }
  }

  /** A type change rewrites the table, which would lose defaults, constraints and extra columns. */
  private void requireOnlyPlainColumns(Map<String, StructField> files) throws IOException {
    for (StructField column : table.fields()) {
      if (!files.containsKey(column.name()) || !column.nullable() || hasRule(column)) {
        throw new IOException(
            "No type can change, because TABLE's column %s %s. Load into a new TABLE."
                .formatted(
                    ReadException.quote(column.name()),
                    hasRule(column)
                        ? "has a default, a length or a rule of its own"
                        : column.nullable() ? "does not come from the files" : "is NOT NULL"));
      }
    }
  }

  private static boolean hasRule(StructField column) {
    return RULES.stream().anyMatch(column.metadata()::contains);
  }

  boolean retypes() {
    return retypes;
  }

  List<String> added() {
    return added.stream().map(StructField::name).toList();
  }

  StructType addedFields() {
    return new StructType(added.toArray(StructField[]::new));
  }

  /** The rows under the names and comments of the table's columns, and then the added ones. */
  Dataset<Row> inTableOrder(Dataset<Row> rows) {
    return rows.select(
        Stream.concat(Arrays.stream(table.fields()), added.stream())
            .map(field -> like(field, rows))
            .toArray(Column[]::new));
  }

  private static Column like(StructField field, Dataset<Row> rows) {
    MetadataBuilder kept = new MetadataBuilder();
    if (field.metadata().contains(COMMENT)) {
      kept.putString(COMMENT, field.metadata().getString(COMMENT));
    }
    return rows.col(SqlTable.quoted(field.name())).as(field.name(), kept.build());
  }

  private static boolean holds(StructField there, StructField column) {
    String room = there.dataType().catalogString();
    String needed = column.dataType().catalogString();
    return room.equals(needed)
        || (WIDER_AND_WIDER.contains(needed)
            && WIDER_AND_WIDER.indexOf(room) > WIDER_AND_WIDER.indexOf(needed));
  }

  static Map<String, StructField> byName(StructType columns) {
    Map<String, StructField> fields = AnyCase.map();
    Arrays.stream(columns.fields()).forEach(field -> fields.put(field.name(), field));
    return fields;
  }
}
