package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Column;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.FileId;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.Settings;
import io.rawfiles.text.Slice;
import io.rawfiles.value.RowBatch;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A read of files held in memory, without Spark. Rows come back as "value|value|null". */
public final class CoreRead {
  public final ReadOptions options;
  public final List<Outcome> outcomes = new ArrayList<>();
  private final List<InputFile> files = new ArrayList<>();
  private final List<BytesSource> sources = new ArrayList<>();
  private TableColumns given;

  public CoreRead(String... settings) {
    options =
        ReadOptions.parse(
            Settings.of(settings), new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false));
  }

  public CoreRead file(String text) {
    return file(text.getBytes(UTF_8));
  }

  /** The files are named a, b, c. */
  public CoreRead file(byte[] content) {
    String name = Character.toString('a' + files.size());
    files.add(new InputFile(new FileId(name, name, null), Map.of(), () -> open(content)));
    return this;
  }

  private BytesSource open(byte[] content) {
    BytesSource source = new BytesSource(content);
    sources.add(source);
    return source;
  }

  /** How often a file was read from its start. */
  public int streams() {
    return sources.stream().mapToInt(BytesSource::streams).sum();
  }

  public long total(ReadListener.Count what) {
    return outcomes.stream().mapToLong(outcome -> outcome.total(what)).sum();
  }

  public List<String> messages() {
    return outcomes.stream().map(Outcome::message).filter(Objects::nonNull).toList();
  }

  public InputFile input() {
    return files.get(0);
  }

  public CoreRead schema(String... names) {
    return schema(TableColumns.inferred(List.of(names)).columns());
  }

  public CoreRead schema(List<Column> columns) {
    given = new TableColumns(columns, true);
    return this;
  }

  public List<String> columns() {
    return table().names();
  }

  private TableColumns table() {
    TableColumns table = TableColumns.NONE;
    for (InputFile file : files) {
      if (table.columns().isEmpty() || options.headers().merge()) {
        List<String> header = HeaderReader.columnsOf(file, options, table);
        table = header == null ? table : HeaderReader.merged(table, header, options);
      }
    }
    return table;
  }

  public List<String> rows() {
    return rows(List.of(TextRange.WHOLE), (batch, row) -> "");
  }

  /** Each row is preceded by what the function makes of it. */
  public List<String> rows(List<TextRange> ranges, BiFunction<RowBatch, Integer, String> prefix) {
    TableColumns table = given == null ? table() : given;
    List<Integer> requested =
        new ArrayList<>(IntStream.range(0, table.columns().size()).boxed().toList());
    if (options.rescuedColumn() != null) {
      requested.add(ReadPlan.RESCUED);
    }
    ReadPlan plan = new ReadPlan(options, table, requested);
    RowBatch batch = plan.newBatch(0);
    List<String> rows = new ArrayList<>();
    for (InputFile file : files) {
      for (TextRange range : ranges) {
        try (FileReader reader = new FileReader(plan, file, range, outcomes::add)) {
          while (reader.next(batch, 3)) {
            for (int row = 0; row < batch.rows(); row++) {
              rows.add(prefix.apply(batch, row) + text(batch, row, requested.size()));
            }
          }
        }
      }
    }
    return rows;
  }

  private static String text(RowBatch batch, int row, int width) {
    List<String> values = new ArrayList<>();
    for (int index = batch.index(row, 0); index < batch.index(row, width); index++) {
      values.add(
          batch.isNull(index)
              ? "null"
              : new String(
                  batch.bytes(),
                  Slice.start(batch.values()[index]),
                  Slice.length(batch.values()[index]),
                  UTF_8));
    }
    return String.join("|", values);
  }
}
