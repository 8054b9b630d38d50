package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.Names;
import io.rawfiles.table.apply.Table;
import io.rawfiles.text.Json;
import io.rawfiles.text.WhiteSpace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the headings out of the rows, and gives each record those that it stands under.
 *
 * <pre>
 * Travel |             item | cost | area   | kind
 *   Air  |        to   Lyon | 310  | Travel | Air
 *     Lyon | 310
 * </pre>
 *
 * A heading with no record beneath it stays a row, since its text would be lost.
 */
public final class Headings implements RowCursor {
  /** How deep a row lies: by its first column, then its indentation, then its outline level. */
  public record Depth(int column, int indent, int outline) implements Comparable<Depth> {
    private static final Comparator<Depth> ORDER =
        Comparator.comparingInt(Depth::column)
            .thenComparingInt(Depth::indent)
            .thenComparingInt(Depth::outline);

    public static Depth of(Row filled) {
      Row row = filled.unfilled();
      int cell = firstCell(row);
      int spaces = WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell)) - row.start(cell);
      return new Depth(row.column(cell), row.firstStyle().indent() + spaces, row.outlineLevel());
    }

    @Override
    public int compareTo(Depth other) {
      return ORDER.compare(this, other);
    }
  }

  /**
   * {@code nests} says that its rows lie deeper than it does, so that one which does not ends it.
   */
  private record Open(Depth depth, boolean nests) {}

  private final RowCursor rows;
  private final Header header;
  private final Table table;
  private final List<String> names;
  private final WiderRow wider;
  private final List<Open> open = new ArrayList<>();
  private final List<byte @Nullable []> values;
  private final BitSet treeColumns = new BitSet();
  private @Nullable Row waiting;
  private @Nullable Row heading;

  private Headings(Shaped shaped, Header header, List<String> names, Table table) {
    this.rows = shaped.rows();
    this.header = header;
    this.table = table;
    this.names = names;
    this.wider = new WiderRow(header, names.size());
    this.values = new ArrayList<>(Collections.nCopies(names.size(), null));
  }

  static Shaped lift(Shaped shaped, List<String> names, Table table) {
    Header header = shaped.header().with(names, Option.HEADING_COLUMNS);
    return new Shaped(header, new Headings(shaped, header, names, table));
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      Row row = waiting == null ? rows.next() : waiting;
      waiting = null;
      Row above = heading;
      heading = null;
      if (above != null && !opens(above, row)) {
        waiting = row;
        return alone(above);
      }
      if (row == null || row.role() != Role.HEADING) {
        return row == null ? null : under(row);
      }
      heading = row.kept();
      close(Depth.of(row), true);
    }
  }

  /** Opens the heading, unless the row that follows is not beneath it. */
  private boolean opens(Row above, @Nullable Row row) {
    if (row == null || row.unfilled().size() == 0) {
      return false;
    }
    Depth depth = Depth.of(above);
    Depth next = Depth.of(row);
    boolean deeper = next.compareTo(depth) > 0;
    if (!deeper
        && (row.role() == Role.HEADING
            || (!open.isEmpty()
                && open.get(open.size() - 1).nests()
                && row.role() != Role.TOTAL))) {
      return false;
    }
    if (open.size() == names.size()) {
      throw tooDeep(above);
    }
    boolean unnamed = !header.isNamed(depth.column());
    treeColumns.set(depth.column(), unnamed);
    values.set(open.size(), textOf(above));
    open.add(new Open(depth, deeper && (unnamed || next.column() == depth.column())));
    return true;
  }

  /** Ends the headings that a row of this depth is not beneath. */
  private void close(Depth depth, boolean byHeading) {
    for (int last = open.size() - 1; last >= 0; last--) {
      Open inner = open.get(last);
      if (depth.compareTo(inner.depth()) > 0 || !(byHeading || inner.nests())) {
        return;
      }
      open.remove(last);
      values.set(last, null);
    }
  }

  private Row under(Row row) {
    if (!open.isEmpty() && open.get(open.size() - 1).nests() && row.unfilled().size() > 0) {
      close(Depth.of(row), false);
    }
    Row record = wider.of(row, values);
    int leaves = header.firstNamed() - 1;
    // A tree that is drawn in unnamed columns has its leaves in several, which become one.
    if (treeColumns.cardinality() > 1
        && row.fault() == null
        && row.size() > 1
        && row.column(0) < leaves
        && row.column(1) > leaves) {
      record.columns()[0] = leaves;
    }
    return record;
  }

  /** A heading that cannot be a value of its column gives a row of nothing but headings. */
  private Row alone(Row lone) {
    if (open.size() == names.size() || !table.columns().contrasts(table.lineOf(lone).first())) {
      return under(lone);
    }
    values.set(open.size(), textOf(lone));
    Row empty = lone.copy();
    empty.keepColumns(column -> column >= header.ownWidth());
    Row row = wider.of(empty, values);
    values.set(open.size(), null);
    return row;
  }

  private ReadException tooDeep(Row row) {
    List<String> more = new ArrayList<>(names);
    more.add("level_" + (names.size() + 1));
    List<String> above =
        values.stream().map(value -> new String(Objects.requireNonNull(value), UTF_8)).toList();
    String problem =
        "the heading %s stands under %s, which makes %d levels, but headingColumns has %d"
            .formatted(
                ReadException.quote(new String(textOf(row), UTF_8)),
                Names.listed(above),
                more.size(),
                names.size());
    return Places.atRow(
        ReadException.fault(
            problem,
            Fix.set(Option.HEADING_COLUMNS, Json.MAPPER.valueToTree(more))
                .when("To give each level a column")),
        row);
  }

  /** Without the indentation, which has said all that it had to. */
  private static byte[] textOf(Row filled) {
    Row row = filled.unfilled();
    int cell = firstCell(row);
    return Arrays.copyOfRange(
        row.bytes(), WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell)), row.end(cell));
  }

  private static int firstCell(Row row) {
    int cell = 0;
    while (cell + 1 < row.size() && row.isBlank(cell)) {
      cell++;
    }
    return cell;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
