package io.rawfiles.spark.vector;

import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.spark.schema.FolderColumns;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.value.RowBatch;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** The columns that a query takes from a table, and where the values of each come from. */
public final class Projection implements Serializable {
  private static final long serialVersionUID = 1L;

  private final StructField[] fields;
  private final int[] slots;
  private final List<String> fromFolders;
  private final List<String> guessed;
  private final List<String> fromCells;
  private final ZoneId timeZone;
  private final ReadPlan plan;

  public Projection(ReadOptions options, TableShape table, StructType required) {
    this.fields = required.fields();
    this.fromFolders = table.fromFolders();
    this.fromCells = options.cellColumns();
    this.guessed = FolderColumns.guessed(table);
    this.timeZone = options.formats().timeZone();
    Map<String, Integer> indexByName = new HashMap<>();
    table.fromFiles().names().forEach(name -> indexByName.put(name, indexByName.size()));
    List<Integer> requested = new ArrayList<>();
    this.slots = new int[fields.length];
    for (int i = 0; i < fields.length; i++) {
      StructField field = fields[i];
      if (!isSource(field)
          && !fromFolders.contains(field.name())
          && !fromCells.contains(field.name())) {
        int column = indexByName.getOrDefault(field.name(), ReadPlan.RESCUED);
        requested.add(column);
        // A schema may have both the rescued column and Spark's corrupt record.
        slots[i] = column == ReadPlan.RESCUED ? requested.indexOf(column) : requested.size() - 1;
      }
    }
    this.plan = new ReadPlan(options, table.fromFiles(), requested);
  }

  /** It is the only struct, and Spark may have renamed it. */
  private static boolean isSource(StructField field) {
    return field.dataType() instanceof StructType;
  }

  public ReadPlan plan() {
    return plan;
  }

  public FileValues newFileValues() {
    return new FileValues(fromFolders.size() + fromCells.size(), timeZone);
  }

  public ColumnarBatch columnar(RowBatch batch, FileValues fileValues) {
    ColumnVector[] vectors = new ColumnVector[fields.length];
    for (int i = 0; i < fields.length; i++) {
      StructField field = fields[i];
      if (isSource(field)) {
        vectors[i] = new SourceVector((StructType) field.dataType(), batch, fileValues);
      } else if (fromFolders.contains(field.name())) {
        vectors[i] = fileValues.addFolder(field, guessed.contains(field.name()));
      } else if (fromCells.contains(field.name())) {
        vectors[i] = fileValues.addCell(field);
      } else {
        vectors[i] = CellVector.of(field.dataType(), batch, slots[i]);
      }
    }
    return Arrays.stream(vectors).allMatch(TextVector.class::isInstance)
        ? new TextBatch(vectors)
        : new ColumnarBatch(vectors);
  }
}
