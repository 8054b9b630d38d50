package io.rawfiles.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.Selected;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.SourceField;
import io.rawfiles.text.Slice;
import io.rawfiles.value.RowBatch;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads rows as the scan does, and writes their values as text. */
public final class RowTexts {
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendLiteral(' ')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .toFormatter(Locale.ROOT);

  /** The text of a column in a row of the batch. */
  private interface Value {
    @Nullable String in(int row);
  }

  private final ZoneId zone;
  private final ReadPlan plan;
  private final RowBatch batch;
  private final FileValues fileValues;
  private final Map<String, Value> columns = new LinkedHashMap<>();

  public RowTexts(Shape shape, ReadOptions options, ZoneId zone) {
    Selected selected =
        new Selected(shape, options, shape.columns().stream().map(Column::name).toList());
    this.zone = zone;
    this.plan = selected.plan();
    this.batch = plan.newBatch(0);
    this.fileValues = selected.newFileValues();
    for (Column column : shape.columns()) {
      Integer slot = selected.slotOf(column.name());
      columns.put(
          column.name(),
          slot == null
              ? constant(column, fileValues.add(column))
              : row -> text(batch, batch.index(row, slot), column.type()));
    }
    if (options.sourceColumn() != null) {
      List<Value> fields = Stream.of(SourceField.values()).map(this::source).toList();
      columns.put(
          options.sourceColumn(),
          row ->
              fields.stream()
                  .map(field -> String.valueOf(field.in(row)))
                  .collect(Collectors.joining(", ", "{", "}")));
    }
  }

  private Value source(SourceField field) {
    return field == SourceField.ROW_NUMBER
        ? row -> Long.toString(batch.rowNumber(row))
        : constant(field.column(), fileValues.add(field));
  }

  private Value constant(Column column, int slot) {
    return row -> text(fileValues.batch(), slot, column.type());
  }

  TableStart read(List<ListedFile> files, FileOpener opener, int most) {
    List<List<@Nullable String>> rows = new ArrayList<>();
    List<Outcome> outcomes = new ArrayList<>();
    for (Iterator<ListedFile> next = files.iterator(); next.hasNext() && rows.size() < most; ) {
      ListedFile file = next.next();
      try (FileReader reader =
          new FileReader(plan, FilePart.input(file, opener), TextRange.WHOLE, outcomes::add)) {
        while (rows.size() < most && reader.next(batch, most - rows.size())) {
          fileValues.moveTo(file, reader.outcome());
          IntStream.range(0, batch.rows()).mapToObj(this::row).forEach(rows::add);
        }
      }
    }
    Map<Count, Long> counts = new EnumMap<>(Count.class);
    for (Count count : Count.values()) {
      counts.put(count, outcomes.stream().mapToLong(outcome -> outcome.total(count)).sum());
    }
    return new TableStart(List.copyOf(columns.keySet()), rows, counts);
  }

  /** The first rows of each of a file's sheets, whatever is wrong with the others. */
  public <K> Map<K, TableStart> bySheet(
      ListedFile file, FileOpener opener, int most, Function<Outcome, K> sheetOf) {
    Map<K, TableStart> sheets = new HashMap<>();
    List<String> names = List.copyOf(columns.keySet());
    try (FileReader reader =
        new FileReader(plan, FilePart.input(file, opener), TextRange.WHOLE, outcome -> {})) {
      reader.readDespiteErrors(
          batch,
          () -> {
            fileValues.moveTo(file, reader.outcome());
            List<List<@Nullable String>> rows =
                sheets
                    .computeIfAbsent(
                        sheetOf.apply(reader.outcome()),
                        any -> new TableStart(names, new ArrayList<>(), Map.of()))
                    .rows();
            IntStream.range(0, Math.min(batch.rows(), most - rows.size()))
                .mapToObj(this::row)
                .forEach(rows::add);
          });
    }
    return sheets;
  }

  private List<@Nullable String> row(int row) {
    List<@Nullable String> texts = new ArrayList<>();
    columns.values().forEach(value -> texts.add(value.in(row)));
    return texts;
  }

  private @Nullable String text(RowBatch from, int index, ColumnType type) {
    if (from.isNull(index)) {
      return null;
    }
    long value = from.values()[index];
    return switch (type.kind()) {
      case STRING -> new String(from.bytes(), Slice.start(value), Slice.length(value), UTF_8);
      case BOOLEAN -> Boolean.toString(value != 0);
      case TINYINT, SMALLINT, INT, BIGINT -> Long.toString(value);
      case FLOAT -> Float.toString(Float.intBitsToFloat((int) value));
      case DOUBLE -> Double.toString(Double.longBitsToDouble(value));
      case DECIMAL ->
          Objects.requireNonNullElse(
                  from.wideDecimal(index), BigDecimal.valueOf(value, type.scale()))
              .toPlainString();
      case DATE -> LocalDate.ofEpochDay(value).toString();
      case TIMESTAMP -> time(value, zone);
      case TIMESTAMP_NTZ -> time(value, ZoneOffset.UTC);
    };
  }

  private static String time(long micros, ZoneId zone) {
    return TIME.format(Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atZone(zone));
  }
}
