package io.rawfiles.format.csv;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table that is framed in pipes, as SAP lists, MySQL and Markdown have it. The frame and
 * its rules are no values, and a line outside the frame is one cell.
 */
final class FramedRows implements RowCursor {
  private static final Pattern RULE =
      Pattern.compile("[-+=]{3,}|\\|(?=.*(?:--|:-|-:))(?:[-+=:|]| (?=[-:|]))+\\|");
  private static final Pattern BARE_PIPE = Pattern.compile("(?<!\\\\)\\|");
  private static final int MOST_BREAKS = 50;

  private final Lines lines;
  private final Row row;

  /** Where the header has its pipes, in characters. Empty outside a frame. */
  private int[] pipes = {};

  /** Whether the rule below the header has passed. */
  private boolean ruleMayBeARecord;

  FramedRows(Lines lines, Limits limits) {
    this.lines = lines;
    this.row = new Row(limits);
  }

  /** Whether a framed line has a rule below it, and most of the first lines belong to a frame. */
  static boolean recognises(List<String> head) {
    List<String> lines = head.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return 2 * lines.stream().filter(line -> isFramed(line) || isRule(line)).count() > lines.size()
        && IntStream.range(1, lines.size())
            .anyMatch(
                i ->
                    isRule(lines.get(i))
                        && isFramed(lines.get(i - 1))
                        && !isRule(lines.get(i - 1)));
  }

  private static boolean isFramed(String line) {
    return line.length() > 1 && line.startsWith("|") && line.endsWith("|");
  }

  private static boolean isRule(String line) {
    return RULE.matcher(line).matches();
  }

  @Override
  public @Nullable Row next() throws IOException {
    long emptyRows = 0;
    while (lines.next()) {
      String line = lines.toString().strip();
      // Below the header's rule, "| -- | -- |" is a record with no values known.
      if (isRule(line) && !(ruleMayBeARecord && line.contains(" "))) {
        ruleMayBeARecord = pipes.length > 0;
        continue;
      }
      row.reset(lines.number());
      List<String> fields =
          line.startsWith("|") ? fieldsOf(lines.toString().stripLeading()) : outside(line);
      for (int column = 0; column < fields.size(); column++) {
        byte[] text = fields.get(column).strip().getBytes(StandardCharsets.UTF_8);
        if (text.length > 0) {
          row.add(column, CellKind.TEXT, text, 0, text.length);
        }
      }
      if (row.size() > 0) {
        row.borrow(row.bytes(), 0, row.spanEnd(), fields.size());
        row.setEmptyRowsAbove(emptyRows);
        return row;
      }
      emptyRows++;
    }
    return null;
  }

  private List<String> outside(String line) {
    pipes = new int[0];
    ruleMayBeARecord = false;
    return List.of(line);
  }

  private List<String> fieldsOf(String first) throws IOException {
    int[] own = first.stripTrailing().codePoints().toArray();
    if (pipes.length == 0) {
      pipes = IntStream.range(0, own.length).filter(at -> own[at] == '|').toArray();
    }
    int width = pipes[pipes.length - 1] + 1;
    if (own.length == width && IntStream.of(pipes).allMatch(at -> own[at] == '|')) {
      return atPipes(own);
    }
    List<String> parts = List.of(BARE_PIPE.split(first.stripTrailing(), -1));
    if (isFramed(first.stripTrailing()) && parts.size() == pipes.length + 1) {
      return parts.subList(1, pipes.length).stream().map(text -> text.replace("\\|", "|")).toList();
    }
    // A line break inside a text takes one of the field's characters.
    StringBuilder joined = new StringBuilder(first);
    for (int breaks = 0;
        breaks < MOST_BREAKS
            && joined.codePoints().count() < width
            && !isFramed(joined.toString())
            && lines.next();
        breaks++) {
      joined.append('\n').append(lines);
    }
    int[] whole = joined.toString().stripTrailing().codePoints().toArray();
    if (whole.length == width && IntStream.of(pipes).allMatch(at -> whole[at] == '|')) {
      return atPipes(whole);
    }
    row.setFault(
        ReadException.fault(
                "the row's pipes neither stand below those of the header nor are as many",
                "Correct the line, or export the table as CSV")
            .atLine(row.number()));
    return List.of(joined.toString());
  }

  private List<String> atPipes(int[] characters) {
    return IntStream.range(1, pipes.length)
        .mapToObj(
            i ->
                new String(characters, pipes[i - 1] + 1, pipes[i] - pipes[i - 1] - 1)
                    .replace("\\|", "|"))
        .toList();
  }

  /** The stream belongs to the source. */
  @Override
  public void close() {}
}
