package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ColumnOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.CellPlace;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Words;
import io.rawfiles.text.WhiteSpace;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Finds the values that {@code cellColumns} names, wherever the table lies. */
public final class NamedCells {
  private static final int LABELS_SHOWN = 40;
  private static final int ROWS_OF_LABELS_SHOWN = 200;
  private static final Pattern COLON = Pattern.compile("[:：]");

  private final Map<String, CellPlace> places;

  /** By name, a row of just the value, or of none if its cell is empty. */
  private final Map<String, Row> found = new HashMap<>();

  /** A label with no value in its row. {@code last} says that no other stands to its right. */
  private record Unanswered(int column, boolean last) {}

  /** By name, the labels of the row above whose values can only be in this one. */
  private final Map<String, Unanswered> unanswered = new HashMap<>();

  private final Set<String> labels = new LinkedHashSet<>();

  private long firstRow;

  private NamedCells(Map<String, CellPlace> places) {
    this.places = places;
  }

  public static NamedCells read(RowCursor rows, ColumnOptions columns) throws IOException {
    Map<String, CellPlace> places = columns.places();
    long lastRow =
        places.values().stream()
            .mapToLong(place -> place instanceof CellPlace.At at ? at.row() : Long.MAX_VALUE)
            .max()
            .orElse(0);
    NamedCells cells = new NamedCells(places);
    for (Row row = rows.next();
        row != null && (row.number() <= lastRow || cells.firstRow == 0);
        row = rows.next()) {
      cells.look(row);
    }
    places.forEach(
        (name, place) -> {
          ColumnSpec spec = columns.listed().named(name);
          if (cells.firstRow > 0
              && (spec == null || !spec.optional())
              && !cells.found.containsKey(name)
              && place instanceof CellPlace.Labelled labelled) {
            throw ReadException.fault(
                "no cell has the label %s, but there are %s"
                    .formatted(
                        ReadException.quote(labelled.label()),
                        Names.listed(List.copyOf(cells.labels))),
                spec == null
                    ? "Correct the label in cellColumns"
                    : "Correct the label, or make the column optional");
          }
        });
    return cells;
  }

