package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.compound.BiffStream;
import io.rawfiles.format.workbook.compound.WorkbookPassword;
import io.rawfiles.model.file.LocalDisk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Set;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.crypto.Biff8DecryptingStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.util.LittleEndian;
import org.apache.poi.util.LittleEndianByteArrayInputStream;
import org.jspecify.annotations.Nullable;

/** Decrypts a record stream ([MS-XLS] 2.2.10) into a temp file, each record at its old position. */
final class Decryption {
  /**
   * Like BOF, FilePass, UsrExcl, FileLock, InterfaceHdr, RRDInfo and RRDHead are never encrypted.
   */
  private static final Set<Integer> PLAIN = Set.of(0x002F, 0x0194, 0x0195, 0x00E1, 0x0196, 0x0138);

  /** Up to BIFF5 there is only XOR obfuscation, so its FilePass record does not name a method. */
  private static final int BIFF5_FILE_PASS_BYTES = 4;

  private Decryption() {}

  /** Returns null if the stream is not encrypted. */
  static @Nullable Path decrypt(BiffStream stream, WorkbookInput input) throws IOException {
    XlsRecords records = new XlsRecords(stream);
    records.next();
    if (!records.isBof() || !findFilePass(records)) {
      return null;
    }
    try {
      EncryptionInfo encryption = encryption(records);
      WorkbookPassword.unlock(encryption, input.options());
      return LocalDisk.write(
          input.source(),
          out -> copy(records, new Biff8DecryptingStream(sequential(stream), 0, encryption), out));
    } catch (RuntimeException e) {
      throw WorkbookPassword.failure(e);
    }
  }

  private static boolean findFilePass(XlsRecords records) {
    // It precedes all that is encrypted, such as the names of the sheets.
    while (Globals.nextGlobal(records) && records.type() != BoundSheetRecord.sid) {
      if (records.type() == FilePassRecord.sid) {
        return true;
      }
    }
    return false;
  }

  private static EncryptionInfo encryption(XlsRecords records) throws IOException {
    int size = records.length();
    int body = records.index(0, size);
    if (size == BIFF5_FILE_PASS_BYTES) {
      return new EncryptionInfo(
          new LittleEndianByteArrayInputStream(records.buffer(), body, size), EncryptionMode.xor);
    }
    int header = XlsRecords.HEADER_BYTES;
    RecordInputStream record =
        new RecordInputStream(
            new ByteArrayInputStream(records.buffer(), body - header, size + header));
    record.nextRecord();
    return new FilePassRecord(record).getEncryptionInfo();
  }

  /** POI's stream does not notice the end, so the records, which are at FilePass, lead it. */
  private static void copy(XlsRecords records, Biff8DecryptingStream in, OutputStream out)
      throws IOException {
    long filePass = records.position();
    byte[] record = new byte[XlsRecords.HEADER_BYTES + 0xFFFF];
    records.seek(0);
    while (records.tryNext()) {
      int type = in.readRecordSID();
      int size = in.readDataSize();
      LittleEndian.putUShort(record, 0, type);
      LittleEndian.putUShort(record, 2, size);
      int plain = type == BoundSheetRecord.sid ? Math.min(size, Integer.BYTES) : 0;
      if (records.position() < filePass || records.isBof() || PLAIN.contains(type)) {
        plain = size;
      }
      in.readPlain(record, XlsRecords.HEADER_BYTES, plain);
      if (plain < size) {
        in.readFully(record, XlsRecords.HEADER_BYTES + plain, size - plain);
      }
      out.write(record, 0, XlsRecords.HEADER_BYTES + size);
    }
  }

  private static InputStream sequential(BiffStream stream) {
    return new InputStream() {
      private long position;

      @Override
      public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] into, int from, int length) {
        int count = length == 0 ? 0 : stream.read(position, into, from, length);
        position += Math.max(0, count);
        return count;
      }
    };
  }
}
