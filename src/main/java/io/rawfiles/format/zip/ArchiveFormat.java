package io.rawfiles.format.zip;

import io.rawfiles.format.Document;
import io.rawfiles.format.Format;
import io.rawfiles.format.Input;
import io.rawfiles.model.Limits;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A zip file that is no document, but a folder of files. */
public final class ArchiveFormat implements Format {
  private static final int FIRST_NAME = 30;

  /** How nearly every workbook's first entry is named, which spares reading its directory here. */
  private static final Pattern DOCUMENT_START =
      Pattern.compile(
          "(?i)\\[Content_Types]\\.xml|_rels/|docProps/|xl/(_rels|work|shared|styles|theme)");

  private static final Pattern DOCUMENT_PART =
      Pattern.compile(
          "(?i)[/\\\\]?(\\[Content_Types]\\.xml|_rels.\\.rels|xl.workbook\\.(xml|bin)|mimetype|Index/Document\\.iwa|Index\\.zip|word/document\\.xml|ppt/presentation\\.xml)");

  @Override
  public boolean recognises(Input input) throws IOException {
    String head = input.head().bytes();
    if (!input.head().isZip()
        || DOCUMENT_START
            .matcher(head.substring(Math.min(FIRST_NAME, head.length())))
            .lookingAt()) {
      return false;
    }
    try (ZipFile zip = ZipDirectory.open(input.source().localFile(), "file")) {
      return Collections.list(zip.getEntries()).stream()
          .noneMatch(entry -> DOCUMENT_PART.matcher(entry.getName()).matches());
    }
  }

  @Override
  public Document open(Input input) throws IOException {
    ZipFile zip = ZipDirectory.open(input.source().localFile(), "file");
    Limits limits = input.options().workbook().limits();
    List<Archive.Entry> entries =
        Collections.list(zip.getEntries()).stream()
            .map(
                entry ->
                    new Archive.Entry(
                        MemberName.of(entry, input.head().encoding()),
                        entry.getSize(),
                        () -> EntryStream.open(zip, entry, limits, "it")))
            .toList();
    return new Archive("zip", entries, input, zip);
  }
}
