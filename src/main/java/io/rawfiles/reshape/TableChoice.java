package io.rawfiles.reshape;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.Observer;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.table.Line;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.Head;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says which of a sheet's tables are read, and what to tell if that is not one or not settled. */
public final class TableChoice {
  private static final int MOST_OFFERED = 5;
  private static final int MOST_LISTED = 100;

  private final ReportOptions options;
  private final boolean showsAll;
  private final List<Head> heads = new ArrayList<>();
  private int count;
  private int chosen;

  public TableChoice(ReadOptions all) {
    this.options = all.headers().report();
    this.showsAll = all.observer().wants(Observer.Wish.EVERY_TABLE);
  }

  /** Meets the next table, and says whether it is read. */
  public boolean takes(Head head) {
    if (heads.size() < MOST_LISTED) {
      heads.add(head);
    }
    Integer index = options.tableIndex();
    String title = options.tableTitle();
    boolean takes =
        title != null
            ? head.titleTexts().stream()
                .anyMatch(
                    text -> Names.key(Names.clean(text)).contains(Names.key(Names.clean(title))))
            : index == null
                ? count == 0 || showsAll
                : index == count || index == ReportOptions.EVERY_TABLE;
    count++;
    chosen += takes ? 1 : 0;
    return takes;
  }

  /** That of the table last met. */
  public int index() {
    return count - 1;
  }

  /** Whether no table further down could be taken, or need be asked about. */
  public boolean isDone() {
    return Objects.equals(options.tableIndex(), count - 1) && count > 0;
  }

  /** Whether tables that were not reached may be passed over by a look at the first names. */
  public boolean takesOnlyTheFirst() {
    return !options.choosesTables() && !showsAll;
  }

  /** What is wrong, now that all tables have been met; null if nothing is. */
  public @Nullable ReadException fault(boolean sideBySide) {
    if (!options.choosesTables()) {
      return count < 2 ? null : several(sideBySide);
    }
    if (chosen > 0 || showsAll) {
      return null;
    }
    String missed =
        options.tableTitle() == null
            ? "there is no table " + options.tableIndex()
            : "no table has " + ReadException.quote(options.tableTitle()) + " in its title";
    ReadException fault =
        ReadException.fault(missed + "; there " + (count == 1 ? "is " : "are ") + listed());
    if (options.tableTitle() == null) {
      return offerEach(fault);
    }
    // tableIndex cannot be set beside tableTitle.
    heads.stream()
        .map(Head::title)
        .filter(Objects::nonNull)
        .distinct()
        .limit(MOST_OFFERED)
        .forEach(
            title ->
                fault.offer(
                    Fix.set(Option.TABLE_TITLE, title)
                        .when("To read " + ReadException.quote(title))));
    return fault.fixes().isEmpty()
        ? ReadException.fault(fault.problem(), "Set tableIndex in place of tableTitle")
        : fault;
  }

  private ReadException several(boolean sideBySide) {
    Head first = heads.get(0);
    Line second = heads.get(1).names().get(0);
    boolean reordered = namesOf(first).equals(namesOf(heads.get(1))) && !first.repeats(second);
    String what =
        reordered && !sideBySide
            ? "is the header again in another order, which begins another table"
            : "begins another table";
    ReadException question =
        offerEach(
            ReadException.fault(
                "%s %s, so there are %s".formatted(second.quoted(), what, listed())));
    Fix all = Fix.set(Option.TABLE_INDEX, "*");
    if (heads.stream().map(TableChoice::namesOf).distinct().count() == 1) {
      boolean titled =
          heads.stream().anyMatch(head -> head.title() != null) && options.titleColumn() == null;
      question.offer(
          titled
              ? all.and(Option.TITLE_COLUMN, "title").when("To read all, each row with its title")
              : all.when("To read all, matched by their names"));
    } else {
      question.offer(
          all.and(Option.MERGE_SCHEMA, true).when("To read all, with the columns of each"));
    }
    Fix one =
        sideBySide
            ? Fix.set(Option.LAYOUT, "plain")
                .and(Option.SKIP_ROWS, first.names().get(0).number() - 1)
            : Fix.set(Option.STOP_AT_EMPTY_ROW, false);
    // As one table, the values of reordered columns would stand under the wrong names.
    if (sideBySide || !reordered) {
      question.offer(one.when("If it is all one table"));
    }
    return Places.atRow(question, second.row());
  }

  private ReadException offerEach(ReadException question) {
    for (int index = 0; index < Math.min(count, MOST_OFFERED); index++) {
      Head head = heads.get(index);
      String place = head.names().isEmpty() ? "" : " at " + head.names().get(0).place();
      question.offer(
          Fix.set(Option.TABLE_INDEX, index)
              .when("To read " + ReadException.quote(labelOf(head)) + place));
    }
    return question;
  }

  private static Set<String> namesOf(Head head) {
    return head.names().stream()
        .flatMap(line -> line.cells().stream())
        .map(cell -> Words.key(cell.text()))
        .collect(Collectors.toSet());
  }

  /** Its title, unless another table has the same; else its names. */
  private String labelOf(Head head) {
    String title = head.title();
    if (title != null && heads.stream().filter(other -> title.equals(other.title())).count() == 1) {
      return title;
    }
    return head.names().isEmpty() ? "no header" : Places.shown(head.names().get(0).row());
  }

  private String listed() {
    List<String> titles = heads.stream().map(this::labelOf).toList();
    return count + ": " + Names.listed(titles);
  }
}
