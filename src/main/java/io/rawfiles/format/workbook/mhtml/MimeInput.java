package io.rawfiles.format.workbook.mhtml;

import io.rawfiles.format.workbook.HeapBudget;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Watches the archive's bytes on their way to the MIME parser, for two things that it does not
 * check: a header or run of spaces too long to hold in memory, and a run of NULs.
 */
final class MimeInput extends FilterInputStream {
  private static final int MOST_HELD_BYTES = 2 << 20;

  /** So many NULs in a row are damage. Text in UTF-16 or UTF-32 has fewer. */
  private static final int HOLE_BYTES = 8;

  private final byte[] buffer = new byte[8192];
  private long held;
  private long nuls;
  private boolean hole;

  MimeInput(InputStream file) {
    super(file);
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    int count = in.read(into, from, length);
    for (int at = from; at < from + count; at++) {
      if (into[at] == 0) {
        nuls++;
      } else if (nuls > 0) {
        hole |= nuls >= HOLE_BYTES;
        nuls = 0;
      }
    }
    held += Math.max(0, count);
    if (held > MOST_HELD_BYTES) {
      throw HeapBudget.unsupported(
          "the MHTML has a header or a run of spaces of more than 2 MiB, which is not supported");
    }
    return count;
  }

  /** Says that the parser has handed over what it held. */
  void release() {
    held = 0;
  }

  /** Copies a stream that the parser hands out. */
  void copy(InputStream part, OutputStream out) throws IOException {
    for (int count; (count = part.read(buffer)) >= 0; release()) {
      out.write(buffer, 0, count);
    }
  }

  /** Whether a run of NULs has been passed that is no padding at the end. */
  boolean hasHole() {
    return hole;
  }
}
