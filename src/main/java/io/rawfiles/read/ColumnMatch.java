package io.rawfiles.read;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Column;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.ColumnOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.HeaderFaults;
import io.rawfiles.schema.TableColumns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one place where a file's header meets the table's columns, and what to say if they clash. */
public final class ColumnMatch {
  /** A value in such a column is a fault. */
  static final int NO_PLACE = -1;

  /** The user's schema leaves the column out. */
  static final int LEFT_OUT = -2;

  /** A {@code key=value} folder fills the column; the file may only agree with it. */
  static final int FROM_FOLDER = -3;

  static final List<Fix> LENIENT_MODES =
      List.of(
          Fix.set(Option.MODE, "PERMISSIVE").when("To keep such values in _rescued_data"),
          Fix.set(Option.MODE, "DROPMALFORMED").when("To drop their rows"));

  private final Header header;
  private final InputFile file;
  private final ReadOptions options;
  private final TableColumns table;
  private final ColumnSpecs listed;
  private final boolean byPosition;
  private final List<String> missing = new ArrayList<>();
  private final List<String> extra = new ArrayList<>();
  private final boolean leavesOut;
  private int[] targets;

  ColumnMatch(OpenTable found, ReadPlan plan, InputFile file) {
    this.header = found.header();
    this.options = found.options();
    this.file = file;
    this.table = plan.table();
    this.byPosition = options.headers().byPosition();
    this.targets = new int[header.width()];
    Arrays.fill(targets, NO_PLACE);
    this.listed = options.columns().listed();
    int first = header.firstColumn();
    // Columns that options add are known by their names, however wide the file is.
    int named = byPosition ? header.ownWidth() : first;
    int[] indexes =
        plan.index().find(IntStream.range(named, header.width()).mapToObj(header::nameOf).toList());
    BitSet matched = new BitSet();
    for (int column = named; column < named + indexes.length; column++) {
      String name = header.nameOf(column);
      int index = indexes[column - named];
      if (index >= 0 && comesFromTheFile(index)) {
        targets[column] = index;
        matched.set(index);
      } else if (file.folderValue(name) != null) {
        targets[column] = FROM_FOLDER;
      } else if (header.isNamed(column)) {
        extra.add(name);
      }
    }
    placeOthers(matched);
    leavesOut =
        listed.isEmpty()
            ? table.chosen()
                && missing.isEmpty()
                && !byPosition
                && !options.values().rescuesUnlisted()
            : options.columns().others() == ColumnOptions.Others.IGNORE;
    if (leavesOut) {
      Arrays.setAll(targets, c -> targets[c] == NO_PLACE && isLeftOut(c) ? LEFT_OUT : targets[c]);
    }
  }

  /** Under {@code columns}, the table may also have derived columns, and some that were dropped. */
  private boolean comesFromTheFile(int index) {
    ColumnSpec spec = listed.named(table.columns().get(index).name());
    return spec != null
        ? spec.origin() == Origin.COLUMN
        : listed.isEmpty()
            || index < table.stated()
            || options.columns().others() == ColumnOptions.Others.ADD;
  }

  /** Matches by position the table's columns that no name has matched. */
  private void placeOthers(BitSet matched) {
    int order = 0;
    for (int index = 0; index < table.columns().size(); index++) {
      if (!comesFromTheFile(index)) {
        continue;
      }
      Column column = table.columns().get(index);
      if (!matched.get(index) && (byPosition || Names.isGenerated(column.nameInFiles()))) {
        ColumnSpec spec = listed.named(column.name());
        int at = spec == null ? -1 : spec.lookup().at();
        int position = byPosition ? order : Names.positionOf(column.nameInFiles());
        matched.set(index, place(at >= 0 ? at : header.firstColumn() + position, index));
      }
      if (!matched.get(index)) {
        missing.add(column.name());
      }
      order++;
    }
  }

  private boolean isLeftOut(int column) {
    return leavesOut && (listed.isEmpty() ? header.isNamed(column) : !header.isBeyond(column));
  }

  /** Matches a column by its position, if the file has such a column. */
  private boolean place(int column, int index) {
    if (header.isBeyond(column)
        || (header.isReshaped() && column >= header.ownWidth())
        || (header.isNamed(column) && !byPosition)
        || column >= options.csv().limits().maxColumns()) {
      return false;
    }
    if (column >= targets.length) {
      int old = targets.length;
      targets = Arrays.copyOf(targets, column + table.columns().size());
      Arrays.fill(targets, old, targets.length, NO_PLACE);
    }
    targets[column] = index;
    return true;
  }

