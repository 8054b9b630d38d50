package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.conflict;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.columns.CellPlace;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a table starts and ends, and how its columns are named. An option that is given settles a
 * question that the layout rules would ask; one that is not is null here.
 *
 * @param rows 0 if there is no header
 */
public record LayoutOptions(
    Layout layout,
    int rows,
    boolean headerGiven,
    boolean rowsGiven,
    @Nullable Integer skipRows,
    @Nullable Integer ignoreAfterHeader,
    @Nullable Integer skipFooter,
    @Nullable Boolean stopAtEmptyRow,
    TotalRows totalRows,
    boolean skipHidden,
    ReportOptions report,
    ColumnOptions columns,
    boolean merge,
    boolean byPosition,
    boolean normalizeNames)
    implements Serializable {

  /** What a sheet is taken to hold. */
  public enum Layout {
    AUTO,
    PLAIN,
    FORM
  }

  /** What becomes of rows of totals. */
  public enum TotalRows {
    FAIL,
    DROP,
    KEEP,
    /** As {@link #DROP}, and the records must add up to the grand total. */
    CHECK;

    public boolean leavesOut() {
      return this == DROP || this == CHECK;
    }
  }

  static LayoutOptions of(OptionValues given) {
    boolean header = given.get(Option.HEADER);
    boolean rowsGiven = given.isSet(Option.HEADER_ROWS);
    if ("0".equals(given.text(Option.HEADER_ROWS))) {
      throw ReadException.wrongOption(
          "option headerRows cannot be '0'", "Set header=false instead");
    }
    int rows = given.get(Option.HEADER_ROWS);
    if (!header && rowsGiven) {
      throw conflict("header=false", Option.HEADER_ROWS);
    }
    Layout layout = given.getAs(Option.LAYOUT, Layout.class);
    ColumnOptions columns = ColumnOptions.of(given);
    if (layout == Layout.FORM && columns.places().isEmpty()) {
      throw ReadException.wrongOption(
          "layout=form has no columns without cellColumns",
          "Set it, such as cellColumns={\"team\":{\"label\":\"Team\"}}");
    }
    return new LayoutOptions(
        layout,
        header ? rows : 0,
        given.isSet(Option.HEADER) || rowsGiven,
        rowsGiven,
        given.ifSet(Option.SKIP_ROWS),
        given.ifSet(Option.IGNORE_AFTER_HEADER),
        given.ifSet(Option.SKIP_FOOTER),
        given.ifSet(Option.STOP_AT_EMPTY_ROW),
        given.getAs(Option.TOTAL_ROWS, TotalRows.class),
        given.get(Option.SKIP_HIDDEN_ROWS),
        ReportOptions.of(given),
        columns,
        columns.others() == ColumnOptions.Others.ADD,
        given.get(Option.COLUMN_MATCH).equals("position") || !header,
        given.get(Option.NORMALIZE_NAMES));
  }

  static <T> Map<String, T> members(
      OptionValues given, Option<JsonNode> option, Function<JsonNode, T> parser) {
    Map<String, T> members = given.ifSet(option, object -> Syntax.members(object, parser));
    return members == null ? Map.of() : members;
  }

  /** The cells that are added to a table's columns. A form has no others, so they are its own. */
  public Map<String, CellPlace> cells() {
    return layout == Layout.FORM ? Map.of() : columns.cells();
  }

  /** Whether the header is where the options say, and every row below it is a record. */
  public boolean guessesNothing() {
    return rows == 0 || layout == Layout.PLAIN;
  }

  /** Whether an option leaves out rows below the header. */
  public boolean leavesOutRows() {
    return endsEarly()
        || skipHidden
        || ignoreAfterHeader != null
        || totalRows.leavesOut()
        || !report.dropRows().isEmpty();
  }

  /** Whether the table may end above the last row, where one part of a cut file could not tell. */
  public boolean endsEarly() {
    return (skipFooter != null && skipFooter > 0) || Boolean.TRUE.equals(stopAtEmptyRow);
  }
}
