package io.rawfiles.format.workbook.ooxml;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The parts that one part points to (ECMA-376 part 2). External targets are left out. */
public final class Relationships {
  /** The source that stands for the package itself. */
  public static final String PACKAGE = "";

  /** A sheet has a relationship for each of up to 65,530 hyperlinks. */
  private static final int MOST_BYTES = 24 << 20;

  /** The kind is the last segment of the type, which Strict and Transitional share. */
  record Target(String kind, String part) {}

  private final Map<String, Target> targets = new LinkedHashMap<>();

  public Relationships(ZipParts parts, String source) throws IOException {
    HeapBudget budget = new HeapBudget("relationships");
    forEach(
        parts,
        source,
        xml -> {
          if (!xml.attribute("TargetMode", "").equalsIgnoreCase("External")) {
            String id = xml.attribute("Id", "");
            String type = xml.attribute("Type", "");
            String part = resolve(parts, folderOf(source), xml.attribute("Target", ""));
            budget.spend(id, type, part);
            targets.put(id, new Target(type.substring(type.lastIndexOf('/') + 1), part));
          }
        });
  }

  /** The address of each of a sheet's hyperlinks, by its id. */
  public static Map<String, String> links(ZipParts parts, String source) throws IOException {
    Map<String, String> links = new HashMap<>();
    forEach(parts, source, xml -> links.put(xml.attribute("Id", ""), xml.attribute("Target", "")));
    return links;
  }

  /** The part that lists the relationships of another. */
  public static String listOf(String source) {
    return folderOf(source) + "_rels/" + source.substring(folderOf(source).length()) + ".rels";
  }

  private static void forEach(ZipParts parts, String source, Consumer<XmlScanner> action)
      throws IOException {
    String list = listOf(source);
    if (!parts.has(list)) {
      return;
    }
    try (XmlScanner xml = parts.xml(list)) {
      if (parts.size(list) >= MOST_BYTES) {
        throw HeapBudget.tooMany("relationships");
      }
      xml.nextChild(0);
      while (xml.nextChild(1, "Relationship")) {
        action.accept(xml);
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

  public List<String> partsOfKind(String kind) {
    return targets.values().stream()
        .filter(target -> target.kind().equalsIgnoreCase(kind))
        .map(Target::part)
        .toList();
  }

  /** Some writers use backslashes, or leave the leading slash off an absolute target. */
  private static String resolve(ZipParts parts, String folder, String target) {
    String path = StringUtils.substringBefore(target, '#').replace('\\', '/');
    Deque<String> segments = new ArrayDeque<>();
    for (String segment : StringUtils.split(path.startsWith("/") ? path : folder + path, '/')) {
      if (segment.equals("..")) {
        segments.pollLast();
      } else if (!segment.equals(".")) {
        segments.add(segment);
      }
    }
    String part = String.join("/", segments);
    return !parts.has(part) && parts.has(path) ? path : part;
  }
}
