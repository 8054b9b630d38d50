package io.rawfiles.draft;

import io.rawfiles.draft.values.Scanners;
import io.rawfiles.draft.values.ValueProfile;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Origin;
import io.rawfiles.model.Places;
import io.rawfiles.model.Row;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.OpenTable;
import io.rawfiles.schema.Header;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.ValueParser;
import io.rawfiles.value.written.CellText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads one table to its end, and profiles each of its columns. */
final class TableProfiler {
  private static final int LONGEST_SAMPLE = 100;

  private final OpenTable table;
  private final Header header;
  private final Scanners scanners;
  private final @Nullable String separator;
  private final @Nullable Layout earlier;
  private final List<ValueProfile> profiles = new ArrayList<>();

  /** By column, the parser that an earlier spec gives it. */
  private final List<@Nullable ValueParser> parsers = new ArrayList<>();

  private final BitSet present = new BitSet();
  private final List<Row> sample = new ArrayList<>();
  private final CellText text = new CellText();
  private final RowBatch scratch = RowBatch.ofOneRow(1);

  /** The columns that are text in {@code earlier} stay text, so their values are not examined. */
  TableProfiler(
      OpenTable table, Scanners scanners, @Nullable String separator, @Nullable Layout earlier) {
    this.earlier = earlier;
    this.table = table;
    this.header = table.header();
    this.scanners = scanners;
    this.separator = separator;
  }

  Layout read(InputFile input, String name) throws IOException {
    for (Row row = table.rows().next(); row != null; row = table.rows().next()) {
      if (row.fault() != null) {
        throw Places.atRow(row.fault(), row);
      }
      add(row);
    }
    header.present().forEach(present::set);
    int[] columns =
        present.stream()
            .filter(column -> input.folderValue(header.nameOf(column)) == null)
            .toArray();
    return new Layout(
        IntStream.of(columns).mapToObj(header::nameOf).toList(),
        table.options().columns().listed().all().stream()
            .filter(
                spec -> spec.origin() != Origin.COLUMN || input.folderValue(spec.name()) != null)
            .map(ColumnSpec::name)
            .collect(Collectors.toSet()),
        IntStream.of(columns).mapToObj(this::profileOf).toList(),
        sample.stream().map(row -> texts(row, columns)).toList(),
        name);
  }

  private void add(Row row) {
    if (sample.size() < Layout.SAMPLE_ROWS) {
      sample.add(row.copy());
    }
    for (int cell = 0; cell < row.size(); cell++) {
      int column = row.column(cell);
      ValueProfile profile = profileOf(column);
      ValueParser parser = parsers.get(column);
      if ((parser != null || !profile.isText())
          && !header.isBeyond(column)
          && text.moveTo(row, cell)) {
        present.set(column);
        profile.add(text, scanners);
        if (parser != null && !parser.parse(text, scratch, 0)) {
          profile.noteMisfit();
        }
      }
    }
  }

  private ValueProfile profileOf(int column) {
    while (profiles.size() <= column) {
      ColumnSpec spec = table.options().columns().listed().named(header.nameOf(profiles.size()));
      ColumnType type = spec == null ? ColumnType.STRING : spec.column().type();
      parsers.add(
          type.kind() == ColumnType.Kind.STRING
              ? null
              : ValueParser.of(spec, type, table.options().formats(), false, separator));
      ValueProfile profile = new ValueProfile();
      int same = earlier == null ? -1 : earlier.names.indexOf(header.nameOf(profiles.size()));
      if (earlier != null && same >= 0 && earlier.profiles.get(same).isText()) {
        profile.merge(earlier.profiles.get(same));
      }
      profiles.add(profile);
    }
    return profiles.get(column);
  }

  private static List<String> texts(Row row, int[] columns) {
    List<String> texts = new ArrayList<>(columns.length);
    for (int column : columns) {
      int cell = row.cellAt(column);
      texts.add(cell < 0 ? "" : StringUtils.left(row.text(cell), LONGEST_SAMPLE).strip());
    }
    return texts;
  }
}
