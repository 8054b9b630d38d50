package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.CellPlace;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.Names;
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
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Finds the values that {@code cellColumns} names, wherever the table lies. */
public final class NamedCells {
  private static final int LABELS_SHOWN = 40;

  private final Map<String, CellPlace> places;

  /** By name, a row of just the value, or of none if its cell is empty. */
  private final Map<String, Row> found = new HashMap<>();

  /** By name, the label's column, if the value must be in the row beneath. */
  private final Map<String, Integer> beneath = new HashMap<>();

  private final Set<String> labels = new LinkedHashSet<>();

  private long firstRow;

  private NamedCells(Map<String, CellPlace> places) {
    this.places = places;
  }

  public static NamedCells read(RowCursor rows, Map<String, CellPlace> places) throws IOException {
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
          if (cells.firstRow > 0
              && !cells.found.containsKey(name)
              && place instanceof CellPlace.Labelled labelled) {
            throw ReadException.fault(
                "no cell has the label %s, but there are %s"
                    .formatted(
                        ReadException.quote(labelled.label()),
                        Names.listed(List.copyOf(cells.labels))),
                "Correct the label in cellColumns");
          }
        });
    return cells;
  }

  /** An empty cell has no entry. */
  public Map<String, String> values() {
    return found.entrySet().stream()
        .filter(cell -> cell.getValue().size() > 0)
        .collect(Collectors.toMap(Map.Entry::getKey, cell -> cell.getValue().text(0)));
  }

  /** The values as a table of one row; null for an empty sheet. */
  public @Nullable Shaped asForm(ReadOptions options) {
    List<String> names = List.copyOf(places.keySet());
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
    for (int cell = 0; cell < row.size() && labels.size() < LABELS_SHOWN; cell++) {
      String text = Line.text(row, cell);
      if (Words.isKey(text) || (cell == 0 && text.chars().anyMatch(Character::isLetter))) {
        labels.add(text.replaceFirst("\\s*[:：].*", ""));
      }
    }
    places.forEach(
        (name, place) -> {
          Integer column = beneath.remove(name);
          if (column != null) {
            int cell = row.emptyRowsAbove() == 0 ? row.cellAt(column) : -1;
            note(name, row, cell < 0 || isLabel(row, cell) ? -1 : cell, "");
          }
          if (place instanceof CellPlace.Labelled labelled) {
            find(name, labelled.label(), row.unfilled());
          } else if (place instanceof CellPlace.At at && at.row() == row.number()) {
            note(name, row, row.cellAt(at.column()), "");
          }
        });
  }

  private void find(String name, String label, Row row) {
    for (int cell = 0; cell < row.size(); cell++) {
      String rest = after(label, row, cell);
      if (rest == null) {
        continue;
      }
      int right = cell + 1;
      while (right < row.size() && Line.text(row, right).matches("[:：]?")) {
        right++;
      }
      boolean hasRight = right < row.size() && !isLabel(row, right);
      note(name, row, hasRight ? right : -1, rest);
      if (rest.isEmpty() && !hasRight) {
        beneath.put(name, row.column(cell));
      }
    }
  }

  /** What follows the label and its colon in a cell; null if the cell does not have that label. */
  private static @Nullable String after(String label, Row row, int cell) {
    int start = WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell));
    boolean unlike =
        row.end(cell) - start < label.length()
            || (label.charAt(0) < 0x80 && (row.bytes()[start] | 0x20) != (label.charAt(0) | 0x20));
    if (unlike) {
      return null;
    }
    String[] parts = row.text(cell).split("[:：]", StringUtils.countMatches(label, ':') + 2);
    String rest =
        parts.length > StringUtils.countMatches(label, ':') + 1 ? parts[parts.length - 1] : null;
    String own =
        rest == null
            ? row.text(cell)
            : row.text(cell).substring(0, row.text(cell).length() - rest.length() - 1);
    return !Names.clean(own).equalsIgnoreCase(Names.clean(label))
        ? null
        : rest == null ? "" : rest.strip();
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
