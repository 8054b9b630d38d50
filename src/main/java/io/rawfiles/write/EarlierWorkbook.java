package io.rawfiles.write;

import static io.rawfiles.model.ReadException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The workbook that an append adds to, in a local copy.
 *
 * @param zip null if there is none
 * @param definedNames their XML elements
 */
record EarlierWorkbook(
    @Nullable ZipFile zip, List<String> sheets, List<String> styles, String definedNames)
    implements Closeable {
  static final EarlierWorkbook NONE = new EarlierWorkbook(null, List.of(), List.of(), "");

  /** The seal vouches that the markup is ours. */
  private static final Pattern SHEET = Pattern.compile("<sheet name=\"([^\"]*)\"");

  static EarlierWorkbook read(FileSystem store, Path path, WriteOptions options)
      throws IOException {
    EarlierWorkbook earlier = readIfSealed(store, path);
    if (earlier == null) {
      throw foreign(options);
    }
    return earlier;
  }

  /** Null unless rawfiles wrote the file and nobody has changed it. */
  static @Nullable EarlierWorkbook readIfSealed(FileSystem store, Path path) throws IOException {
    FileChannel copy = Draft.tempFile();
    EarlierWorkbook earlier = null;
    try (InputStream file = store.open(path)) {
      file.transferTo(Channels.newOutputStream(copy));
      earlier = open(copy);
      return earlier;
    } finally {
      if (earlier == null) {
        copy.close();
      }
    }
  }

  private static @Nullable EarlierWorkbook open(FileChannel copy) throws IOException {
    ZipFile zip;
    try {
      zip = ZipFile.builder().setSeekableByteChannel(copy).get();
    } catch (IOException notAZip) {
      return null;
    }
    List<String> styles = Seal.styles(Collections.list(zip.getEntries()));
    if (styles == null) {
      zip.close();
      return null;
    }
    String workbook;
    try (InputStream part = zip.getInputStream(zip.getEntry(WorkbookPackage.WORKBOOK))) {
      workbook = new String(part.readAllBytes(), UTF_8);
    }
    List<String> sheets =
        SHEET
            .matcher(workbook)
            .results()
            .map(name -> StringEscapeUtils.unescapeXml(name.group(1)))
            .toList();
    String names = StringUtils.substringBetween(workbook, "<definedNames>", "</definedNames>");
    return new EarlierWorkbook(zip, sheets, styles, Objects.requireNonNullElse(names, ""));
  }

  /** The sheets, which are copied without being inflated. */
  List<StoredPart> sheetParts() throws IOException {
    List<StoredPart> parts = new ArrayList<>();
    for (int number = 1; zip != null && number <= sheets.size(); number++) {
      ZipArchiveEntry old = zip.getEntry(WorkbookPackage.sheetPart(number));
      ZipArchiveEntry entry =
          StoredPart.entry(
              old.getName(), old.getMethod(), old.getCrc(), old.getSize(), old.getCompressedSize());
      parts.add(new StoredPart(entry, zip.getRawInputStream(old)));
    }
    return parts;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(zip);
  }

  private static WriteException foreign(WriteOptions options) {
    return options.refuse(
        "rawfiles did not write this workbook, or it was changed since, so adding a sheet could"
            + " lose some of it",
        "Write to another path, or replace the file with mode overwrite");
  }

  /** An append that is run twice must not add its rows twice. */
  void requireNew(String sheet, WriteOptions options) {
    if (sheets.stream().anyMatch(sheet::equalsIgnoreCase)) {
      throw options.refuse(
          "it already has a sheet " + quote(sheet) + ", and append only adds sheets",
          (options.sheetColumn() == null
                  ? "Set sheetName to a new name"
                  : "Leave that value's rows out")
              + ", or replace the file with mode overwrite");
    }
  }
}
