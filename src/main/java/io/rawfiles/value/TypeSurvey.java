package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.Places;
import io.rawfiles.model.Row;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenNumber;
import io.rawfiles.value.written.WrittenTime;
import java.io.Serializable;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds each column's type from all of its values. Surveys of parts of a table add up. */
public final class TypeSurvey implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_SIGHTING = 200;

  private final ColumnSummary[] columns;
  private final boolean explaining;

  /** By the name of the file and sheet. */
  private final Map<String, Points> points = new LinkedHashMap<>();

  /**
   * A survey drops a column once it must be a string. One that is explaining goes on counting its
   * values, so that {@link #obstacle} can say which type most of them have.
   */
  public TypeSurvey(int width, boolean explaining) {
    this.columns = Stream.generate(ColumnSummary::new).limit(width).toArray(ColumnSummary[]::new);
    this.explaining = explaining;
  }

  /** The later survey may have fewer columns. */
  public void merge(TypeSurvey later) {
    for (int column = 0; column < later.columns.length; column++) {
      columns[column].merge(later.columns[column]);
    }
    later.points.forEach((name, part) -> points.merge(name, part, Points::merge));
  }

  public ColumnType type(int column) {
    return doubtfulPoint(column) == null ? columns[column].type() : ColumnType.STRING;
  }

  private @Nullable Obstacle doubtfulPoint(int column) {
    Kind kind = columns[column].type().kind();
    if (kind != Kind.DECIMAL && kind != Kind.DOUBLE) {
      return null;
    }
    return points.values().stream()
        .map(sheet -> sheet.doubt(column))
        .filter(Objects::nonNull)
        .findFirst()
        .map(value -> new Obstacle(value, "needs a locale, as its point may group thousands", true))
        .orElse(null);
  }

  /** Null unless the column nearly has a type, which only a survey that is explaining can tell. */
  public @Nullable Obstacle obstacle(int column) {
    Obstacle point = doubtfulPoint(column);
    return !explaining ? null : point != null ? point : columns[column].obstacle();
  }

  /** Takes in the rows of one text file or sheet. The summaries read the current value from it. */
  public final class Intake {
    final boolean explaining = TypeSurvey.this.explaining;
    final CellText text = new CellText();
    final WrittenNumber number;
    final WrittenTime time;
    final BooleanParser booleans;

    /** As a timestamp column would read the text, if that may differ. */
    private final @Nullable WrittenTime timestamp;

    /** Null if a locale says what a point is. */
    private final @Nullable Points ownPoints;

    private final int[] targets;
    private final @Nullable ColumnSummary[] open;
    private final TypeOptions formats;
    private final String name;
    private long rowNumber;
    private boolean inText;
    private int column;

    /** The targets give the table's column for each of the sheet's, or a negative number. */
    public Intake(String name, IntStream targets, TypeOptions formats, @Nullable String separator) {
      this.name = name;
      this.targets = targets.toArray();
      this.ownPoints =
          formats.locale() == null
              ? points.computeIfAbsent(name, key -> new Points(separator))
              : null;
      this.booleans = new BooleanParser(formats);
      this.open =
          IntStream.of(this.targets)
              .<@Nullable ColumnSummary>mapToObj(target -> target < 0 ? null : columns[target])
              .toArray(ColumnSummary[]::new);
      this.formats = formats;
      this.number = new WrittenNumber(formats.locale());
      this.time = new WrittenTime(formats, true);
      boolean twoPatterns = formats.dateFormat() != null && formats.timestampFormat() != null;
      this.timestamp = twoPatterns ? new WrittenTime(formats, false) : null;
    }

    public void add(Row row) {
      rowNumber = row.number();
      inText = Places.isText(row);
      // The last cell of a malformed line is raw text, not a value.
      int cells = row.fault() == null ? row.size() : row.size() - 1;
      for (int cell = 0; cell < cells; cell++) {
        column = row.column(cell);
        ColumnSummary summary = column < open.length ? open[column] : null;
        if (summary != null && text.moveTo(row, cell)) {
          summary.add(this);
          if (!explaining && summary.isSettled()) {
            open[column] = null;
          }
        }
        if (ownPoints != null && (summary == null || !summary.isNumeric())) {
          ownPoints.lookForDecimalComma(row, cell);
        }
      }
    }

    /** The value at hand is a number. */
    void notePoint() {
      if (ownPoints != null && text.kind == CellKind.TEXT) {
        ownPoints.add(targets[column], this);
      }
    }

    /** Whether the value is the same time in whichever of the three types it may get. */
    boolean scanTime() {
      return time.scan(text)
          && (!time.hasZone() || time.micros(ZoneOffset.UTC) != WrittenTime.NO_TIME)
          && (timestamp == null || (timestamp.scan(text) && timestamp.isSameAs(time)));
    }

    Sighting sighting() {
      String place = inText ? Places.line(rowNumber) : Places.cell(rowNumber, column);
      return new Sighting(
          StringUtils.left(text.toString(), LONGEST_SIGHTING), name + ", " + place, formats);
    }
  }
}
