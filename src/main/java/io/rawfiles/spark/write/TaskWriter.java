package io.rawfiles.spark.write;

import static io.rawfiles.model.ReadException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.write.OutputColumn;
import io.rawfiles.write.TaskOutput;
import io.rawfiles.write.WritePlan;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Stages the workbooks of one partition of the rows that {@link RowLayout} arranged, and returns
 * their names. Spark collects those of just one attempt at each task.
 */
final class TaskWriter implements MapPartitionsFunction<Row, String> {
  private static final long serialVersionUID = 1L;

  private final WritePlan plan;
  private final SerializableConfiguration hadoop;

  TaskWriter(WritePlan plan, Configuration hadoop) {
    this.plan = plan;
    this.hadoop = new SerializableConfiguration(hadoop);
  }

  @Override
  public Iterator<String> call(Iterator<Row> rows) {
    if (!rows.hasNext()) {
      return Collections.emptyIterator();
    }
    try (TaskOutput output = new TaskOutput(plan, hadoop.value(), TaskContext.getPartitionId())) {
      rows.forEachRemaining(row -> add(row, output));
      return output.finish().iterator();
    }
  }

  private void add(Row row, TaskOutput output) {
    @Nullable Object[] values = new Object[plan.columns().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = row.isNullAt(i) ? null : value(row, i);
    }
    int next = values.length;
    List<@Nullable String> partition = new ArrayList<>();
    for (String name : plan.partitionColumns()) {
      partition.add(text(row, next++, name));
    }
    String sheetColumn = plan.options().sheetColumn();
    output.add(
        partition,
        sheetColumn == null ? plan.options().sheetName() : text(row, next, sheetColumn),
        values);
  }

  private @Nullable Object value(Row row, int i) {
    OutputColumn column = plan.columns().get(i);
    return switch (column.type().kind()) {
      case STRING -> text(row, i, column.name());
      case DATE -> LocalDate.ofEpochDay(row.getInt(i));
      case TIMESTAMP -> Instant.EPOCH.plus(row.getLong(i), ChronoUnit.MICROS);
      default -> row.get(i);
    };
  }

  private @Nullable String text(Row row, int i, String column) {
    if (row.isNullAt(i)) {
      return null;
    }
    byte[] bytes = (byte[]) row.get(i);
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\uFFFD') >= 0 && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      throw plan.options()
          .refuse(
              "column " + quote(column) + " holds bytes that are not UTF-8, in " + quote(text),
              "Read its source in the right encoding, or convert it with decode() or base64()");
    }
    return text;
  }
}
