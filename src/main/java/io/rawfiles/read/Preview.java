package io.rawfiles.read;

import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one table with their roles: its first and last records, and the rows that are none.
 */
public final class Preview {
  private static final int FIRST_RECORDS = 20;
  private static final int LAST_RECORDS = 5;
  private static final int MOST_OTHERS = 200;
  private static final int LONGEST_CELL = 1000;

  /** The cells are by column, with null for an empty one. */
  public record Entry(
      long number, Role role, @Nullable String reason, List<@Nullable String> cells) {}

  private final NavigableMap<Long, Entry> entries = new TreeMap<>();
  private final Deque<Row> lastRecords = new ArrayDeque<>();
  private int records;
  private int others;

  /** The preview of the next table of the same sheet. Both count toward one limit of rows. */
  Preview next() {
    Preview next = new Preview();
    next.others = others;
    return next;
  }

  void add(Row row, Role role, @Nullable String reason) {
    if (role == Role.RECORD && reason == null && records++ >= FIRST_RECORDS) {
      lastRecords.add(row.kept());
      if (lastRecords.size() > LAST_RECORDS) {
        lastRecords.remove();
      }
    } else if ((role == Role.RECORD && reason == null)
        || role == Role.DOUBT
        || role == Role.HEADER
        || others++ < MOST_OTHERS) {
      entries.merge(
          row.number(),
          entryOf(row, role, reason),
          (old, now) -> old.role() == Role.DOUBT ? old : now);
    }
  }

  void keep(Row row) {
    entries.putIfAbsent(row.number(), entryOf(row, row.role(), null));
  }

  /** In the order of the sheet. */
  List<Entry> entries() {
    NavigableMap<Long, Entry> all = new TreeMap<>(entries);
    lastRecords.forEach(row -> all.putIfAbsent(row.number(), entryOf(row, Role.RECORD, null)));
    return List.copyOf(all.values());
  }

  private static Entry entryOf(Row filled, Role role, @Nullable String reason) {
    Row row = role == Role.RECORD ? filled : filled.unfilled();
    @Nullable String[] cells = new String[row.size() == 0 ? 0 : row.column(row.size() - 1) + 1];
    for (int cell = 0; cell < row.size(); cell++) {
      cells[row.column(cell)] = StringUtils.abbreviate(row.text(cell), LONGEST_CELL);
    }
    return new Entry(row.number(), role, reason, Arrays.asList(cells));
  }
}