  /** Each value as a row of one cell. An empty cell has no entry. */
  public Map<String, Row> values() {
    return found.entrySet().stream()
        .filter(cell -> cell.getValue().size() > 0)
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** The values as a table of one row; null for an empty sheet. */
  public @Nullable Shaped asForm(ReadOptions options) {
    List<String> names = List.copyOf(options.columns().cells().keySet());
    Row row = new Row(Limits.NONE);
    row.reset(firstRow);
    for (int column = 0; column < names.size(); column++) {
      Row cell = found.get(names.get(column));
      if (cell != null && cell.size() > 0) {
        row.addFrom(cell, 0, column);
      }
    }
    row.setOrigins(column -> -1);
    Header header =
        new Header(List.of(), List.of(), 0, options.headers()).with(names, Option.CELL_COLUMNS);
    return firstRow == 0 ? null : new Shaped(header, Lookahead.of(List.of(row)));
  }

  private void look(Row row) {
    firstRow = firstRow == 0 ? row.number() : firstRow;
    if (row.number() < firstRow + ROWS_OF_LABELS_SHOWN) {
      noteLabels(row);
    }
    places.forEach(
        (name, place) -> {
          Unanswered above = unanswered.remove(name);
          if (above != null && row.emptyRowsAbove() == 0) {
            note(name, row, beneath(above, row.unfilled()) ? row.cellAt(above.column()) : -1, "");
          }
          if (place instanceof CellPlace.Labelled labelled) {
            find(name, labelled.label(), row.unfilled());
          } else if (place instanceof CellPlace.At at && at.row() == row.number()) {
            note(name, row, row.cellAt(at.column()), "");
          }
        });
  }

  /** For the message about one that is missing. */
  private void noteLabels(Row row) {
    for (int cell = 0; cell < row.size() && labels.size() < LABELS_SHOWN; cell++) {
      String text = Line.text(row, cell);
      if (Words.isKey(text) || (cell == 0 && text.chars().anyMatch(Character::isLetter))) {
        labels.add(text.replaceFirst("\\s*[:：].*", ""));
      }
    }
  }

  /**
   * Whether the cell beneath a label is its value, and not the next field of a list.
   *
   * <pre>
   * Order no |              Bill to: |
   * Customer | Acme   but   Acme     | Date: | 5 May
   * </pre>
   */
  private boolean beneath(Unanswered label, Row row) {
    int cell = row.cellAt(label.column());
    if (cell < 0 || row.isBlank(cell) || isLabel(row, cell) || Words.isKey(Line.text(row, cell))) {
      return false;
    }
    int right = rightOf(row, cell);
    return !label.last() || right == row.size() || Words.isKey(Line.text(row, right));
  }

  /** The next cell with more than a colon; the row's size if there is none. */
  private static int rightOf(Row row, int cell) {
    int right = cell + 1;
    while (right < row.size() && Line.text(row, right).matches("[:：]?")) {
      right++;
    }
    return right;
  }

  private void find(String name, String label, Row row) {
    for (int cell = 0; cell < row.size(); cell++) {
      String rest = after(label, row, cell);
      if (rest == null) {
        continue;
      }
      int right = rightOf(row, cell);
      boolean hasRight = right < row.size() && !isLabel(row, right);
      note(name, row, hasRight ? right : -1, rest);
      if (rest.isEmpty() && !hasRight) {
        unanswered.put(name, new Unanswered(row.column(cell), right == row.size()));
      }
    }
  }

  /** What follows the label and its colon in a cell; null if the cell does not have that label. */
  private static @Nullable String after(String label, Row row, int cell) {
    int start = WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell));
    // Every cell of the sheet comes here, and nearly all differ in their first letter.
    if (start == row.end(cell)
        || (label.charAt(0) < 0x80 && (row.bytes()[start] | 0x20) != (label.charAt(0) | 0x20))) {
      return null;
    }
    String text = row.text(cell) + ":";
    for (Matcher colon = COLON.matcher(text); colon.find(); ) {
      String own = Names.clean(text.substring(0, colon.start()));
      if (own.equalsIgnoreCase(Names.clean(label))) {
        return StringUtils.chop(text.substring(colon.end())).strip();
      } else if (own.length() > label.length()) {
        break;
      }
    }
    return null;
  }

  /** An empty field is followed by the next one's label, which is not its value. */
  private boolean isLabel(Row row, int cell) {
    return Strings.CS.endsWithAny(Line.text(row, cell), ":", "：")
        || (cell + 1 < row.size() && Line.text(row, cell + 1).equals(":"))
        || places.values().stream()
            .anyMatch(
                place ->
                    place instanceof CellPlace.Labelled other
                        && after(other.label(), row, cell) != null);
  }

  /** Takes the text if there is one, else the cell unless that is negative. */
  private void note(String name, Row row, int cell, String text) {
    Row value = new Row(Limits.NONE);
    value.reset(row.number());
    if (!text.isEmpty()) {
      byte[] bytes = text.getBytes(UTF_8);
      value.add(0, CellKind.TEXT, bytes, 0, bytes.length);
    } else if (cell >= 0) {
      value.addFrom(row, cell, 0);
    }
    ReadException fault = row.fault();
    Row before = found.merge(name, value, (old, now) -> old.size() > 0 ? old : now);
    if (fault == null && value.size() > 0 && !value.text(0).equals(before.text(0))) {
      fault =
          ReadException.fault(
              "the label of %s stands twice, with %s in %s %d and with %s here"
                  .formatted(
                      ReadException.quote(name),
                      ReadException.quote(before.text(0)),
                      Places.rowWord(row),
                      before.number(),
                      ReadException.quote(value.text(0))),
              "Name the cell in cellColumns by its address, such as B2");
    }
    if (fault != null) {
      throw Places.atRow(fault, row);
    }
  }
}
