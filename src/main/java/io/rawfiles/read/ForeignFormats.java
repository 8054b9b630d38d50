package io.rawfiles.read;

import io.rawfiles.model.ReadException;
import java.util.List;
import java.util.regex.Pattern;

/** The signatures of files that are no tables, so that an error can say what a file is. */
final class ForeignFormats {
  /** The extension is that of a compression which would be read under it, else empty. */
  private record Format(Pattern signature, String description, String extension) {}

  /** Where a signature is letters alone, the binary field after it is part of it here. */
  private static final List<Format> FORMATS =
      List.of(
          other("%PDF-\\d\\.\\d", "a PDF document"),
          other("%!PS-Adobe", "a PostScript document"),
          other("\\{\\\\rtf\\d", "an RTF document"),
          other("\\x89PNG\\r\\n", "a PNG image"),
          other("\\xFF\\xD8\\xFF", "a JPEG image"),
          other("GIF8[79]a.{0,6}[\\x00-\\x08]", "a GIF image"),
          other("BM.{4}\\x00{4}", "a BMP image"),
          other("II\\*\\x00.{3}\\x00|MM\\x00\\*", "a TIFF image"),
          other("RIFF.{4}WEBP", "a WebP image"),
          other("RIFF.{4}(WAVE|AVI )|ID3[\\x02-\\x04]\\x00|OggS\\x00", "a sound or video file"),
          other("\\x00{3}.ftyp", "an MP4 video or HEIF image"),
          other("PAR1[\\x15\\x00]", "a Parquet file"),
          other("ORC.{0,8}[\\x00-\\x08]", "an ORC file"),
          other("Obj\\x01", "an Avro file"),
          other("ARROW1\\x00", "an Arrow file"),
          other("SQLite format 3\\x00", "an SQLite database"),
          other("\\x00\\x01\\x00\\x00Standard (Jet|ACE) DB", "an Access database"),
          other("7z\\xBC\\xAF", "a 7-Zip archive"),
          other("Rar!\\x1A\\x07", "a RAR archive"),
          other("\\xFD7zXZ\\x00", "an XZ archive"),
          other("[^\\x00]{1,99}+\\x00.{157,255}ustar[\\x00 ]", "a tar archive"),
          other("\\x7FELF|MZ.\\x00.\\x00\\x00\\x00", "a program"),
          compressed("\\x1F\\x8B\\x08", "gzip", ".gz"),
          compressed("BZh[1-9](1AY&SY|\\x17rE8P)", "bzip2", ".bz2"),
          compressed("\\x28\\xB5\\x2F\\xFD", "zstd", ".zst"));

  private ForeignFormats() {}

  /** Throws if the leading bytes, one to a character, are those of a known format. */
  static void refuse(String bytes) {
    for (Format format : FORMATS) {
      if (!format.signature().matcher(bytes).lookingAt()) {
        continue;
      }
      if (format.extension().isEmpty()) {
        throw ReadException.notATable(format.description());
      }
      throw new ReadException(
          ReadException.Kind.CORRUPT,
          "it is compressed with " + format.description() + ", but its name does not say so",
          "Rename it to end in " + format.extension() + ", or leave it out with pathGlobFilter",
          null);
    }
  }

  private static Format other(String signature, String description) {
    return compressed(signature, description, "");
  }

  private static Format compressed(String signature, String codec, String extension) {
    return new Format(Pattern.compile(signature, Pattern.DOTALL), codec, extension);
  }
}
