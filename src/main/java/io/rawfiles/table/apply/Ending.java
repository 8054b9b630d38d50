package io.rawfiles.table.apply;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Line;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.Tail;
import io.rawfiles.table.judge.Trailer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts the last rows of a table, or of one of its pages, into records, notes and titles. */
record Ending(Table table, LayoutOptions options, ReadListener listener, @Nullable Rescan rescan) {
  private static final Pattern PAGE_OR_TIME =
      Pattern.compile("(?i)\\b(page|seite|p\\.):? ?\\d+|\\d+:\\d\\d(:\\d\\d)?");

  /** {@code titles} belong to the names that follow. */
  record Parts(List<Row> records, List<Row> notes, List<Row> titles) {}

  /** {@code count} is of the records above the run. */
  Parts atEnd(List<Row> run, RecordCount count) throws IOException {
    return options.skipFooter() != null || run.isEmpty()
        ? partsOf(run, run.size(), run.size())
        : part(run, count, false);
  }

  Parts aboveNames(List<Row> run, RecordCount count) throws IOException {
    return run.isEmpty() ? partsOf(run, 0, 0) : part(run, count, true);
  }

  private Parts part(List<Row> run, RecordCount count, boolean aboveNames) throws IOException {
    List<Line> all = table.linesOf(run);
    Line last = all.isEmpty() ? null : all.get(all.size() - 1);
    Trailer trailer = last == null ? null : Trailer.of(last, table.columns());
    List<Line> lines = trailer == null ? all : all.subList(0, all.size() - 1);
    Tail tail = Tail.of(lines, table.columns(), table.head(), aboveNames);
    if (trailer != null
        && last != null
        && !isTrailer(trailer, last, count, indexOf(run, lines, tail.notes()), run)) {
      lines = all;
      tail = Tail.of(lines, table.columns(), table.head(), aboveNames);
    }
    boolean answered = options.skipFooter() != null;
    if (tail.doubtful() >= 0 && !answered) {
      ask(run, lines, tail, aboveNames).put(listener);
    }
    int notes = answered ? tail.surely() : tail.notes();
    int titles =
        aboveNames && lines.size() == all.size() ? startOfTitles(lines, notes) : all.size();
    return partsOf(
        run,
        indexOf(run, lines, notes),
        titles == all.size() ? run.size() : run.indexOf(all.get(titles).row()));
  }

  /** Blank rows go with the notes beneath them. In a single column they are records. */
  private int indexOf(List<Row> run, List<Line> lines, int line) {
    if (table.head().size() == 1 && line == lines.size() && table.linesOf(run).size() == line) {
      return run.size();
    }
    int index = line == 0 ? 0 : run.indexOf(lines.get(line - 1).row()) + 1;
    // A row that only merged cells fill goes with the row above it.
    while (index < run.size() && run.get(index).unfilled().size() == 0) {
      index++;
    }
    return index;
  }

  private static Parts partsOf(List<Row> run, int notes, int titles) {
    return new Parts(
        new ArrayList<>(run.subList(0, notes)),
        run.subList(notes, Math.max(notes, titles)),
        run.subList(Math.max(notes, titles), run.size()));
  }

  private boolean isTrailer(Trailer trailer, Line line, RecordCount above, int kept, List<Row> run)
      throws IOException {
    RecordCount count = new RecordCount(above.onPage() + kept, above.onEarlierPages());
    if (!above.isKnown() && rescan != null) {
      // Only a file with empty rows or pages has to be read again to count its records.
      long end = run.get(Math.min(kept, run.size() - 1)).number();
      count = new RecordCount(end - table.head().end() - 1, 0);
      count = trailer.isRight(count.inAll(), line.number()) ? count : rescan.rowsAbove(end);
    }
    boolean right =
        trailer.isRight(count.onPage(), line.number())
            || trailer.isRight(count.inAll(), line.number());
    double weight = trailer.weight(right);
    Fix leaveOut = Fix.set(Option.SKIP_FOOTER, run.size() - kept);
    Fix keep = Fix.set(Option.SKIP_FOOTER, 0).when("If it is a record");
    boolean mayAsk = options.skipFooter() == null;
    if (mayAsk && !right && trailer.isCertain()) {
      String doubt =
          "states the number of records, but %d stand above it, so the file may be cut"
              .formatted(count.inAll());
      ReadException fault =
          ReadException.fault(line.quoted() + " " + doubt, "Get a whole copy of the file");
      listener.ask(line.row(), fault.offer(leaveOut.when("To leave it out unchecked"), keep));
    } else if (mayAsk
        && right
        && weight > -Bounds.MARGIN_TO_KEEP
        && weight < Bounds.MARGIN_TO_LEAVE_OUT) {
      String doubt = "may be a record, or a trailer that states the number of records";
      new Question(line, doubt, keep, leaveOut.when("If it is a trailer")).put(listener);
    }
    return weight >= Bounds.MARGIN_TO_LEAVE_OUT;
  }

  /** Titles begin where a line that is no note is set apart, or is the first to be left out. */
  private int startOfTitles(List<Line> lines, int notes) {
    int start = notes;
    while (start < lines.size()
        && !table.head().echoes(lines.get(start))
        && (isNote(lines.get(start))
            || (start > notes && start < lines.size() - 1 && !lines.get(start).apart()))) {
      start++;
    }
    return start;
  }

  private static boolean isNote(Line line) {
    String text = line.first().text();
    return Words.labelsANote(text)
        || (!line.isComment()
            && !Words.markOf(text).isEmpty()
            && !Character.isDigit(text.charAt(0)));
  }

  /** A title that comes again on each page makes no new table, whatever page and time it states. */
  boolean hasOtherTitle(List<Row> titles) {
    Set<String> known =
        table.head().lines().stream().map(Ending::withoutPage).collect(Collectors.toSet());
    return table.linesOf(titles).stream()
        .anyMatch(line -> !isNote(line) && !line.isRule() && !known.contains(withoutPage(line)));
  }

  private static String withoutPage(Line line) {
    return PAGE_OR_TIME
        .matcher(Words.key(line.joined()))
        .replaceAll("")
        .replaceAll("\\W*\\(?cont(inued|'d|d|\\.)\\)?$", "");
  }

  private Question ask(List<Row> run, List<Line> lines, Tail tail, boolean aboveNames) {
    Line line = lines.get(tail.doubtful());
    List<Fix> answers = new ArrayList<>();
    if (!aboveNames) {
      answers.add(
          Fix.set(Option.SKIP_FOOTER, run.size() - run.indexOf(line.row()))
              .when("To end the table above it"));
      if (tail.surely() < lines.size()) {
        answers.add(
            Fix.set(Option.SKIP_FOOTER, run.size() - indexOf(run, lines, tail.surely()))
                .when("To keep it, and not the notes"));
      }
    }
    answers.add(
        Fix.set(Option.SKIP_FOOTER, 0)
            .when(aboveNames ? "If it is a record" : "To keep every row"));
    return new Question(
        line,
        aboveNames
            ? "may be a record, or a title of the names beneath it"
            : "may be a record, or the first note below the table",
        answers);
  }
}
