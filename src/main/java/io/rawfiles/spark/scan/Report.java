package io.rawfiles.spark.scan;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadListener;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.Inspection;
import io.rawfiles.read.Inspector;
import io.rawfiles.read.ReadOptions;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.read.TableColumns;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.types.StructType;

/** A table about the files, not of their rows: {@code inspect} or {@code listSheets}. */
sealed interface Report extends Serializable {
  StructType INSPECT =
      new StructType()
          .add("file_path", StringType)
          .add("file_name", StringType)
          .add("status", StringType)
          .add("format", StringType)
          .add("sheet_name", StringType)
          .add("separator", StringType)
          .add("header_row", LongType)
          .add("columns", createArrayType(StringType))
          .add("missing_columns", createArrayType(StringType))
          .add("extra_columns", createArrayType(StringType))
          .add("row_count", LongType)
          .add("message", StringType);

  StructType SHEETS =
      new StructType()
          .add("file_path", StringType)
          .add("sheet_index", IntegerType)
          .add("sheet_name", StringType)
          .add("visible", BooleanType);

  List<List<?>> rows(ListedFile file, InputFile input, ReadListener listener);

  static StructType schema(ReadOptions options) {
    return options.operation() == ReadOptions.Operation.INSPECT ? INSPECT : SHEETS;
  }

  /** {@code given} is the schema that a read with the same options would get from the user. */
  static Report of(ReadRequest request, StructType given) {
    if (request.options().operation() == ReadOptions.Operation.LIST_SHEETS) {
      return new Sheets(request.options());
    }
    Map<String, Inspection> failed = new HashMap<>();
    TableColumns columns;
    if (TableShape.isInferred(given)) {
      List<String> names =
          SchemaInference.columns(
              request, (file, e) -> failed.put(file.path(), Inspector.failed(e)));
      columns = TableColumns.inferred(Objects.requireNonNullElse(names, List.of()));
    } else {
      columns = TableShape.of(request, given).fromFiles();
    }
    return new Inspections(new ReadPlan(request.options(), columns, List.of()), failed);
  }

  /** {@code failed} holds, by path, the files that stop a read while it finds its columns. */
  record Inspections(ReadPlan plan, Map<String, Inspection> failed) implements Report {
    @Override
    public List<List<?>> rows(ListedFile file, InputFile input, ReadListener listener) {
      Inspection known = failed.get(file.path());
      List<Inspection> sheets = known == null ? Inspector.inspect(plan, input) : List.of(known);
      return sheets.stream().<List<?>>map(sheet -> row(file, sheet)).toList();
    }

    private static List<?> row(ListedFile file, Inspection sheet) {
      return Arrays.asList(
          file.uri(),
          file.name(),
          sheet.status().name().toLowerCase(Locale.ROOT),
          sheet.format(),
          sheet.sheetName(),
          sheet.separator(),
          sheet.headerRow(),
          sheet.columns(),
          sheet.missingColumns(),
          sheet.extraColumns(),
          sheet.rowCount(),
          sheet.message());
    }
  }

  /** One row per worksheet. */
  record Sheets(ReadOptions options) implements Report {
    @Override
    public List<List<?>> rows(ListedFile file, InputFile input, ReadListener listener) {
      return Inspector.sheets(input, options, listener).stream()
          .<List<?>>map(
              sheet -> Arrays.asList(file.uri(), sheet.index(), sheet.name(), sheet.visible()))
          .toList();
    }
  }
}
