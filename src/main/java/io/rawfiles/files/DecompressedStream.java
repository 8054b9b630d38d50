package io.rawfiles.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.rawfiles.model.ReadException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.jspecify.annotations.Nullable;

/** A decompressor's output, in which damage and a cut-off end are always an {@link IOException}. */
final class DecompressedStream extends InputStream {
  private record Signed(
      String extension, Pattern signature, IOFunction<InputStream, InputStream> decoder) {}

  /**
   * None of them is Hadoop's: its Zstandard needs a native library, and its bzip2 hunts for block
   * markers, so it passes over a cut or damaged one. The JDK's gzip ignores a damaged later member.
   */
  private static final List<Signed> SIGNED =
      List.of(
          new Signed(
              ".gz",
              Pattern.compile("\\x1F\\x8B"),
              in ->
                  GzipCompressorInputStream.builder()
                      .setInputStream(in)
                      .setDecompressConcatenated(true)
                      .get()),
          new Signed(
              ".bz2",
              Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P)"),
              in -> new BZip2CompressorInputStream(in, true)),
          // A frame, or a skippable frame (RFC 8878, 3.1). Spark brings this library.
          new Signed(
              ".zst",
              Pattern.compile("\\x28\\xB5\\x2F\\xFD|[\\x50-\\x5F]\\x2A\\x4D\\x18"),
              in -> new ZstdInputStreamNoFinalizer(lastByteAlone(in))));

  private static final int SIGNATURE_BYTES = 10;
  private static final int BUFFER_BYTES = 64 << 10;

  /**
   * Hadoop's LZ4 and Snappy take any shortage of input for the end. So their input is given an end
   * mark (a block length of 0) and one more byte: they leave that byte unread only if all blocks
   * are whole.
   */
  private static final int END_MARK_BYTES = Integer.BYTES + 1;

  private final InputStream stored;
  private final InputStream in;
  private final boolean marked;
  private boolean ended;

  private DecompressedStream(InputStream stored, InputStream in, boolean marked) {
    this.stored = stored;
    this.in = in;
    this.marked = marked;
  }

  /**
   * Null if the content is not compressed. Its head decides, and its name only where a compression
   * has no signature.
   */
  static @Nullable InputStream of(
      InputStream stored, byte[] head, String name, @Nullable CompressionCodec named)
      throws IOException {
    if (head.length == 0) {
      return null;
    }
    String start = new String(head, 0, Math.min(head.length, SIGNATURE_BYTES), ISO_8859_1);
    String lowerName = name.toLowerCase(Locale.ROOT);
    boolean misnamed = false;
    for (Signed kind : SIGNED) {
      Matcher signature = kind.signature().matcher(start);
      boolean claimed = lowerName.endsWith(kind.extension());
      if (signature.lookingAt() || (claimed && signature.hitEnd())) {
        InputStream buffered = new BufferedInputStream(stored, BUFFER_BYTES);
        return new DecompressedStream(buffered, kind.decoder().apply(buffered), false);
      }
      misnamed |= claimed;
    }
    return named == null || misnamed ? null : of(stored, named);
  }

  private static InputStream of(InputStream stored, CompressionCodec codec) throws IOException {
    boolean marked = codec instanceof Lz4Codec || codec instanceof SnappyCodec;
    InputStream input =
        marked
            ? new SequenceInputStream(stored, new ByteArrayInputStream(new byte[END_MARK_BYTES]))
            : stored;
    try {
      return new DecompressedStream(input, codec.createInputStream(input), marked);
    } catch (ReadException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new ReadException(
          ReadException.Kind.OPTION,
          "its codec is not available (" + e.getMessage() + ")",
          "Install the codec's library, or decompress the file",
          e);
    }
  }

  /** zstd-jni misses a cut-off frame that starts in the same read in which a whole one ends. */
  private static InputStream lastByteAlone(InputStream stored) {
    return new PushbackInputStream(stored) {
      @Override
      public int read(byte[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        if (count > 1) {
          unread(buffer[from + --count]);
        }
        return count;
      }
    };
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int from, int length) throws IOException {
    if (ended) {
      return -1;
    }
    int count;
    try {
      count = in.read(buffer, from, length);
    } catch (ReadException e) {
      throw e;
    } catch (ZstdIOException e) {
      if (e.getErrorCode() == Zstd.errFrameParameterWindowTooLarge()) {
        throw ReadException.fault(
            "it is compressed with a Zstandard window of more than 128 MiB, which is not supported",
            "Decompress it with zstd -d --long=31, or compress it with at most --long=27");
      }
      throw e;
    } catch (RuntimeException e) {
      throw new IOException("the compressed data is damaged", e);
    }
    if (count < 0) {
      int left = stored.readNBytes(END_MARK_BYTES + 1).length;
      // Some writers add an end mark of their own.
      if (marked ? left != 1 && left != END_MARK_BYTES : left > 0) {
        throw new IOException("the compressed data does not end where the file does");
      }
      ended = true;
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
