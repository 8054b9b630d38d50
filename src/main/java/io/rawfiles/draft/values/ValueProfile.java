package io.rawfiles.draft.values;

import io.rawfiles.draft.values.Typing.Habit;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.value.Misfit;
import io.rawfiles.value.written.CellText;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** What all the values of a column have in common. The profiles of several files add up. */
public final class ValueProfile implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Elsewhere than in Excel's own errors, more kinds of marker than this are real values. */
  private static final int MOST_MARKERS = 8;

  /** The broad kinds of values, of which a renamed column keeps its own. */
  public enum Family {
    NONE,
    NUMBERS,
    DATES,
    TEXTS
  }

  private final NumberProfile numbers = new NumberProfile();
  private final DateProfile dates = new DateProfile(false);
  private final Set<String> markers = new TreeSet<>();
  private boolean any;
  private boolean noBoolean;
  private boolean misfit;

  /** Whether no further value can make it anything but a string. */
  public boolean isText() {
    return (noBoolean && numbers.hasFailed() && dates.hasFailed()) || markers.size() > MOST_MARKERS;
  }

  public void add(CellText text, Scanners scanners) {
    if (Misfit.isPlaceholder(text)) {
      markers.add(text.toString());
      return;
    }
    any = true;
    if (!numbers.hasFailed()) {
      numbers.add(text, scanners);
    }
    if (!dates.hasFailed()) {
      dates.add(text, scanners);
    }
    noBoolean = noBoolean || !Strings.CI.equalsAny(text.toString(), "true", "false");
  }

  /** Notes that a value does not fit the type that the column has in an earlier spec. */
  public void noteMisfit() {
    misfit = true;
  }

  public boolean hasMisfit() {
    return misfit;
  }

  public void merge(ValueProfile other) {
    numbers.merge(other.numbers);
    dates.merge(other.dates);
    markers.addAll(other.markers);
    any |= other.any;
    noBoolean |= other.noBoolean;
    misfit |= other.misfit;
  }

  public Family family() {
    if (!any) {
      return Family.NONE;
    }
    return !numbers.hasFailed() ? Family.NUMBERS : dates.hasFailed() ? Family.TEXTS : Family.DATES;
  }

  /** The texts that stand for no value. */
  public List<String> markers() {
    return List.copyOf(markers);
  }

  public Set<Habit> habits() {
    return Stream.concat(numbers.habits().stream(), dates.habits().stream())
        .collect(Collectors.toSet());
  }

  /** The habits are those that any column of the series proves. */
  public Typing typing(Set<Habit> series) {
    if (!any || isText()) {
      return Typing.TEXT;
    } else if (!noBoolean) {
      return new Typing(ColumnType.of(Kind.BOOLEAN), List.of(), null, null);
    }
    Typing date = dates.typing(series);
    return date != null ? date : Objects.requireNonNullElse(numbers.typing(series), Typing.TEXT);
  }

  /** Whether the type holds the values, if they are read as the typing says. */
  public boolean fits(ColumnType type, Typing typing) {
    return type.equals(typing.type())
        || (family() == Family.NUMBERS
            && !typing.type().equals(ColumnType.STRING)
            && numbers.digitsIn(typing.locale(), false).fit(type));
  }
}
