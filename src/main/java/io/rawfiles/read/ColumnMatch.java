package io.rawfiles.read;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Column;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.Names;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.text.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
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
    List<Column> columns = table.columns();
    int first = header.firstColumn();
    // Columns that options add are known by their names, however wide the file is.
    int named = byPosition ? header.ownWidth() : first;
    int[] indexes =
        plan.index().find(IntStream.range(named, header.width()).mapToObj(header::nameOf).toList());
    BitSet matched = new BitSet();
    for (int column = named; column < named + indexes.length; column++) {
      String name = header.nameOf(column);
      int index = indexes[column - named];
      if (index >= 0) {
        targets[column] = index;
        matched.set(index);
      } else if (file.folderValue(name) != null) {
        targets[column] = FROM_FOLDER;
      } else if (header.isNamed(column)) {
        extra.add(name);
      }
    }
    for (int index = matched.nextClearBit(0);
        index < columns.size();
        index = matched.nextClearBit(index + 1)) {
      String name = columns.get(index).nameInFiles();
      if (byPosition || Names.isGenerated(name)) {
        int position = byPosition ? index : Names.positionOf(name);
        matched.set(index, place(first + position, index));
      }
      if (!matched.get(index)) {
        missing.add(columns.get(index).name());
      }
    }
    leavesOut =
        table.chosen() && missing.isEmpty() && !byPosition && !options.values().rescuesUnlisted();
    if (leavesOut) {
      Arrays.setAll(
          targets, c -> targets[c] == NO_PLACE && header.isNamed(c) ? LEFT_OUT : targets[c]);
    }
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
    return !extra.isEmpty() && extra.size() == header.named().size() && !missing.isEmpty();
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
    return column < targets.length ? targets[column] : NO_PLACE;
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

  /** Those of them that the user's schema leaves out. */
  public List<String> leftOut() {
    return leavesOut ? extra : List.of();
  }

  /** A fault of the header itself, whatever rows follow. */
  @Nullable ReadException headerFault() {
    Row row = header.firstRow();
    if (row != null && !byPosition && misplacedRepeat() >= 0) {
      return Places.atRow(repeatFault(misplacedRepeat()), row);
    }
    boolean misshapen = table.steady() && !missing.stream().allMatch(Names::isGenerated);
    if (row == null
        || extra.isEmpty()
        || missing.isEmpty()
        || !(table.chosen() || misshapen || sharesNoName())) {
      return null;
    }
    ReadException fault;
    if (table.chosen() || (misshapen && !sharesNoName())) {
      String whose = table.stated() > 0 ? "schema" : "table";
      fault =
          ReadException.fault(
              "the header lacks the %s's %s and has %s, which the %1$s lacks"
                  .formatted(whose, Names.listed(missing), Names.listed(extra)),
              table.stated() > 0 ? "Correct the schema's names" : "");
    } else {
      fault =
          ReadException.fault(
              "the header (%s) shares no name with the table (%s)"
                  .formatted(Names.listed(extra), Names.listed(missing)),
              "If it is another kind of file, leave it out with pathGlobFilter");
    }
    offerRenaming(fault, table.chosen() ? null : admission());
    if (sharesNoName()) {
      Fix none =
          Fix.set(Option.HEADER, false).when("If that row is a record, in the table's order");
      fault.offer(row.number() > 1 ? none.and(Option.SKIP_ROWS, row.number() - 1) : none);
    }
    return Places.atRow(
        fault.offer(
            Fix.set(Option.COLUMN_MATCH, "position")
                .when("If it names the table's columns in their order")),
        row);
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

  /** What adds the file's other columns to the table; null if that takes only a new load. */
  private @Nullable Fix admission() {
    if (!options.headers().merge()) {
      return Fix.set(Option.MERGE_SCHEMA, true)
          .when("To take the columns of all files, not only the first");
    }
    return table.steady() && !missing.isEmpty()
        ? options
            .values()
            .hintingStrings(extra)
            .when("To add what is new, with a type of your choice")
        : null;
  }

  /** Offers aliases and the admission, the likelier of them first. */
  private ReadException offerRenaming(ReadException fault, @Nullable Fix admission) {
    Map<String, String> byLetters = new HashMap<>();
    missing.forEach(name -> byLetters.putIfAbsent(letters(name), name));
    byLetters.remove("");
    Map<String, String> renamed = new LinkedHashMap<>();
    extra.forEach(name -> renamed.computeIfAbsent(name, any -> byLetters.remove(letters(name))));
    boolean likely = !renamed.isEmpty() || table.steady();
    if (missing.size() == 1
        && extra.size() == 1
        && Names.mayBeTheSame(extra.get(0), missing.get(0))) {
      renamed.put(extra.get(0), missing.get(0));
    }
    Fix alias = renamed.isEmpty() ? null : alias(renamed);
    Stream.of(likely ? alias : admission, likely ? admission : alias)
        .filter(Objects::nonNull)
        .forEach(fault::offer);
    return fault;
  }

  private static String letters(String name) {
    return Names.key(name).replaceAll("[^\\p{L}\\p{M}\\p{N}\\p{Sc}%<>≤≥]", "");
  }

  /** From the table's column for each of the file's names. */
  private Fix alias(Map<String, String> renamed) {
    Map<String, List<String>> aliases = new LinkedHashMap<>(options.headers().aliases());
    List<String> columns = new ArrayList<>();
    renamed.forEach(
        (name, inTable) -> {
          String column = table.namesInFiles().get(table.names().indexOf(inTable));
          columns.add(column);
          aliases.merge(column, List.of(name), ListUtils::union);
        });
    return Fix.set(Option.COLUMN_ALIASES, Json.MAPPER.valueToTree(aliases))
        .when(
            (columns.size() == 1 ? "If it is another name for " : "If they are other names for ")
                + Names.listed(columns));
  }

  /** The fault of a value that the table has no place for. */
  ReadException noPlace(Row row, int cell) {
    int column = row.column(cell);
    String value = "the value " + quote(row.text(cell));
    boolean merges = options.headers().merge();
    ReadException fault;
    if (targetOf(column) == FROM_FOLDER) {
      fault =
          ReadException.fault(
              "%s is in column %s, but the folder of that name says %s"
                  .formatted(value, quote(header.nameOf(column)), quote(folderAt(row, cell))),
              Fix.set(Option.RECURSIVE_FILE_LOOKUP, true)
                  .when("To read the file's column and ignore the folder's name"));
    } else if (header.isBeyond(column)) {
      fault =
          ReadException.fault(
              "%s is in field %d, but the header has %d"
                  .formatted(value, header.inFile(column) + 1, header.inFile(header.width())),
              "Put quotes around values that hold the separator, or correct sep or skipRows");
      Row last = header.rows().get(header.rows().size() - 1);
      if (row.number() == last.number() + 1) {
        fault.offer(Fix.set(Option.SKIP_ROWS, last.number()).when("If this line is the header"));
      }
      if (row.fieldCount() == header.width() + 1 && row.number() == last.number() + 1) {
        fault.offer(
            Fix.set(Option.HEADER, false)
                .and(Option.SKIP_ROWS, last.number())
                .when("If every row starts with a name that the header lacks, as R writes them"));
      }
    } else if (byPosition) {
      fault =
          ReadException.fault(
              value + " lies beyond the table's " + table.columns().size() + " columns",
              "Give a wider schema"
                  + (merges ? "" : ", or set mergeSchema=true if other files are narrower"));
    } else if (header.isNamed(column)) {
      fault =
          offerRenaming(
              ReadException.fault(
                  "%s is in column %s, which the table lacks"
                      .formatted(value, quote(header.nameOf(column))),
                  merges ? "To add it, restart the stream or create the table again" : ""),
              admission());
    } else {
      fault =
          ReadException.fault(
              value + " is in a column with no name",
              "Name the column, or leave it out with dataAddress");
      fault.offer(
          options
              .values()
              .hintingStrings(List.of(header.nameOf(column)))
              .when("To add it to the table"));
    }
    return fault.offer(LENIENT_MODES.toArray(Fix[]::new));
  }
}
