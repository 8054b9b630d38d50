package io.rawfiles.table.sums;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Figure;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.WhiteSpace;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a table into nodes, from the top down. */
final class NodeReader {
  /** Amounts are summed in so many columns, which bounds the memory of a very wide table. */
  private static final int MOST_COLUMNS = 500;

  /** A total's word is looked for in so many labels of a row. */
  static final int WORDED_LABELS = 4;

  private static final int NAME_BYTES = 64;
  private static final int LONGEST_CODE = 16;
  private static final int OUTLINE_LEVELS = 8;

  private final ColumnKinds kinds;
  private final long usualGap;
  private final AmountColumns amounts;
  private final Figure figure = new Figure();
  private final double[] values = new double[MOST_COLUMNS];
  private boolean commaIsDecimal;
  private int[] headings = Node.NO_HEADINGS;
  private boolean gap;
  private @Nullable Node previous;

  NodeReader(ColumnKinds kinds, long usualGap, AmountColumns amounts) {
    this.kinds = kinds;
    this.usualGap = usualGap;
    this.amounts = amounts;
    this.commaIsDecimal = kinds.commaIsDecimal();
  }

  /** Null for a heading, or another row with no place for an amount. */
  @Nullable Node read(Row filled) {
    Row row = filled.unfilled();
    gap |= filled.emptyRowsAbove() > usualGap;
    byte[] bytes = row.bytes();
    int first = -1;
    int named = -1;
    int cells = 0;
    int numbers = 0;
    long labelColumns = 0;
    int labels = 0;
    int labelCount = 0;
    int firstLabel = 0;
    Label label = Label.PLAIN;
    long wordColumn = 0;
    boolean withheld = false;
    Arrays.fill(values, 0, amounts.size(), 0);
    for (int cell = 0; cell < row.size() && filled.fault() == null; cell++) {
      int column = row.column(cell);
      boolean isLabel = kinds.isLabel(column);
      if (!isLabel && readAmount(row, cell)) {
        numbers++;
      } else if (row.isBlank(cell)) {
        continue;
      } else if (!isLabel && cells > 0 && isMark(row, cell, numbers)) {
        withheld = true;
      } else if (!isDash(row, cell)) {
        labelColumns |= ColumnKinds.bit(column);
        if (labelCount < WORDED_LABELS) {
          int hash = Label.hash(bytes, row.start(cell), row.end(cell));
          named =
              named < 0 && row.end(cell) - row.start(cell) > ColumnKinds.LONGEST_FILLER + 1
                  ? cell
                  : named;
          firstLabel = labelCount++ == 0 ? hash : firstLabel;
          labels = isLabel && Bytes.isDigit(bytes[row.start(cell)]) ? labels : 31 * labels + hash;
          Label said = Label.of(row, cell);
          if (said.word().compareTo(label.word()) > 0) {
            label = said;
            wordColumn = ColumnKinds.bit(column);
          }
        }
      }
      first = cells++ == 0 ? cell : first;
    }
    if (numbers == 0 && cells < 2) {
      passHeading(cells, firstLabel);
      return null;
    }
    Node node = new Node(row.number(), Arrays.copyOf(values, amounts.size()));
    node.label = label;
    node.labels = labels;
    node.firstLabel = firstLabel;
    node.labelColumns = labelColumns;
    node.withheld = withheld;
    node.mayBeTotal = !kinds.isEvent(labelColumns) || label.hasTotalWord() || row.sums() > 0;
    if (named >= 0) {
      int start = row.start(named);
      node.name = Arrays.copyOfRange(bytes, start, Math.min(row.end(named), start + NAME_BYTES));
    }
    node.hasNumber = numbers > 0 || row.sums() > 0;
    long own = kinds.individual() & labelColumns & ~wordColumn;
    node.hasIdentity = Long.bitCount(own) > 1 || (own & kinds.dates()) != 0;
    node.lacksLabel = (kinds.usual() & ~labelColumns) != 0 && !node.hasIdentity;
    node.hasOwnTexts = own != 0 && !node.lacksLabel;
    node.hasFormula =
        row.sums() > 0
            && !row.sumsSheets()
            && !node.hasIdentity
            && Bounds.isHalf(row.sums(), numberCells(row));
    readStyle(node, row, first);
    link(node);
    return node;
  }

  private boolean readAmount(Row row, int cell) {
    CellKind kind = row.kind(cell);
    boolean text = kind == CellKind.TEXT;
    int start = row.start(cell);
    int end = row.end(cell);
    String unit = kinds.unit(row.column(cell));
    boolean plain =
        kind != CellKind.TEMPORAL && figure.read(row.bytes(), start, end, commaIsDecimal && text);
    if (!plain
        && (unit == null || figure.readMeasure(row.bytes(), start, end, commaIsDecimal) == null)) {
      return false;
    }
    commaIsDecimal |= text && figure.showsDecimalComma();
    int place = amounts.placeOf(row.column(cell), MOST_COLUMNS);
    if (place >= 0) {
      values[place] = figure.value();
      amounts.see(place, figure);
    }
    return true;
  }

  /** A longer text before the first amount is a label, even in a column of amounts. */
  private boolean isMark(Row row, int cell, int numbersBefore) {
    return numbersBefore > 0
        || (kinds.isAmount(row.column(cell))
            && row.end(cell) - row.start(cell) <= ColumnKinds.LONGEST_FILLER);
  }

  private static long numberCells(Row row) {
    return IntStream.range(1, row.size()).filter(cell -> row.kind(cell) == CellKind.NUMBER).count();
  }

  private static boolean isDash(Row row, int cell) {
    return row.end(cell) - row.start(cell) == 1 && row.bytes()[row.start(cell)] == '-';
  }

  private void passHeading(int cells, int hash) {
    gap |= cells == 0;
    if (cells > 0) {
      int kept = Math.min(headings.length, Bounds.HEADER_LINES);
      headings = ArrayUtils.add(Arrays.copyOf(headings, kept), hash);
    }
  }

  private void readStyle(Node node, Row row, int first) {
    byte[] bytes = row.bytes();
    int end = row.end(first);
    int start = WhiteSpace.skip(bytes, row.start(first), end);
    boolean labelled = (node.labelColumns & ColumnKinds.bit(row.column(first))) != 0;
    int indent = row.firstStyle().indent() + (labelled ? start - row.start(first) : 0);
    node.depth = indent * OUTLINE_LEVELS + row.outlineLevel();
    node.bold = row.firstStyle().bold() || row.firstStyle().filled();
    long code = 1;
    for (int at = start; at < Math.min(end, start + LONGEST_CODE) && bytes[at] != ' '; at++) {
      code = Bytes.isDigit(bytes[at]) ? 10 * code + bytes[at] - '0' : code;
    }
    if (code > 1 && node.labelColumns >= ColumnKinds.bit(row.column(first))) {
      node.code = code;
      node.codePlace = labelled ? -1 : amounts.placeOf(row.column(first), MOST_COLUMNS);
    }
  }

  private void link(Node node) {
    node.headings = headings;
    node.gapAbove = gap && previous != null;
    if (previous != null) {
      previous.gapBelow = gap;
      previous.hasBreakBelow = node.hasBreakAbove();
      previous.headsDeeperRows = previous.encloses(node);
      node.endsDeeperRows = node.encloses(previous);
    }
    headings = Node.NO_HEADINGS;
    gap = false;
    previous = node;
  }
}
