package io.rawfiles.format.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.Bytes;
import java.nio.charset.Charset;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/**
 * The path of an archive's member, with slashes.
 *
 * @param guessed whether neither the archive nor an option says what its bytes beyond ASCII mean
 */
record MemberName(String path, boolean guessed) {
  /** What names are in that do not say otherwise (APPNOTE, appendix D). */
  private static final Charset DOS = Charset.forName("IBM437");

  /** In Shift-JIS, GBK and Big5, a character's second byte can be that of a backslash. */
  private static final String CERTAIN_BACKSLASH = "(?<!\\P{ASCII})\\\\";

  static MemberName of(ZipArchiveEntry entry, @Nullable Charset encoding) {
    byte[] raw = unicodeOrRaw(entry);
    // Some programs write UTF-8 without the flag that says so.
    boolean unicode = Bytes.endOfValidUtf8(raw, 0, raw.length) == raw.length;
    boolean guessed = !unicode && (encoding == null || encoding.name().startsWith("UTF"));
    String name = new String(raw, unicode ? UTF_8 : guessed ? DOS : encoding);
    // An encoding is given for the members' text, and may not be that of their names.
    boolean split = unicode || (name.length() < raw.length && name.indexOf('\uFFFD') < 0);
    boolean folder = entry.getSize() == 0 && name.endsWith("\\");
    String path =
        split || folder ? name.replace('\\', '/') : name.replaceAll(CERTAIN_BACKSLASH, "/");
    return new MemberName(path.replaceFirst("^(\\.?/)+", ""), guessed);
  }

  /** A Unicode Path field holds until a program renames the entry without it (APPNOTE 4.6.9). */
  private static byte[] unicodeOrRaw(ZipArchiveEntry entry) {
    CRC32 checksum = new CRC32();
    checksum.update(entry.getRawName());
    return entry.getExtraField(UnicodePathExtraField.UPATH_ID)
                instanceof UnicodePathExtraField field
            && field.getNameCRC32() == checksum.getValue()
            && field.getUnicodeName().length > 0
        ? field.getUnicodeName()
        : entry.getRawName();
  }
}
