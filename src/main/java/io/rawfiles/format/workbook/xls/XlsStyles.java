package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.facts.Palette;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Origin;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.PaletteRecord;
import org.jspecify.annotations.Nullable;

/**
 * The number format, the look and the font's charset of each cell style. Records are told by their
 * type, not by the BOF record, since report generators put those of Excel 2 to 4 under a later one.
 * POI's records take the text of Excel 5 and 95 for Unicode, and refuse short ones.
 */
final class XlsStyles {
  // The FORMAT and XF records of Excel 2 to 4.
  private static final int BIFF2_FORMAT = 0x001E;
  private static final int BIFF2_STYLE = 0x0043;
  private static final int BIFF3_STYLE = 0x0243;
  private static final int BIFF4_STYLE = 0x0443;
  private static final int BIFF2_INDEX_BITS = 0x3F;

  private static final int FONT_STRUCK = 0x08;
  private static final int FONT_COLOUR = 4;
  private static final int NO_COLOUR = 0x7FFF;
  private static final int FONT_WEIGHT = 6;
  private static final int FONT_CHARSET = 12;
  private static final int FONT_NAME = 14;

  /** Fonts are numbered 0, 1, 2, 3, 5, 6 and so on ([MS-XLS] 2.5.129). */
  private static final int SKIPPED_FONT = 4;

  private final Styles byId = new Styles();

  /** Up to Excel 4, a format's number is its place among the formats. */
  private final Styles byPlace = new Styles();

  private final List<Integer> fontOfStyle = new ArrayList<>();
  private final List<Integer> charsetOfFont = new ArrayList<>();
  private final BitSet boldFonts = new BitSet();
  private final BitSet struckFonts = new BitSet();
  private final List<Integer> colourOfFont = new ArrayList<>();
  private final List<Integer> fillOfStyle = new ArrayList<>();
  private final Palette palette = new Palette();
  private final HeapBudget budget = new HeapBudget("fonts");
  private int formats;
  private @Nullable Charset firstFontCharset;

  /** Takes in the current record if it is about styles. Excel passes over one that is too short. */
  void read(XlsRecords records, XlsStrings strings, boolean biff8) {
    int length = records.length();
    switch (records.type()) {
      case FontRecord.sid -> {
        // Excel 2's record of this type is shorter, and names no charset.
        boolean stated = length > FONT_NAME && length > FONT_NAME + records.u8(FONT_NAME);
        budget.spend();
        int characterSet = stated ? records.u8(FONT_CHARSET) : -1;
        boldFonts.set(
            charsetOfFont.size(), stated && records.u16(FONT_WEIGHT) >= Styles.BOLD_WEIGHT);
        struckFonts.set(charsetOfFont.size(), length > 2 && (records.u8(2) & FONT_STRUCK) != 0);
        colourOfFont.add(stated ? records.u16(FONT_COLOUR) : NO_COLOUR);
        charsetOfFont.add(characterSet);
        if (firstFontCharset == null) {
          firstFontCharset = CodePages.ofFont(characterSet);
        }
      }
      case BIFF2_FORMAT -> byPlace.addPattern(formats++, strings.shortName(0));
      case FormatRecord.sid -> {
        if (length >= 4) {
          String pattern = biff8 ? strings.name(4, records.u16(2)) : strings.shortName(2);
          byId.addPattern(records.u16(0), pattern);
          byPlace.addPattern(formats, pattern);
        }
        formats++;
      }
      case ExtendedFormatRecord.sid -> {
        byId.addStyle(length < 4 ? 0 : records.u16(2), look(records, biff8));
        fontOfStyle.add(length < 4 ? 0 : records.u16(0));
        fillOfStyle.add(
            length >= 20 && records.u8(17) >> 2 != 0 ? records.u8(18) & 0x7F : NO_COLOUR);
      }
      case PaletteRecord.sid -> {
        for (int at = 2; at + 4 <= length; at += 4) {
          palette.set(Palette.FIRST + at / 4, Integer.reverseBytes(records.i32(at)) >>> Byte.SIZE);
        }
      }
      case BIFF2_STYLE ->
          byPlace.addStyle(length < 3 ? 0 : records.u8(2) & BIFF2_INDEX_BITS, CellStyle.PLAIN);
      case BIFF3_STYLE, BIFF4_STYLE ->
          byPlace.addStyle(length < 2 ? 0 : records.u8(1), CellStyle.PLAIN);
      default -> {}
    }
  }

  /** Of an XF record ([MS-XLS] 2.5.20). That of Excel 5 and 95 is shorter, and has no indent. */
  private CellStyle look(XlsRecords records, boolean biff8) {
    if (records.length() < (biff8 ? 20 : 16)) {
      return CellStyle.PLAIN;
    }
    int pattern = biff8 ? records.u8(17) >> 2 : records.u8(10) & 0x3F;
    boolean white = pattern == 1 && Styles.isWhite(records.u8(biff8 ? 18 : 8) & 0x7F);
    return new CellStyle(
        boldFonts.get(placeOf(records.u16(0))),
        pattern != 0 && !white,
        biff8 ? records.u8(8) & 0x0F : 0,
        isStruck(records.u16(0)));
  }

  boolean isStruck(int font) {
    return struckFonts.get(placeOf(font));
  }

  boolean anyStruck() {
    return !struckFonts.isEmpty();
  }

  IntFunction<CellFacts> facts() {
    return byId.facts(style -> style < fontOfStyle.size() ? colours(style) : CellFacts.NONE);
  }

  private CellFacts colours(int style) {
    int font = placeOf(fontOfStyle.get(style));
    int ink = font < colourOfFont.size() ? colourOfFont.get(font) : NO_COLOUR;
    // Many writers give every font the palette's black, which then is nobody's choice.
    return CellFacts.NONE
        .with(Origin.FILL, Palette.text(palette.get(fillOfStyle.get(style)), 0))
        .with(
            Origin.FONT_COLOR,
            colourOfFont.indexOf(ink) == 0 ? null : Palette.text(palette.get(ink), 0));
  }

  private static int placeOf(int font) {
    return font > SKIPPED_FONT ? font - 1 : font;
  }

  CellStyle look(int style) {
    return byId.look(style);
  }

  boolean isEmpty() {
    return formats == 0;
  }

  CellFormat format(int style) {
    return (fontOfStyle.isEmpty() ? byPlace : byId).format(style);
  }

  /** A cell of Excel 2 names a style in its first byte, and a format of its own in its second. */
  CellFormat biff2Format(int attributes) {
    int style = attributes & BIFF2_INDEX_BITS;
    int format = attributes >> Byte.SIZE & BIFF2_INDEX_BITS;
    boolean own = fontOfStyle.isEmpty() && (format != 0 || style == BIFF2_INDEX_BITS);
    return own ? byPlace.formatOfId(format) : format(style);
  }

  /** The character set that the style's font names, or -1. */
  int fontCharset(int style) {
    int font = style >= 0 && style < fontOfStyle.size() ? fontOfStyle.get(style) : 0;
    int place = placeOf(font);
    return place < charsetOfFont.size() ? charsetOfFont.get(place) : -1;
  }

  Charset firstFontCharset(Charset otherwise) {
    return Objects.requireNonNullElse(firstFontCharset, otherwise);
  }
}
