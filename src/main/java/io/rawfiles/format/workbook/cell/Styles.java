package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A workbook's numbered cell styles, as xlsx, xlsb and xls have them: each one's look, and its
 * number format, which is classified when a cell first uses it.
 */
public final class Styles {
  /** In the binary formats, a normal font weighs 400 and a bold one 700. */
  public static final int BOLD_WEIGHT = 600;

  private final HeapBudget budget = new HeapBudget("styles");
  private final Map<Integer, String> patterns = new HashMap<>();
  private final Map<Integer, CellFormat> formatsById = new HashMap<>();
  private int[] formatIds = new int[16];
  private @Nullable CellFormat[] formats = new CellFormat[16];
  private CellStyle[] looks = new CellStyle[16];
  private int count;
  private @Nullable String missingPart;

  public void addPattern(int formatId, String pattern) {
    budget.spend(pattern);
    patterns.put(formatId, pattern);
  }

  public void addStyle(int formatId, CellStyle look) {
    budget.spend();
    if (count == formatIds.length) {
      formatIds = Arrays.copyOf(formatIds, 2 * count);
      formats = Arrays.copyOf(formats, 2 * count);
      looks = Arrays.copyOf(looks, 2 * count);
    }
    looks[count] = look;
    formatIds[count++] = formatId;
  }

  /** Says that the workbook refers to a part of styles that it lacks. */
  public void setMissingPart(String part) {
    missingPart = part;
  }

  public static ReadException missing(String part) {
    return ReadException.corrupt(
        "the part %s is missing, and only it says which numbers are dates or codes"
            .formatted(ReadException.quote(part)));
  }

  /** A style that the workbook does not define is General. */
  public CellFormat format(int style) {
    if (style >= count) {
      if (style > 0 && missingPart != null) {
        throw missing(missingPart);
      }
      return CellFormat.GENERAL;
    }
    CellFormat format = formats[style];
    if (format == null) {
      format = formatOfId(formatIds[style]);
      formats[style] = format;
    }
    return format;
  }

  /** Gives all the facts of a style, and works each style out once. */
  public IntFunction<CellFacts> facts(IntFunction<CellFacts> colours) {
    @Nullable CellFacts[] known = new CellFacts[count + 1];
    return style -> {
      int index = Math.min(style, count);
      CellFacts facts = known[index];
      if (facts == null) {
        int id = index < count ? formatIds[index] : 0;
        facts =
            colours
                .apply(index)
                .with(Origin.BOLD, look(index).bold())
                .with(Origin.STRUCK, look(index).struck())
                .with(Origin.INDENT, look(index).indent())
                .with(
                    Origin.NUMBER_FORMAT,
                    patterns.getOrDefault(id, formatOfId(id).displayPattern()));
        known[index] = facts;
      }
      return facts;
    };
  }

  public CellStyle look(int style) {
    return style < count ? looks[style] : CellStyle.PLAIN;
  }

  /** Whether a colour of the standard palette is white, or the window's ([MS-XLS] 2.5.161). */
  public static boolean isWhite(int colourIndex) {
    return colourIndex == 1 || colourIndex == 9 || colourIndex == 65;
  }

  public CellFormat formatOfId(int formatId) {
    return formatsById.computeIfAbsent(formatId, id -> CellFormat.of(id, patterns.get(id)));
  }
}
