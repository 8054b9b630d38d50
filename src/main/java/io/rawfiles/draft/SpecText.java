package io.rawfiles.draft;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.options.SpecFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Writes a spec as the smallest edits of an earlier text, which may be empty. A YAML library would
 * write the whole text anew, and so lose the user's layout.
 */
final class SpecText {
  private static final Pattern PLAIN =
      Pattern.compile("[\\p{L}\\d_](?:[\\p{L}\\d_ ./()-]*[\\p{L}\\d_)])?");
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF&&[^\\x{10000}-\\x{10FFFF}]]");

  private record Edit(int start, int end, String text) {}

  private final String earlier;
  private final SpecFile parsed;
  private final SpecTree spec;
  private final List<Edit> edits = new ArrayList<>();

  private SpecText(String earlier, SpecFile parsed, SpecTree spec) {
    this.earlier = earlier;
    this.parsed = parsed;
    this.spec = spec;
  }

  static String of(SpecTree spec, String earlier) {
    SpecText text = new SpecText(earlier, new SpecFile("the spec", earlier), spec);
    MappingNode root = text.parsed.root();
    if (root == null) {
      return earlier
          + (earlier.isEmpty() || earlier.endsWith("\n") ? "" : "\n")
          + text.block(spec.root(), List.of(), 0);
    }
    text.edit(root, text.parsed.tree(), spec.root(), List.of());
    StringBuilder result = new StringBuilder(earlier);
    // From the end, so that offsets stay true. Of two at one place, the earlier edit stays first.
    Collections.reverse(text.edits);
    text.edits.sort(Comparator.comparingInt(Edit::start).reversed());
    text.edits.forEach(edit -> result.replace(edit.start(), edit.end(), edit.text()));
    return result.toString();
  }

  private void edit(Node node, JsonNode before, JsonNode after, List<String> path) {
    if (before.equals(after)) {
      return;
    }
    if (node instanceof MappingNode map && after.isObject()) {
      ObjectNode added = ((ObjectNode) after).deepCopy();
      for (NodeTuple entry : map.getValue()) {
        String key = parsed.keyOf(entry);
        List<String> own = ListUtils.union(path, List.of(key));
        Mark start = entry.getKeyNode().getStartMark();
        if (!isFlow(map)) {
          insert(offset(start) - start.getColumn(), remarks(own, start.getColumn()));
        }
        edit(entry.getValueNode(), before.get(key), added.remove(key), own);
      }
      append(map, added, path);
    } else if (node instanceof SequenceNode list && !isFlow(list) && after.size() > before.size()) {
      String indent = " ".repeat(list.getStartMark().getColumn());
      after
          .valueStream()
          .skip(before.size())
          .forEach(item -> insertLines(node, indent + "- " + flow(item) + "\n"));
    } else {
      edits.add(
          new Edit(
              offset(node.getStartMark()),
              endOf(node),
              (before.isNull() ? " " : "") + flow(after)));
    }
  }

  private void append(MappingNode map, ObjectNode added, List<String> path) {
    List<NodeTuple> entries = map.getValue();
    if (added.isEmpty()) {
      return;
    } else if (!isFlow(map)) {
      insertLines(map, block(added, path, entries.get(0).getKeyNode().getStartMark().getColumn()));
      return;
    }
    String items = flow(added).replaceAll("^\\{|}$", "");
    if (entries.isEmpty()) {
      insert(endOf(map) - 1, items);
    } else {
      insert(endOf(entries.get(entries.size() - 1).getValueNode()), ", " + items);
    }
  }

  private void insert(int at, String text) {
    edits.add(new Edit(at, at, text));
  }

  /** Below the last line of a node. */
  private void insertLines(Node node, String lines) {
    int end = earlier.indexOf('\n', endOf(node) - 1);
    insert(end < 0 ? earlier.length() : end + 1, (end < 0 ? "\n" : "") + lines);
  }

  private static boolean isFlow(CollectionNode<?> node) {
    return node.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
  }

  /** A block's own end mark lies at the next key, past any comments. */
  private int endOf(Node node) {
    if (node instanceof MappingNode map && !isFlow(map)) {
      NodeTuple last = map.getValue().get(map.getValue().size() - 1);
      return Math.max(endOf(last.getKeyNode()), endOf(last.getValueNode()));
    } else if (node instanceof SequenceNode list && !isFlow(list)) {
      return endOf(list.getValue().get(list.getValue().size() - 1));
    }
    return offset(node.getEndMark());
  }

  private int offset(Mark mark) {
    return earlier.offsetByCodePoints(0, mark.getIndex());
  }

  /** One line for each key, but the columns and the rules get a line each. */
  private String block(ObjectNode keys, List<String> path, int indent) {
    StringBuilder lines = new StringBuilder();
    for (Map.Entry<String, JsonNode> entry : keys.properties()) {
      List<String> own = ListUtils.union(path, List.of(entry.getKey()));
      lines
          .append(remarks(own, indent))
          .append(" ".repeat(indent))
          .append(scalar(entry.getKey()))
          .append(':');
      if (path.isEmpty() && entry.getValue() instanceof ObjectNode inner && !inner.isEmpty()) {
        lines.append('\n').append(block(inner, own, indent + 2));
      } else {
        lines.append(' ').append(flow(entry.getValue())).append('\n');
      }
    }
    return lines.toString();
  }

  private String remarks(List<String> path, int indent) {
    return spec.remarks().getOrDefault(path, List.of()).stream()
        .map(remark -> " ".repeat(indent) + comment(remark))
        .collect(Collectors.joining());
  }

  /** One line, whatever a file has put into the text. */
  static String comment(String text) {
    return "# " + escaped(text) + "\n";
  }

  private static String flow(JsonNode value) {
    if (value.isObject()) {
      return value
          .propertyStream()
          .map(entry -> scalar(entry.getKey()) + ": " + flow(entry.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value.isArray()) {
      return value.valueStream().map(SpecText::flow).collect(Collectors.joining(", ", "[", "]"));
    }
    return value.isNull() ? "" : scalar(value.asText());
  }

  private static String scalar(String text) {
    // Other YAML tools would take these words for something else than text.
    if (PLAIN.matcher(text).matches() && !text.matches("(?i)null|yes|no|on|off")) {
      return text;
    }
    return UNPRINTABLE.matcher(text).find()
        ? '"' + escaped(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"'
        : "'" + text.replace("'", "''") + "'";
  }

  private static String escaped(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement("\\u%04X".formatted((int) found.group().charAt(0))));
  }
}
