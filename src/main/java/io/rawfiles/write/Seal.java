package io.rawfiles.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * Shows that rawfiles wrote a workbook and that nobody changed it. It is the comment of one zip
 * entry, which a spreadsheet program drops, and it holds a hash of all parts' checksums.
 */
final class Seal {
  /** The entry that carries it. */
  static final String PART = "xl/styles.xml";

  /** The number must rise when {@link OutputStyles} would give an earlier workbook other styles. */
  private static final String VERSION = "rawfiles 1 ";

  private Seal() {}

  /** One line for the parts, and one for each style. */
  static String of(List<? extends ZipEntry> parts, List<String> styles) {
    String checksums =
        parts.stream()
            .map(part -> part.getName() + " " + part.getCrc())
            .sorted()
            .collect(Collectors.joining("\n", "", styles.toString()));
    String first = VERSION + UUID.nameUUIDFromBytes(checksums.getBytes(UTF_8));
    return Stream.concat(Stream.of(first), styles.stream()).collect(Collectors.joining("\n"));
  }

  /** The styles of a workbook with these parts, or null if its seal is missing or broken. */
  static @Nullable List<String> styles(List<? extends ZipEntry> parts) {
    for (ZipEntry part : parts) {
      if (part.getName().equals(PART) && part.getComment() != null) {
        List<String> styles = Stream.of(part.getComment().split("\n", -1)).skip(1).toList();
        return part.getComment().equals(of(parts, styles)) ? styles : null;
      }
    }
    return null;
  }
}
