package io.rawfiles.schema;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Names;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Tells of the columns whose cells show more than their values, and of the key that reads that. */
public final class FactRemarks extends RowCursor.Step {
  private static final Pattern CURRENCY =
      Pattern.compile("\\[\\$([^\\]-]+)|\"([A-Z]{3})\"|(?<!\\[)(\\p{Sc})");

  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("-?(\\d+|\\d{1,3}(\\.\\d{3})+),\\d\\d?");

  private final Header header;
  private final SheetFacts facts;
  private final ReadListener listener;
  private final Map<Integer, String> currencies = new HashMap<>();
  private final Map<String, String> currencyOfFormat = new HashMap<>();
  private final Set<List<Object>> told = new HashSet<>();

  public FactRemarks(RowCursor rows, Header header, SheetFacts facts, ReadListener listener) {
    super(rows);
    this.header = header;
    this.facts = facts;
    this.listener = listener;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    for (int cell = 0; row != null && cell < row.size(); cell++) {
      int column = row.column(cell);
      tellIf(facts.of(row, column, Origin.LINK) != null, column, Origin.LINK, "links");
      tellIf(facts.of(row, column, Origin.COMMENT) != null, column, Origin.COMMENT, "comments");
      tellIf(
          "true".equals(facts.of(row, column, Origin.STRUCK)),
          column,
          Origin.STRUCK,
          "struck cells");
      String format = facts.of(row, column, Origin.NUMBER_FORMAT);
      String own =
          format == null ? "" : currencyOfFormat.computeIfAbsent(format, FactRemarks::currencyOf);
      boolean other = !own.isEmpty() && !currencies.computeIfAbsent(column, any -> own).equals(own);
      tellIf(other, column, Origin.NUMBER_FORMAT, "several currencies");
    }
    return row;
  }

  /** Tells of what the first rows and the names show. */
  public static void atTheStart(
      List<Row> firstRows, Header header, ReadOptions options, ReadListener listener) {
    if (options.formats().locale() == null
        && firstRows.stream()
            .anyMatch(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(row::text)
                        .anyMatch(DECIMAL_COMMA.asMatchPredicate()))) {
      listener.notice("it has numbers with a decimal comma, which a locale such as de-DE reads");
    }
    if (options.headers().normalizeNames()) {
      header.named().stream()
          .collect(Collectors.groupingBy(Names::snakeCase, TreeMap::new, Collectors.toList()))
          .forEach(
              (plain, names) -> {
                if (names.size() > 1) {
                  listener.notice(
                      "normalizeNames makes %s of each of %s and numbers them; columns can give them names that tell them apart"
                          .formatted(plain, Names.listed(names)));
                }
              });
    }
  }

  private static String currencyOf(String format) {
    Matcher sign = CURRENCY.matcher(format);
    return sign.find() ? ObjectUtils.firstNonNull(sign.group(1), sign.group(2), sign.group(3)) : "";
  }

  private void tellIf(boolean found, int column, Origin fact, String what) {
    if (found && told.add(List.of(column, fact))) {
      String name = ReadException.quote(header.nameOf(column));
      listener.notice(
          "column %s has %s, which {from: %s, of: %1$s} in columns reads"
              .formatted(name, what, fact));
    }
  }
}
