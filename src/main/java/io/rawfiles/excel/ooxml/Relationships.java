package io.rawfiles.excel.ooxml;

import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JRuntimeException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.apache.poi.openxml4j.opc.TargetMode;
import org.jspecify.annotations.Nullable;

/** Which parts point to which (ECMA-376 part 2), as POI reads it. External targets are left out. */
final class Relationships {
  /** The source that stands for the package itself. */
  static final String PACKAGE = "";

  /**
   * A part that another points to.
   *
   * @param kind the last segment of the type, which Strict and Transitional share
   */
  record Target(String kind, String part) {}

  private final ZipParts parts;
  private final Map<String, Map<String, Target>> targetsBySource = new HashMap<>();

  /**
   * Reads the lists of the sources that will probably be asked about in one go, which is faster.
   */
  Relationships(ZipParts parts, List<String> likelySources) throws IOException {
    this.parts = parts;
    read(likelySources);
  }

  static String folderOf(String part) {
    return part.substring(0, part.lastIndexOf('/') + 1);
  }

  @Nullable Target byId(String source, String id) throws IOException {
    return targetsOf(source).get(id);
  }

  List<String> partsOfKind(String source, String kind) throws IOException {
    return targetsOf(source).values().stream()
        .filter(target -> target.kind().equalsIgnoreCase(kind))
        .map(Target::part)
        .toList();
  }

  private Map<String, Target> targetsOf(String source) throws IOException {
    if (!targetsBySource.containsKey(source)) {
      read(List.of(source));
    }
    return targetsBySource.getOrDefault(source, Map.of());
  }

  private void read(List<String> sources) throws IOException {

    List<String> listed = sources.stream().filter(source -> parts.has(listOf(source))).toList();
    if (listed.isEmpty()) {
      return;
    }
    PackageView view = new PackageView();
    for (String source : listed) {
      view.show(parts, source, listOf(source));
    }
    // A package opened for reading holds nothing but the view's bytes, so it needs no closing.
    try {
      OPCPackage opened = OPCPackage.open(view);
      for (String source : listed) {
        targetsBySource.put(source, targets(source, links(opened, source)));
      }
    } catch (InvalidFormatException | OpenXML4JRuntimeException | IllegalArgumentException e) {
      throw ReadException.corrupt("the workbook's list of parts is damaged", e);
    }
  }

  private static String listOf(String source) {
    String folder = folderOf(source);
    return folder + "_rels/" + source.substring(folder.length()) + ".rels";
  }

  private static Iterable<PackageRelationship> links(OPCPackage opened, String source)
      throws InvalidFormatException {
    if (source.equals(PACKAGE)) {
      return opened.getRelationships();
    }
    PackagePart part = opened.getPart(PackagingURIHelper.createPartName("/" + source));
    return part == null ? List.of() : part.getRelationships();
  }

  private Map<String, Target> targets(String source, Iterable<PackageRelationship> links) {
    Map<String, Target> targets = new LinkedHashMap<>();
    for (PackageRelationship link : links) {
      String path = pathOf(link);
      if (path != null) {
        String type = link.getRelationshipType();
        String kind = type.substring(type.lastIndexOf('/') + 1);
        targets.put(link.getId(), new Target(kind, partAt(path, folderOf(source))));
      }
    }
    return targets;
  }

  private static @Nullable String pathOf(PackageRelationship link) {
    try {
      return link.getTargetMode() == TargetMode.INTERNAL ? link.getTargetURI().getPath() : null;
    } catch (IllegalArgumentException invalidUri) {
      // Such a link matters only if it was to a sheet, which then says that it has no part.
      return null;
    }
  }

  /**
   * Some writers leave the leading slash off an absolute target, so it gains the source's folder.
   */
  private String partAt(String path, String folder) {
    String part = StringUtils.stripStart(path, "/");
    boolean meantAbsolute =
        !parts.has(part) && part.startsWith(folder) && parts.has(part.substring(folder.length()));
    return meantAbsolute ? part.substring(folder.length()) : part;
  }
}
