package io.rawfiles.model;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Names a place as the user sees it: by line in a text file, by row or cell in a sheet. */
public final class Places {
  private Places() {}

  public static String rowWord(Row row) {
    return isText(row) ? "line" : "row";
  }

  public static String line(long line) {
    return "line " + line;
  }

  /** The row counts from 1 and the column from 0, as in {@link Row}. */
  public static String cell(long row, int column) {
    return "cell " + address(row, column);
  }

  public static String address(long row, int column) {
    StringBuilder letters = new StringBuilder();
    for (int rest = column; rest >= 0; rest = rest / 26 - 1) {
      letters.insert(0, (char) ('A' + rest % 26));
    }
    return letters.toString() + row;
  }

  public static ReadException atRow(ReadException problem, Row row) {
    return isText(row) ? problem.atLine(row.number()) : problem.atRow(row.number());
  }

  public static ReadException atCell(ReadException problem, Row row, int cell) {
    return isText(row) || row.origin(cell) < 0
        ? atRow(problem, row)
        : problem.atCell(row.number(), row.origin(cell));
  }

  public static boolean isText(Row row) {
    return row.fieldCount() > 0;
  }

  /** The first cells of a row, for a message. */
  public static String shown(Row row) {
    return IntStream.range(0, Math.min(row.size(), 10))
        .mapToObj(cell -> StringUtils.abbreviate(row.text(cell).strip(), 200))
        .collect(Collectors.joining(" | "));
  }
}
