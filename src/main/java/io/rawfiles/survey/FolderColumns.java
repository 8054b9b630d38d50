package io.rawfiles.survey;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.value.ConstantRow;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each {@code key=value} folder column the narrowest type that holds all its values. */
final class FolderColumns {
  private static final List<ColumnType> NARROWEST_FIRST =
      Stream.of(Kind.INT, Kind.BIGINT, Kind.DOUBLE, Kind.DATE, Kind.TIMESTAMP)
          .map(ColumnType::of)
          .toList();

  /** Codes and versions (00501, 12e3, 1.10), which a number would change. 01 is just a month. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?i)-?0\\d{2,}|-?0\\d+\\.\\d*|\\+[\\d.]+|[-\\d.]+e[-+]?\\d+|-?\\d+\\.\\d+0|[-\\d.]{20,}|-?[a-z]+");

  private static final Pattern DECIMAL = Pattern.compile("-?\\d*\\.?\\d+");

  private FolderColumns() {}

  /** Whether a type that nobody chose would give another value than the folder's name shows. */
  static boolean wouldChange(ColumnType type, String value) {
    return type.kind() != Kind.STRING
        && (CODE.matcher(value).matches()
            || (type.isInteger() && value.contains("."))
            || (type.kind() == Kind.DOUBLE && isRounded(value)));
  }

  private static boolean isRounded(String value) {
    return DECIMAL.matcher(value).matches()
        && new BigDecimal(value).compareTo(BigDecimal.valueOf(Double.parseDouble(value))) != 0;
  }

  static List<Column> infer(FolderRequest request) {
    boolean typed = request.isOn("spark.sql.sources.partitionColumnTypeInference.enabled", true);
    return request.listing().folderKeys().stream()
        .map(key -> new Column(key, typed ? typeOf(key, request) : ColumnType.STRING))
        .toList();
  }

  private static ColumnType typeOf(String key, FolderRequest request) {
    List<String> values =
        request.listing().files().stream()
            .map(file -> file.folderValues().get(key))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (values.isEmpty()) {
      return ColumnType.STRING;
    }
    ConstantRow trial = new ConstantRow(1, request.options().formats().timeZone());
    for (ColumnType type : NARROWEST_FIRST) {
      if (values.stream()
          .allMatch(value -> !wouldChange(type, value) && trial.set(0, type, value))) {
        return type;
      }
    }
    return ColumnType.STRING;
  }
}