  /** The options for this file. */
  ReadOptions options() {
    return options;
  }

  /** The file's columns, under the table's names if those are normalized. */
  public List<String> columns() {
    return options.headers().normalizeNames()
        ? header.present().mapToObj(this::nameOf).toList()
        : header.columns();
  }

  /** Whether the file names none of the table's columns, so that its header may be a record. */
  boolean sharesNoName() {
    return faults().sharesNoName();
  }

  public Header header() {
    return header;
  }

  /** The columns of the file up to the last that may have a target. */
  int width() {
    return targets.length;
  }

  /** The table's column for a column of the file, or one of the negative constants. */
  int targetOf(int column) {
    return column < targets.length ? targets[column] : isLeftOut(column) ? LEFT_OUT : NO_PLACE;
  }

  /** The name of a column of the file: the table's if it has one. */
  String nameOf(int column) {
    int target = targetOf(column);
    return target >= 0 ? table.columns().get(target).name() : header.nameOf(column);
  }

  boolean agreesWithFolder(Row row, int cell) {
    String value = row.text(cell);
    String folder = folderAt(row, cell);
    return value.matches("(?i)true|false")
        ? value.equalsIgnoreCase(folder)
        : value.equals(folder) || value.equals(withoutLeadingZeros(folder));
  }

  private String folderAt(Row row, int cell) {
    return Objects.requireNonNull(file.folderValue(header.nameOf(row.column(cell))));
  }

  /** The folder month=01 and the value 1 agree. The value 007 would lose its zeros to store=7. */
  private static String withoutLeadingZeros(String text) {
    return text.startsWith("0") ? text.replaceFirst("^0+(?=\\d+$)", "") : text;
  }

  /** The table's columns that the file lacks. */
  public List<String> missing() {
    return missing;
  }

  /** The file's named columns that the table lacks. */
  public List<String> extra() {
    return extra;
  }

  /** The file's columns that the user's schema leaves out. */
  public List<String> leftOut() {
    return leavesOut ? extra : List.of();
  }

  /** A fault of the header itself, whatever rows follow. */
  @Nullable ReadException headerFault() {
    Row row = header.firstRow();
    if (row != null && !byPosition && header.hasRepeats() && misplacedRepeat() >= 0) {
      return Places.atRow(repeatFault(misplacedRepeat()), row);
    }
    return faults().ofNames();
  }

  private HeaderFaults faults() {
    return new HeaderFaults(header, table, options, missing, extra);
  }

  /**
   * A name that stands twice, as "%" does after "Sales" and after "Returns", is matched by its
   * order. Returns such a column that follows another one here than in the table, or -1.
   */
  private int misplacedRepeat() {
    for (int column = 1; column < header.ownWidth(); column++) {
      if (targetOf(column) >= 0 && header.isRepeated(column)) {
        int before = targetOf(column - 1);
        int own = targetOf(column);
        if (before > own
            || (before >= 0
                && IntStream.of(targets).anyMatch(other -> other > before && other < own))) {
          return column;
        }
      }
    }
    return -1;
  }

  private ReadException repeatFault(int column) {
    return ReadException.fault(
        "the header has a name several times, as %s after %s, and its columns are in another order than the table's, so they cannot be told apart"
            .formatted(quote(header.nameOf(column)), quote(header.nameOf(column - 1))),
        "Give those columns different names in the file, or read it by itself");
  }

  /** The fault of a value that the table has no place for. */
  ReadException noPlace(Row row, int cell) {
    int column = row.column(cell);
    String value = "the value " + quote(row.text(cell));
    ReadException fault;
    if (targetOf(column) == FROM_FOLDER) {
      fault =
          ReadException.fault(
              "%s is in column %s, but the folder of that name says %s"
                  .formatted(value, quote(header.nameOf(column)), quote(folderAt(row, cell))),
              Fix.set(Option.RECURSIVE_FILE_LOOKUP, true)
                  .when("To read the file's column and ignore the folder's name"));
    } else {
      fault = faults().ofValue(row, cell);
    }
    return fault.offer(LENIENT_MODES.toArray(Fix[]::new));
  }
}
