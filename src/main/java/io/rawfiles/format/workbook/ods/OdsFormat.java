package io.rawfiles.format.workbook.ods;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.rawfiles.format.Input;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.select.WorkbookFormat;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An OpenDocument spreadsheet or spreadsheet template. */
public final class OdsFormat implements WorkbookFormat {
  private static final String MEDIA_TYPE = "application/vnd.oasis.opendocument.spreadsheet";
  private static final String MANIFEST = "META-INF/manifest.xml";

  /** The name of a zip's first entry. It should be mimetype, but not every writer keeps to that. */
  private static final Pattern FIRST_ENTRY =
      Pattern.compile(
          "(?s).{30}(mimetype|(content|styles|meta|settings)\\.xml|manifest\\.rdf"
              + "|(META-INF|Configurations2|Thumbnails|Pictures)/)");

  @Override
  public boolean recognises(Input input) throws IOException {
    if (!input.head().isZip() || !FIRST_ENTRY.matcher(input.head().bytes()).lookingAt()) {
      return false;
    }
    try (ZipParts parts =
        ZipParts.open(input.source().localFile(), input.options().workbook().limits())) {
      return parts.has("mimetype")
          && new String(parts.head("mimetype", MEDIA_TYPE.length()), ISO_8859_1).equals(MEDIA_TYPE);
    }
  }

  @Override
  public Workbook workbook(WorkbookInput input, @Nullable Charset encoding) throws IOException {
    ZipParts parts = ZipParts.open(input.source().localFile(), input.options().limits());
    try {
      return new OdsWorkbook(parts, input, listsStyles(parts));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(parts);
      throw e;
    }
  }

  /** Reads the manifest, which also says whether the parts are encrypted. */
  private static boolean listsStyles(ZipParts parts) throws IOException {
    if (!parts.has(MANIFEST)) {
      return false;
    }
    boolean listed = false;
    try (XmlScanner xml = parts.xml(MANIFEST)) {
      while (xml.nextDescendant(0)) {
        listed |= OdsWorkbook.STYLES.equals(xml.attribute("full-path"));
        if (xml.is("encryption-data")) {
          throw ReadException.fault(
              "it is an encrypted OpenDocument spreadsheet, which workbookPassword cannot open",
              "Save it without a password, or as xlsx with one");
        }
      }
    }
    return listed;
  }
}
