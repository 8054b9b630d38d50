package io.rawfiles.table;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** Tells numbers that are a record's values from numbers that name columns, as years do. */
public final class Figures {
  private static final Pattern YEAR = Pattern.compile("(1[5-9]|2[01])\\d\\d");
  private static final int WIDEST_STEP = 25;

  private Figures() {}

  /** Whether a line could name the columns of the records beneath it. */
  public static boolean couldName(Line line, Profile beneath) {
    int figures = of(line, beneath).size();
    // Names differ; the marks of values that are withheld do not.
    List<String> fillers =
        line.cells().stream().filter(cell -> cell.look() == Look.FILLER).map(Cell::text).toList();
    boolean withheld =
        Set.copyOf(fillers).size() < fillers.size() && 2 * fillers.size() >= line.size();
    return !withheld
        && (figures == 0
            || (4 * figures <= line.size() && line.count(beneath::contrasts) > figures));
  }

  /** The numbers, dates and booleans of a line that do not name what lies beneath. */
  public static List<Cell> of(Line line, Profile beneath) {
    List<Cell> numbers = numbers(line);
    boolean numbersName =
        !numbers.isEmpty() && (areYears(numbers, beneath) || areSteps(line, beneath));
    List<Cell> periods =
        line.cells().stream()
            .filter(cell -> cell.look() == Look.DATE && !beneath.agrees(cell))
            .toList();
    boolean periodsName = periods.size() > 1 || periods.stream().anyMatch(beneath::contrasts);
    return line.cells().stream()
        .filter(cell -> cell.look().isTyped())
        .filter(
            cell ->
                cell.look() == Look.NUMBER ? !numbersName : !periodsName || beneath.agrees(cell))
        .toList();
  }

  /** Whether a line's numbers are years that follow one another, as in hardly any record. */
  public static boolean countsYears(Line line) {
    List<Cell> numbers = numbers(line);
    if (numbers.size() < 2 || !numbers.stream().allMatch(Figures::isYear)) {
      return false;
    }
    double[] steps = steps(numbers);
    return isEven(steps) && Set.of(1.0, 5.0, 10.0).contains(Math.abs(steps[0]));
  }

  private static List<Cell> numbers(Line line) {
    return line.cells().stream().filter(cell -> cell.look() == Look.NUMBER).toList();
  }

  private static boolean areYears(List<Cell> numbers, Profile beneath) {
    if (!numbers.stream().allMatch(Figures::isYear)) {
      return false;
    }
    List<Cell> below =
        numbers.stream().flatMap(cell -> beneath.cells(cell.column()).stream()).toList();
    if (numbers.size() == 1) {
      // One year is no sequence, so it must be unlike every value of its column.
      return below.stream().noneMatch(cell -> cell.text().matches("\\d{3,4}"));
    }
    long near =
        IntStream.range(1, numbers.size())
            .filter(
                i ->
                    Math.abs(numbers.get(i).magnitude() - numbers.get(i - 1).magnitude())
                        <= WIDEST_STEP)
            .count();
    boolean yearsBelow = 2 * below.stream().filter(Figures::isYear).count() > below.size();
    return 2 * near >= numbers.size() - 1
        && (!yearsBelow || (numbers.size() > 2 && isAlone(numbers, beneath, Figures::isEven)));
  }

  private static boolean isYear(Cell cell) {
    return YEAR.matcher(cell.text()).matches();
  }

  /** Ages, sizes or wavelengths, beside a corner that no record would have. */
  private static boolean areSteps(Line line, Profile beneath) {
    List<Cell> numbers = numbers(line);
    boolean named = line.any(beneath::contrasts);
    boolean corner = named || line.at(beneath.keyColumn()) == null;
    return (numbers.size() >= (corner ? 3 : 5) && isAlone(numbers, beneath, Figures::isEven))
        || (numbers.size() >= (named ? 3 : corner ? 7 : 10)
            && isAlone(numbers, beneath, Figures::rises));
  }

  /** Whether the numbers have an order that few records have in the same columns. */
  private static boolean isAlone(List<Cell> numbers, Profile beneath, Predicate<double[]> order) {
    long alike =
        beneath.records().stream()
            .map(
                record ->
                    steps(
                        numbers.stream()
                            .map(cell -> record.at(cell.column()))
                            .filter(Objects::nonNull)
                            .toList()))
            .filter(steps -> steps.length > 0 && order.test(steps))
            .count();
    return order.test(steps(numbers)) && 2 * alike < beneath.records().size();
  }

  private static double[] steps(List<Cell> cells) {
    double[] values =
        cells.stream()
            .mapToDouble(cell -> NumberUtils.toDouble(cell.text(), cell.magnitude()))
            .toArray();
    return IntStream.range(1, values.length).mapToDouble(i -> values[i] - values[i - 1]).toArray();
  }

  private static boolean isEven(double[] steps) {
    return Arrays.stream(steps).allMatch(step -> step == steps[0] && step != 0);
  }

  private static boolean rises(double[] steps) {
    return Arrays.stream(steps).allMatch(step -> step > 0);
  }
}
