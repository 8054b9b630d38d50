package io.rawfiles.excel.ooxml;

import io.rawfiles.excel.xml.XmlScanner;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The parts that one part points to (ECMA-376 part 2). External targets are left out. */
final class Relationships {
  /**
   * @param kind the last segment of the type, which Strict and Transitional share
   */
  record Target(String kind, String part) {}

  private final Map<String, Target> targets = new LinkedHashMap<>();

  /** The package itself is the source with the empty name. */
  Relationships(ZipParts parts, String source) throws IOException {
    String folder = folderOf(source);
    String list = folder + "_rels/" + source.substring(folder.length()) + ".rels";
    if (!parts.has(list)) {
      return;
    }
    HeapBudget budget = new HeapBudget("relationships");
    try (XmlScanner xml = parts.xml(list)) {
      xml.nextChild(0);
      while (xml.nextChild(1, "Relationship")) {
        String id = xml.attribute("Id");
        String type = xml.attribute("Type");
        String target = xml.attribute("Target");
        boolean external = "External".equals(xml.attribute("TargetMode"));
        if (id != null && type != null && target != null && !external) {
          String kind = type.substring(type.lastIndexOf('/') + 1);
          String part = resolve(parts, folder, target.replace('\\', '/'));
          budget.spend(id, kind, part);
          targets.put(id, new Target(kind, part));
        }
      }
      xml.finish();
    }
  }

  static String folderOf(String part) {
    return part.substring(0, part.lastIndexOf('/') + 1);
  }

  @Nullable Target byId(String id) {
    return targets.get(id);
  }

  List<String> partsOfKind(String kind) {
    return targets.values().stream()
        .filter(target -> target.kind().equalsIgnoreCase(kind))
        .map(Target::part)
        .toList();
  }

  private static String resolve(ZipParts parts, String folder, String target) {
    // Some writers leave the leading slash off an absolute target.
    boolean absolute = target.startsWith("/") || (!parts.has(folder + target) && parts.has(target));
    String path = absolute ? target : folder + target;
    String normal = path.indexOf('\0') < 0 ? FilenameUtils.normalize(path, true) : null;
    return normal == null ? path : normal;
  }
}
