package io.rawfiles.format.workbook.cell;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the shortcuts for common formats to POI's DataFormatter. */
class CommonFormatsTest {
  private static final int VALUES = 300;
  private static final List<String> LOCALES =
      List.of(
          "en-US", "de-DE", "fr-FR", "de-CH", "sv-SE", "ru-RU", "ja-JP", "hi-IN", "ar-EG", "he");

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "General",
        "0",
        "0.0",
        "0.000000",
        "#,##0",
        "#,##0.00",
        "0%",
        "0.00%",
        "0.00_ ",
        "\"$\"#,##0.00",
        "#,##0.00\\ \"€\"",
        "#,##0.00\\ \"EUR\"",
        "[$£-809]#,##0.00",
        "#,##0.00\\ [$€-407]",
        "#,##0_);(#,##0)",
        "\"$\"#,##0.00_);[Red]\\(\"$\"#,##0.00\\)",
        "#,##0.00;-#,##0.00;\"-\"",
        "0.0%;[Red]-0.0%",
        "_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)",
        "_-* #,##0_-;\\-* #,##0_-;_-* \"-\"_-;_-@_-"
      })
  void numbersAreShownAsPoiShowsThem(String pattern) {
    DisplayedText poi = new DisplayedText(Locale.US, false);
    CellFormat format = WrittenCell.format(pattern);
    ShownNumber shortcut =
        ShownNumber.of(
            pattern,
            DecimalFormatSymbols.getInstance(Locale.US),
            value -> poi.byPoi(value, format, pattern, CellKind.NUMBER, ""));
    assertThat(List.of("-12.5", "12.5")).map(shortcut).doesNotContain("");
    assertSameAsPoi(pattern, this::number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "m/d/yy",
        "dd.mm.yyyy",
        "yyyy\\-mm\\-dd;@",
        "d-mmm-yy",
        "mmm yy",
        "[$-409]d\\-mmm\\-yy;@",
        "h:mm",
        "hh:mm:ss;@",
        "m/d/yy h:mm",
        "dd/mm hh:mm:ss",
        "yyyy\\-mm\\-dd\\ hh:mm:ss"
      })
  void datesAreShownAsPoiShowsThem(String pattern) {
    assertThat(ShownDate.of(pattern, Locale.US).apply("2024-01-05")).isNotEmpty();
    assertSameAsPoi(pattern, this::serial);
  }

  /** Whichever of these take the shortcut must still agree. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"0\"0.00",
        "0.00\"%\"",
        "0.0;0.00",
        "0.0;",
        "0.00\" p.a.\"",
        "0%;0%;0%",
        "0\" E\"",
        "General\" kg\"",
        "General;-General",
        "General;General;General",
        "[<5]0.0;0.0",
        "[Red]0.0",
        "0.0;0.0",
        "0.0 \"m/s\"",
        "0\"'\"",
        "(0.0)",
        "-0.0",
        "0.0\"*\"",
        "0.0\"_\"",
        "#,##0.00;@"
      })
  void oddFormatsAreShownAsPoiShowsThem(String pattern) {
    assertSameAsPoi(pattern, this::number);
  }

  @Test
  void anIsoDateUnderGeneralStaysADate() {
    CellWriter cells = writer(Locale.US, false);
    cells.startRow(1);
    cells.isoDate(0, "2024-01-05", CellFormat.GENERAL);

    assertThat(cells.row().text(0)).isEqualTo("2024-01-05");
  }

  /** Many lie on, or a bit beside, the middle between two rounded numbers. */
  private double number() {
    if (random.nextInt(50) == 0) {
      return 0;
    }
    long digits = random.nextLong((long) Math.pow(10, random.nextInt(1, 16)));
    long ending = random.nextBoolean() ? 5 : random.nextInt(10);
    double value = Double.parseDouble(digits + "" + ending + "E" + random.nextInt(-18, 3));
    return (value + random.nextInt(-1, 2) * Math.ulp(value)) * (random.nextInt(4) == 0 ? -1 : 1);
  }

  private double serial() {
    int day = random.nextInt(-2, List.of(2, 70, 3000, 60_000, 3_000_000).get(random.nextInt(5)));
    double second = random.nextInt(86_400) / 86_400.0;
    return day + List.of(0.0, second, random.nextDouble(), 1 - 1e-9).get(random.nextInt(4));
  }

  private void assertSameAsPoi(String pattern, DoubleSupplier values) {
    CellFormat format = WrittenCell.format(pattern);
    for (String tag : LOCALES) {
      Locale locale = Locale.forLanguageTag(tag);
      boolean date1904 = random.nextBoolean();
      DisplayedText poi = new DisplayedText(locale, date1904);
      CellWriter cells = writer(locale, date1904);
      for (int count = 0; count < VALUES; count++) {
        double value = values.getAsDouble();
        cells.startRow(1);
        cells.number(0, value, format);
        Row row = cells.row();
        if (value >= 0 || format.numeric()) {
          assertThat(row.text(0))
              .as("%s in %s", value, tag)
              .isEqualTo(poi.byPoi(value, format, pattern, row.kind(0), row.exactText(0)));
        }
      }
    }
  }

  private static CellWriter writer(Locale locale, boolean date1904) {
    var options = new WorkbookOptions.Cells(true, locale, false, false, false);
    return new CellWriter(WrittenCell.input(options), date1904);
  }
}
