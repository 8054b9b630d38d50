package io.rawfiles.reshape;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.schema.Names;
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
    this.showsAll =
        all.operation() == ReadOptions.Operation.PREVIEW
            || all.operation() == ReadOptions.Operation.LIST_TABLES;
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
    return offerEach(
        ReadException.fault(missed + "; there " + (count == 1 ? "is " : "are ") + listed()));
  }

  private ReadException several(boolean sideBySide) {
    Line second = heads.get(1).names().get(0);
    ReadException question =
        offerEach(
            ReadException.fault(
                "%s begins another table, so there are %s".formatted(second.quoted(), listed())));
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
                .and(Option.SKIP_ROWS, heads.get(0).names().get(0).number() - 1)
            : Fix.set(Option.STOP_AT_EMPTY_ROW, false);
    return Places.atRow(question.offer(one.when("If it is all one table")), second.row());
  }

  private ReadException offerEach(ReadException question) {
    for (int index = 0; index < Math.min(count, MOST_OFFERED); index++) {
      question.offer(
          Fix.set(Option.TABLE_INDEX, index)
              .when("To read the one at " + heads.get(index).names().get(0).place()));
    }
    return question;
  }

  private static Set<String> namesOf(Head head) {
    return head.names().stream()
        .flatMap(line -> line.cells().stream())
        .map(cell -> Words.key(cell.text()))
        .collect(Collectors.toSet());
  }

  /** Each by its title, or else by its names. */
  private String listed() {
    List<String> titles =
        heads.stream()
            .map(
                head ->
                    Objects.requireNonNullElse(
                        head.title(), Places.shown(head.names().get(0).row())))
            .toList();
    return count + ": " + Names.listed(titles);
  }
}
