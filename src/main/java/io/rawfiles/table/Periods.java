package io.rawfiles.table;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells numbers that name columns, as years and sizes do, from a record's values. */
public final class Periods {
  private static final Set<Double> YEAR_STEPS = Set.of(1.0, 5.0, 10.0);

  private Periods() {}

  /** Whether a line's numbers are years that follow one another, as in hardly any record. */
  public static boolean follow(Line line) {
    List<Cell> numbers = numbers(line);
    double[] steps = steps(numbers);
    return numbers.size() > 1
        && numbers.stream().allMatch(Cell::isYear)
        && isEven(steps)
        && YEAR_STEPS.contains(Math.abs(steps[0]));
  }

  /** Whether its numbers are years, over columns that hold something else. */
  public static boolean areYears(Line line, Columns beneath) {
    List<Cell> numbers = numbers(line);
    int years = line.count(Cell::isYear);
    if (years == 0 || (years < numbers.size() && !Bounds.isMost(years - 1, numbers.size()))) {
      return false;
    }
    List<Cell> below =
        numbers.stream()
            .flatMap(
                cell -> beneath.of(cell).cells().stream().filter(other -> !other.isInRowOf(cell)))
            .toList();
    if (Bounds.isMost(below.stream().filter(Cell::isYear).count(), below.size())) {
      return false;
    }
    long near =
        Arrays.stream(steps(numbers)).filter(step -> Math.abs(step) <= Bounds.YEAR_STEP).count();
    return follow(line)
        || (Words.namesTheKeys(line.first().text())
            && !beneath.of(line.first()).holds(line.first()))
        || (years >= Bounds.SEVERAL && Bounds.isHalf(near, years - 1))
        || below.stream()
            .noneMatch(
                cell ->
                    2 * cell.value() >= numbers.get(0).value()
                        && cell.value() <= 2 * numbers.get(0).value());
  }

  /** Whether they are ages, sizes or wavelengths: in an order that the records do not have. */
  public static boolean areSteps(Line line, Columns beneath) {
    List<Cell> numbers = numbers(line);
    boolean corner = line.any(beneath::contrasts) || line.at(beneath.key()) == null;
    int least = corner ? Bounds.SEVERAL : Bounds.SEVERAL + 2;
    return (numbers.size() >= least && isAlone(numbers, beneath, Periods::isEven))
        || (numbers.size() >= (line.any(beneath::contrasts) ? least : 2 * least)
            && isAlone(numbers, beneath, steps -> Arrays.stream(steps).allMatch(step -> step > 0)));
  }

  /** Statistical tables number their columns: (1), (2), (3), (4). */
  public static boolean countColumns(Line line) {
    double[] values = numbers(line).stream().mapToDouble(cell -> Math.abs(cell.value())).toArray();
    return values.length > Bounds.SEVERAL
        && values[0] <= 2
        && IntStream.range(1, values.length).allMatch(i -> values[i] == values[i - 1] + 1);
  }

  private static List<Cell> numbers(Line line) {
    return line.where(cell -> cell.is(Look.NUMBER));
  }

  private static boolean isAlone(List<Cell> numbers, Columns beneath, Predicate<double[]> order) {
    if (!order.test(steps(numbers))) {
      return false;
    }
    List<double[]> others =
        beneath.records().stream()
            .map(
                record ->
                    numbers.stream()
                        .map(cell -> record.at(cell.column()))
                        .filter(Objects::nonNull)
                        .toList())
            .filter(cells -> !cells.equals(numbers))
            .map(Periods::steps)
            .toList();
    return !Bounds.isHalf(others.stream().filter(order).count(), others.size());
  }

  private static double[] steps(List<Cell> cells) {
    return IntStream.range(1, cells.size())
        .mapToDouble(i -> cells.get(i).value() - cells.get(i - 1).value())
        .toArray();
  }

  private static boolean isEven(double[] steps) {
    return steps.length > 0 && Arrays.stream(steps).allMatch(step -> step == steps[0] && step != 0);
  }
}
