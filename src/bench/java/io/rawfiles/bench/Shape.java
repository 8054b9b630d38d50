package io.rawfiles.bench;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The columns of a generated table and how to draw one row. A cell is a String, Long, Double,
 * LocalDate, {@link Formula} or null.
 */
record Shape(List<String> header, Function<RandomGenerator, Object[]> row) {
  /** A formula with its stored result. In the expression, # stands for the row's number. */
  record Formula(String expression, double result) {}

  private static final List<String> COLUMNS =
      words(
          "order_id customer city ordered_on sku quantity price total status discount email note");
  private static final List<String> CITIES =
      List.of("서울,부산,München,São Paulo,Austin,Leeds,Lyon,Osaka,Perth,Oslo".split(","));
  private static final List<String> STATUSES = words("open paid shipped returned");
  private static final List<Double> DISCOUNTS = Arrays.asList(null, null, 0.05, 0.1, 0.15);
  private static final List<String> WORDS =
      words("leave at front desk call before delivery fragile gift wrap R&D urgent rear gate");
  private static final List<String> KOREAN_WORDS =
      words("서울 부산 배송 전에 연락 바랍니다 경비실에 맡겨 주세요 파손 주의 선물 포장 긴급 후문");

  static final String DAY_PATTERN = "dd.MM.yyyy";
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern(DAY_PATTERN, Locale.ROOT);

  static final String ORDER_TYPES =
      "order_id long, customer string, city string, ordered_on date, sku string, quantity int,"
          + " price decimal(10,2), total double, status string, discount double, email string,"
          + " note string";

  static final Shape ORDERS = new Shape(COLUMNS, Shape::order);
  static final Shape SPARSE = new Shape(COLUMNS, Shape::sparseOrder);
  static final Shape TIMES = new Shape(words("id day time"), Shape::times);
  static final Shape LONG_TEXT = new Shape(words("id title body"), Shape::longText);
  static final Shape KOREAN = new Shape(words("번호 고객 주소 상품 메모 금액"), Shape::korean);
  static final Shape DISTINCT_STRINGS = new Shape(COLUMNS, Shape::distinctStrings);
  static final Shape LONG_NUMBERS = new Shape(COLUMNS, Shape::longNumbers);
  static final Shape FORMULAS = new Shape(COLUMNS, Shape::orderWithFormulas);

  static Shape wide(int columns) {
    return new Shape(
        IntStream.range(0, columns).mapToObj(i -> "m" + i).toList(),
        random -> wideRow(random, columns));
  }

  /** This shape without the columns after the given count. */
  Shape first(int columns) {
    return new Shape(header.subList(0, columns), row.andThen(all -> Arrays.copyOf(all, columns)));
  }

  private static Object[] order(RandomGenerator random) {
    int customer = random.nextInt(50_000);
    long quantity = random.nextLong(1, 40);
    long cents = random.nextLong(99, 99_999);
    return new Object[] {
      random.nextLong(1_000_000_000L, 10_000_000_000L),
      "Customer " + customer,
      pick(random, CITIES),
      LocalDate.of(2020, 1, 1).plusDays(random.nextInt(2_000)),
      "SKU-" + String.valueOf(100_000 + random.nextInt(5_000)).substring(1),
      quantity,
      cents / 100.0,
      cents * quantity / 100.0,
      pick(random, STATUSES),
      pick(random, DISCOUNTS),
      "c" + customer + "@example.com",
      note(random)
    };
  }

  private static String note(RandomGenerator random) {
    int percentile = random.nextInt(100);
    if (percentile < 50) {
      return null;
    }
    String note = phrase(random, WORDS, random.nextInt(2, 7));
    return percentile < 85 ? note : note + (percentile < 97 ? ", thanks" : " \"asap\"");
  }

  private static Object[] orderWithFormulas(RandomGenerator random) {
    Object[] row = order(random);
    double total = (double) row[7];
    row[7] = new Formula("ROUND(F#*G#,2)", total);
    row[9] = new Formula("IF(H#>5000,0.1,0.05)", total > 5000 ? 0.1 : 0.05);
    return row;
  }

  private static Object[] sparseOrder(RandomGenerator random) {
    Object[] row = order(random);
    for (int column = 1; column < row.length; column++) {
      row[column] = random.nextInt(6) == 0 ? row[column] : null;
    }
    return row;
  }

  private static Object[] times(RandomGenerator random) {
    OffsetDateTime time =
        Instant.ofEpochMilli(random.nextLong(1_500_000_000_000L, 1_800_000_000_000L))
            .atOffset(ZoneOffset.ofHours(2));
    return new Object[] {
      random.nextLong(1_000_000),
      DAY.format(time),
      DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time)
    };
  }

  private static Object[] wideRow(RandomGenerator random, int columns) {
    return IntStream.range(0, columns)
        .mapToObj(i -> i % 5 == 0 ? pick(random, WORDS) : (Object) random.nextLong(100_000))
        .toArray();
  }

  private static Object[] longText(RandomGenerator random) {
    StringJoiner body = new StringJoiner("\n");
    for (int lines = random.nextInt(5, 30); lines > 0; lines--) {
      body.add(phrase(random, WORDS, 16) + (random.nextInt(4) == 0 ? ", \"asap\"." : "."));
    }
    return new Object[] {random.nextLong(1_000_000), phrase(random, WORDS, 4), body.toString()};
  }

  private static Object[] korean(RandomGenerator random) {
    return new Object[] {
      random.nextLong(1_000_000),
      "고객 " + random.nextInt(50_000),
      phrase(random, KOREAN_WORDS, 5),
      phrase(random, KOREAN_WORDS, 2),
      phrase(random, KOREAN_WORDS, random.nextInt(4, 12)),
      random.nextLong(1_000_000)
    };
  }

  private static Object[] distinctStrings(RandomGenerator random) {
    return COLUMNS.stream().map(name -> name + "-" + Long.toHexString(random.nextLong())).toArray();
  }

  private static Object[] longNumbers(RandomGenerator random) {
    return random.doubles(COLUMNS.size(), 1, 10_000).boxed().toArray();
  }

  private static String phrase(RandomGenerator random, List<String> words, int length) {
    StringJoiner phrase = new StringJoiner(" ");
    for (int i = 0; i < length; i++) {
      phrase.add(pick(random, words));
    }
    return phrase.toString();
  }

  private static <T> T pick(RandomGenerator random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
