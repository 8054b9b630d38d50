package io.rawfiles.table.apply;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.Words;
import io.rawfiles.table.sums.Totals;
import io.rawfiles.text.Json;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Builds the error, if any, that each setting of {@code totalRows} raises for a table's totals. */
record TotalQuestions(Table table, IntFunction<String> columnNames) {
  private static final Fix DROP = Fix.set(Option.TOTAL_ROWS, "drop");
  private static final Fix KEEP = Fix.set(Option.TOTAL_ROWS, "keep");
  private static final String DROP_ROWS_EXAMPLE = "dropRows={\"item\":\"of which.*\"}";

  /** A question about a row that may be yet to come; {@code Long.MAX_VALUE} for the whole table. */
  record Pending(long row, Function<Line, ReadException> question) {}

  /** Null if the read can go on. */
  @Nullable Pending about(Totals totals, LayoutOptions.TotalRows policy) {
    Totals.Finding example = totals.example();
    return switch (policy) {
      case KEEP -> null;
      case FAIL ->
          example == null ? null : new Pending(example.row(), line -> found(line, example, totals));
      case DROP -> aboutDropping(totals);
      case CHECK -> aboutChecking(totals);
    };
  }

  private ReadException found(Line line, Totals.Finding total, Totals totals) {
    if (!total.isProven()) {
      boolean countsAsTotal = totals.contains(total.row());
      Fix leaveOut = countsAsTotal ? DROP : dropping(line);
      ReadException question =
          ReadException.fault(
              line.quoted()
                  + " may be a row of totals, though it is not the sum of the rows beside it",
              KEEP.when("If it is a record"));
      // A record hardly ever lacks most of the values that the others have.
      return countsAsTotal && 2 * line.size() < table.columns().usualSize()
          ? question.offerFirst(leaveOut.when("If it is a total"))
          : question.offer(leaveOut.when("If it is a total"));
    }
    String word = Places.rowWord(line.row());
    String rows =
        total.firstPart() == total.lastPart()
            ? word + " " + total.firstPart()
            : "%ss %d to %d".formatted(word, total.firstPart(), total.lastPart());
    String columns = total.columns() == 1 ? "1 column" : total.columns() + " columns";
    String proof =
        switch (total.proof()) {
          case NEIGHBOURS -> "it is the sum of %s in %s".formatted(rows, columns);
          case LIKE_ROWS ->
              "it is the sum of those of %s that have its label, in %s".formatted(rows, columns);
          case SHEETS -> "its formula adds up other sheets";
          default -> "its formula adds up other rows";
        };
    return ReadException.fault(
        line.quoted() + " is a row of totals, which would double every sum: " + proof,
        DROP.when("To leave out totals and subtotals"),
        KEEP.when("To read it as a record"));
  }

  private @Nullable Pending aboutDropping(Totals totals) {
    Totals.Mismatch excess = totals.excess();
    Totals.Finding doubt = totals.doubt();
    if (doubt != null) {
      return new Pending(
          doubt.row(),
          line ->
              ReadException.fault(
                  line.quoted() + " looks like a total, but is not the sum of the rows beside it",
                  dropping(line).when("If it is a total"),
                  KEEP.when("To keep every row")));
    }
    return excess == null
        ? null
        : new Pending(
            excess.row(),
            line ->
                ReadException.fault(
                        compared(line, excess)
                            + ", so some of those rows are subtotals or parts of others",
                        "Name them in dropRows, such as " + DROP_ROWS_EXAMPLE)
                    .offer(KEEP.when("To keep every row")));
  }

  private @Nullable Pending aboutChecking(Totals totals) {
    Totals.Mismatch difference = totals.difference();
    if (!totals.hasGrandTotal() && !table.firstRows().isEmpty()) {
      return new Pending(
          Long.MAX_VALUE,
          line ->
              ReadException.fault(
                      "the table that begins here has no grand total to check its records against",
                      "Get a whole copy of the file")
                  .offer(DROP.when("If it never has one")));
    }
    return difference == null
        ? null
        : new Pending(
            difference.row(),
            line ->
                ReadException.fault(
                        compared(line, difference),
                        "Get a corrected file, or name the rows that are no records in dropRows")
                    .offer(DROP.when("To load the records unchecked")));
  }

  private String compared(Line line, Totals.Mismatch mismatch) {
    return "%s gives a total of %s for %s, but the records add up to %s"
        .formatted(
            line.quoted(),
            mismatch.stated(),
            ReadException.quote(columnNames.apply(mismatch.column())),
            mismatch.summed());
  }

  /** Leaves out the rows that have this one's label. */
  private Fix dropping(Line line) {
    Cell label =
        line.cells().stream()
            .filter(cell -> Words.mentionsTotal(cell.text()))
            .findFirst()
            .orElse(line.first());
    Row row = line.row().unfilled();
    String text = row.text(row.cellAt(label.column())).strip();
    String pattern = "\\s*" + text.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0") + "\\s*";
    return Fix.set(
        Option.DROP_ROWS,
        Json.MAPPER.valueToTree(Map.of(columnNames.apply(label.column()), pattern)));
  }
}
