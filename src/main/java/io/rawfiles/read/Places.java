package io.rawfiles.read;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;

/** Names a place as the user sees it: by line in a text file, by row or cell in a sheet. */
final class Places {
  private Places() {}

  static String rowWord(Row row) {
    return isText(row) ? "line" : "row";
  }

  static ReadException atRow(ReadException problem, Row row) {
    return isText(row) ? problem.atLine(row.number()) : problem.atRow(row.number());
  }

  static ReadException atCell(ReadException problem, Row row, int cell) {
    return isText(row) ? atRow(problem, row) : problem.atCell(row.number(), row.column(cell));
  }

  static boolean isText(Row row) {
    return row.fieldCount() > 0;
  }
}
