package io.rawfiles.format.workbook.facts;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.hssf.util.HSSFColor;
import org.jspecify.annotations.Nullable;

/** A workbook's indexed colours, and how a colour becomes {@code #RRGGBB}. */
public final class Palette {
  /** The indexes 0 to 7 repeat 8 to 15. Those from 64 on are the system's, and so set nothing. */
  public static final int FIRST = 8;

  private static final int END = 64;

  private final Map<Integer, Integer> changed = new HashMap<>();

  public void set(int index, int rgb) {
    if (index < END) {
      changed.put(index, rgb);
    }
  }

  public @Nullable Integer get(int index) {
    HSSFColor usual =
        index >= END ? null : HSSFColor.getIndexHash().get(index < FIRST ? index + FIRST : index);
    if (usual == null || changed.containsKey(index)) {
      return changed.get(index);
    }
    short[] parts = usual.getTriplet();
    return parts[0] << 16 | parts[1] << 8 | parts[2];
  }

  /** A tint from -1 to 1 moves the lightness to black or white (ECMA-376 part 1, 18.8.19). */
  public static @Nullable String text(@Nullable Integer rgb, double tint) {
    if (rgb == null) {
      return null;
    }
    double[] parts =
        IntStream.of(16, 8, 0).mapToDouble(shift -> (rgb >> shift & 0xFF) / 255.0).toArray();
    double light = (NumberUtils.max(parts) + NumberUtils.min(parts)) / 2;
    double tinted = tint < 0 ? light * (1 + tint) : light * (1 - tint) + tint;
    double room = 1 - Math.abs(2 * light - 1);
    double stretch = room == 0 ? 0 : (1 - Math.abs(2 * tinted - 1)) / room;
    return DoubleStream.of(parts)
        .mapToObj(
            part -> "%02X".formatted(Math.round(255 * (tinted + (part - light) * stretch)) & 0xFF))
        .collect(Collectors.joining("", "#", ""));
  }
}
