package io.rawfiles.format.workbook.compound;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.property.Property;

/** An xlsx or xlsb file inside a compound file ([MS-OFFCRYPTO] 2.3.4). */
public final class EncryptedPackage {
  public static final String STREAM = Decryptor.DEFAULT_POIFS_ENTRY;

  private static final int LARGEST_HEADER = 1 << 20;

  private EncryptedPackage() {}

  /** Returns the zip, in a temp file that goes when the source is closed. */
  public static Path decrypt(CompoundFile compound, WorkbookInput input) {
    Property header = compound.find(EncryptionInfo.ENCRYPTION_INFO_ENTRY);
    if (header == null) {
      throw ReadException.fault(
          "the workbook is encrypted by rights management (a sensitivity label), not a password",
          "Save a copy without that protection");
    }
    if (header.getSize() > LARGEST_HEADER) {
      throw WorkbookPassword.damagedHeader();
    }
    try {
      EncryptionInfo encryption = new EncryptionInfo(compound);
      WorkbookPassword.unlock(encryption, input.options());
      Decryptor decryptor = encryption.getDecryptor();
      try (InputStream plain = decryptor.getDataStream(compound)) {
        long length = decryptor.getLength();
        if (length < 0 || length > input.source().localFile().toFile().length()) {
          throw WorkbookPassword.damagedHeader();
        }
        return LocalDisk.write(input.source(), plain::transferTo);
      }
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      throw WorkbookPassword.failure(e);
    }
  }
}
