package io.rawfiles.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.file.FileId;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.CoreRead;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.text.Slice;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.ArrayUtils;

/** Files with the columns id and v, surveyed one by one and read without Spark. */
record InferredRead(ReadOptions options, List<byte[]> files) {
  /** The grid as it stands, so that no odd value is taken for a note or a unit. */
  private static final String[] LAYOUT =
      "headerRows=1 skipRows=0 ignoreAfterHeader=0 skipFooter=0 totalRows=keep".split(" ");

  InferredRead(List<byte[]> files, String... settings) {
    this(new CoreRead(ArrayUtils.addAll(LAYOUT, settings)).options, files);
  }

  static byte[] csv(List<?> values) {
    StringBuilder text = new StringBuilder("id;v\n");
    values.forEach(value -> text.append("7;").append(Objects.toString(value, "")).append('\n'));
    return text.toString().getBytes(UTF_8);
  }

  TypeSurvey survey(boolean explaining) {
    TypeSurvey all = new TypeSurvey(2, explaining);
    ReadPlan plan = plan(ColumnType.STRING, false);
    for (byte[] file : files) {
      TypeSurvey part = new TypeSurvey(2, explaining);
      try (FileReader reader = reader(plan, file)) {
        reader.survey(part, plan.newBatch(0));
      }
      all.merge(part);
    }
    return all;
  }

  ColumnType type() {
    return survey(false).type(1);
  }

  /** The values of v as Java objects. */
  List<Object> values(ColumnType type) {
    return values(type, false);
  }

  List<Object> values(ColumnType type, boolean chosen) {
    ReadPlan plan = plan(type, chosen);
    RowBatch batch = plan.newBatch(0);
    List<Object> values = new ArrayList<>();
    for (byte[] file : files) {
      try (FileReader reader = reader(plan, file)) {
        while (reader.next(batch, Long.MAX_VALUE)) {
          for (int row = 0; row < batch.rows(); row++) {
            values.add(batch.isNull(row) ? null : value(batch, row, type));
          }
        }
      }
    }
    return values;
  }

  private static Object value(RowBatch batch, int index, ColumnType type) {
    long bits = batch.values()[index];
    return switch (type.kind()) {
      case STRING -> new String(batch.bytes(), Slice.start(bits), Slice.length(bits), UTF_8);
      case BOOLEAN -> bits != 0;
      case DOUBLE -> Double.longBitsToDouble(bits);
      case DATE -> LocalDate.ofEpochDay(bits);
      case TIMESTAMP -> Instant.EPOCH.plus(bits, ChronoUnit.MICROS);
      case TIMESTAMP_NTZ ->
          LocalDateTime.ofInstant(Instant.EPOCH.plus(bits, ChronoUnit.MICROS), ZoneOffset.UTC);
      case DECIMAL ->
          Objects.requireNonNullElse(
              batch.wideDecimal(index), BigDecimal.valueOf(bits, type.scale()));
      default -> BigDecimal.valueOf(bits);
    };
  }

  private ReadPlan plan(ColumnType type, boolean chosen) {
    List<Column> columns = List.of(Column.string("id"), new Column("v", type));
    return new ReadPlan(options, new TableColumns(columns, chosen), List.of(1));
  }

  private FileReader reader(ReadPlan plan, byte[] content) {
    String name = "f" + files.indexOf(content);
    InputFile file =
        new InputFile(new FileId(name, name, null), Map.of(), () -> new BytesSource(content));
    return new FileReader(plan, file, TextRange.WHOLE, outcome -> {});
  }
}
