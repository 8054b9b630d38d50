package io.rawfiles.write.book;

import io.rawfiles.format.workbook.ooxml.Relationships;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.AnyCase;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a workbook's zip and the relationships between them (ECMA-376 part 2). A part that
 * nothing changes is copied without being inflated.
 */
final class Parts implements Closeable {
  static final String LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  private static final String PACKAGE = "http://schemas.openxmlformats.org/package/2006/";
  private static final String TYPES = "[Content_Types].xml";
  private static final long LARGEST_EDITED = 32 << 20;

  /** A zip entry's comment, which a spreadsheet program drops when it saves the file. */
  private static final String SIGNATURE = "rawfiles";

  private final @Nullable ZipFile zip;
  private final Draft draft;
  private final Map<String, ZipArchiveEntry> stored = AnyCase.map();
  private final Map<String, Xml> edited = AnyCase.map();
  private final Map<String, StoredPart> written = new LinkedHashMap<>();
  private final Set<String> names = AnyCase.setOf(List.of());

  /** Starts from a zip, which it closes with itself, or else from nothing. */
  Parts(@Nullable FileChannel file, Draft draft) throws IOException {
    this.draft = draft;
    this.zip = file == null ? null : ZipFile.builder().setSeekableByteChannel(file).get();
    if (zip == null) {
      Xml types = put(TYPES, Xml.root("Types", PACKAGE + "content-types"));
      types.add(
          "Default",
          "Extension",
          "rels",
          "ContentType",
          "application/vnd.openxmlformats-package.relationships+xml");
      types.add("Default", "Extension", "xml", "ContentType", "application/xml");
    } else {
      Collections.list(zip.getEntries()).forEach(entry -> stored.put(entry.getName(), entry));
      names.addAll(stored.keySet());
    }
  }

  Draft draft() {
    return draft;
  }

  /** Whether rawfiles made the workbook, and no other program has saved it since. */
  boolean isOurs() {
    return zip == null
        || stored.values().stream()
            .anyMatch(entry -> Objects.toString(entry.getComment(), "").startsWith(SIGNATURE));
  }

  boolean has(String part) {
    return names.contains(part);
  }

  InputStream open(String part) throws IOException {
    Xml own = edited.get(part);
    if (own != null) {
      return new ByteArrayInputStream(own.toString().getBytes(StandardCharsets.UTF_8));
    } else if (zip == null || !stored.containsKey(part)) {
      throw ReadException.corrupt("the part " + ReadException.quote(part) + " is missing");
    }
    return zip.getInputStream(stored.get(part));
  }

  /** The part in memory, from where it is written with whatever changes it has by then. */
  Xml edit(String part) throws IOException {
    return put(part, read(part));
  }

  Xml read(String part) throws IOException {
    if (edited.containsKey(part)) {
      return edited.get(part);
    }
    try (InputStream in =
        BoundedInputStream.builder().setInputStream(open(part)).setMaxCount(LARGEST_EDITED).get()) {
      return Xml.read(Xml.reader(in));
    } catch (XMLStreamException e) {
      throw damaged(part, e);
    }
  }

  static ReadException damaged(String part, XMLStreamException cause) {
    return new ReadException(
        ReadException.Kind.CORRUPT,
        "its part " + ReadException.quote(part) + " is damaged or too large",
        "Open the workbook in Excel and save it again",
        cause);
  }

  Xml put(String part, Xml content) {
    names.add(part);
    edited.put(part, content);
    return content;
  }

  void put(StoredPart part) {
    names.add(part.entry().getName());
    edited.remove(part.entry().getName());
    stored.remove(part.entry().getName());
    written.put(part.entry().getName(), part);
  }

  /** The parts that one part points to, by the relationship's id. The package itself is "". */
  Map<String, String> related(String source, String kind) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    if (has(Relationships.listOf(source))) {
      for (Xml link : read(Relationships.listOf(source)).children) {
        if (link.get("Type").endsWith("/" + kind) && link.get("TargetMode").isEmpty()) {
          String target = link.get("Target");
          String path =
              target.startsWith("/") ? target : "/" + FilenameUtils.getPath(source) + target;
          parts.put(
              link.get("Id"),
              Objects.toString(FilenameUtils.normalize(path, true), "/").substring(1));
        }
      }
    }
    return parts;
  }

  /** Declares a new part that lies in its source's folder, and returns the relationship's id. */
  String relate(String source, String kind, String part, String type) throws IOException {
    String list = Relationships.listOf(source);
    Xml links =
        has(list) ? edit(list) : put(list, Xml.root("Relationships", PACKAGE + "relationships"));
    int number = links.children.size() + 1;
    Set<String> ids =
        links.children.stream().map(link -> link.get("Id")).collect(Collectors.toSet());
    while (ids.contains("rId" + number)) {
      number++;
    }
    links.add(
        "Relationship",
        "Id",
        "rId" + number,
        "Type",
        LINKS + "/" + kind,
        "Target",
        part.substring(FilenameUtils.getPath(source).length()));
    edit(TYPES)
        .add(
            "Override",
            "PartName",
            "/" + part,
            "ContentType",
            "application/vnd.openxmlformats-officedocument.spreadsheetml." + type + "+xml");
    names.add(part);
    return "rId" + number;
  }

  void remove(String source, String kind) throws IOException {
    for (Map.Entry<String, String> part : related(source, kind).entrySet()) {
      edit(Relationships.listOf(source))
          .children
          .removeIf(link -> link.get("Id").equals(part.getKey()));
      edit(TYPES)
          .children
          .removeIf(type -> type.get("PartName").equalsIgnoreCase("/" + part.getValue()));
      stored.remove(part.getValue());
    }
  }

  boolean hasMacros() throws IOException {
    return read(TYPES).children.stream()
        .anyMatch(type -> type.get("ContentType").contains("macroEnabled"));
  }

  /** Closes the stream. Programs that know a file by its start look for the list of types first. */
  void writeTo(OutputStream file) throws IOException {
    boolean ours = isOurs();
    Xml types = edit(TYPES);
    edited.remove(TYPES);
    List<StoredPart> parts = new ArrayList<>(List.of(deflated(TYPES, types)));
    parts.get(0).entry().setComment(ours ? SIGNATURE : null);
    for (Map.Entry<String, Xml> part : edited.entrySet()) {
      parts.add(deflated(part.getKey(), part.getValue()));
    }
    parts.addAll(written.values());
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(file)) {
      for (StoredPart part : parts) {
        out.addRawArchiveEntry(part.entry(), part.stored());
      }
      for (ZipArchiveEntry old : stored.values()) {
        out.addRawArchiveEntry(
            StoredPart.entry(
                old.getName(),
                old.getMethod(),
                old.getCrc(),
                old.getSize(),
                old.getCompressedSize()),
            Objects.requireNonNull(zip).getRawInputStream(old));
      }
    }
  }

  private StoredPart deflated(String name, Xml content) throws IOException {
    stored.remove(name);
    draft.append(content.toString());
    return draft.endPart(name, Xml.DECLARATION);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(zip, draft);
  }
}
