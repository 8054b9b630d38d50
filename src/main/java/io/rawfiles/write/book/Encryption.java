package io.rawfiles.write.book;

import io.rawfiles.model.ReadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.apache.commons.io.function.IOConsumer;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;

/** Workbooks with a password, through POI. The container is kept on disk and not in the heap. */
final class Encryption {
  private Encryption() {}

  static void write(IOConsumer<OutputStream> zip, String password, OutputStream file)
      throws IOException {
    Path container = Files.createTempFile("rawfiles", ".ole");
    try (file;
        POIFSFileSystem compound = POIFSFileSystem.create(container.toFile())) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.agile).getEncryptor();
      encryptor.confirmPassword(password);
      zip.accept(encryptor.getDataStream(compound));
      compound.writeFilesystem(file);
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    } finally {
      Files.deleteIfExists(container);
    }
  }

  /** A file that is not encrypted is copied as it is. */
  static void copyDecrypted(InputStream file, @Nullable String password, OutputStream out)
      throws IOException {
    byte[] start = file.readNBytes(Long.BYTES);
    InputStream in = new SequenceInputStream(new ByteArrayInputStream(start), file);
    if (FileMagic.valueOf(start) != FileMagic.OLE2) {
      in.transferTo(out);
      return;
    }
    Path container = Files.createTempFile("rawfiles", ".ole");
    try {
      try (OutputStream copy = Files.newOutputStream(container)) {
        in.transferTo(copy);
      }
      decrypt(container, password, out);
    } finally {
      Files.deleteIfExists(container);
    }
  }

  private static void decrypt(Path container, @Nullable String password, OutputStream out)
      throws IOException {
    try (POIFSFileSystem compound = new POIFSFileSystem(container.toFile(), true)) {
      if (!compound.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
        throw Book.notAWorkbook(null);
      }
      Decryptor decryptor = new EncryptionInfo(compound).getDecryptor();
      if (password == null || !decryptor.verifyPassword(password)) {
        throw ReadException.fault(
            "the workbook to start from has another password", "Set workbookPassword to it");
      }
      decryptor.getDataStream(compound).transferTo(out);
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }
}
