package io.rawfiles.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip file put together entry by entry. */
public final class ZipFixture {
  static final String RELATIONSHIP_TYPES =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private final Map<String, byte[]> entries = new LinkedHashMap<>();

  /** A relationships part from pairs of a kind and a target. The ids are rId1, rId2 and so on. */
  public static String relationships(String... kindsAndTargets) {
    StringBuilder xml = new StringBuilder("<Relationships xmlns=");
    xml.append("\"http://schemas.openxmlformats.org/package/2006/relationships\">");
    for (int at = 0; at < kindsAndTargets.length; at += 2) {
      xml.append(
          "<Relationship Id=\"rId%s\" Type=\"%s/%s\" Target=\"%s\"/>"
              .formatted(
                  at / 2 + 1, RELATIONSHIP_TYPES, kindsAndTargets[at], kindsAndTargets[at + 1]));
    }
    return xml + "</Relationships>";
  }

  /** Adds or replaces an entry. */
  public ZipFixture with(String name, byte[] content) {
    entries.put(name, content);
    return this;
  }

  public ZipFixture with(String name, String content) {
    return with(name, content.getBytes(UTF_8));
  }

  public ZipFixture without(String name) {
    entries.remove(name);
    return this;
  }

  public ZipFixture renamed(String name, String newName) {
    return with(newName, entries.remove(name));
  }

  public Set<String> names() {
    return entries.keySet();
  }

  public byte[] entry(String name) {
    return entries.get(name);
  }

  public byte[] bytes() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
