package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A spec: options written as YAML. It is only parsed into nodes, so no tag can build an object, and
 * every scalar stays the text that was typed.
 */
public final class SpecFile {
  public static final int MOST_BYTES = 3 << 20;
  private static final int MOST_NODES = 500_000;
  private static final int DEEPEST = 20;
  private static final ReadOptions.SessionDefaults ANY_SESSION =
      new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false);

  private final String name;
  private final @Nullable MappingNode root;
  private final ObjectNode tree;
  private int nodes;

  /** The name is for messages. */
  public SpecFile(String name, String text) {
    this.name = name;
    Node top = compose(text);
    if (top != null && !(top instanceof MappingNode)) {
      throw wrong(top, "it is not a list of options", "Write each like totalRows: check");
    }
    this.root = (MappingNode) top;
    this.tree = top == null ? Json.MAPPER.createObjectNode() : (ObjectNode) json(top, 0);
  }

  private @Nullable Node compose(String text) {
    LoaderOptions limits = new LoaderOptions();
    limits.setCodePointLimit(MOST_BYTES);
    limits.setNestingDepthLimit(DEEPEST);
    try {
      return new Composer(new ParserImpl(new StreamReader(text), limits), new Resolver(), limits)
          .getSingleNode();
    } catch (YAMLException e) {
      // The library's whole message quotes the line, which may hold a password.
      MarkedYAMLException marked = e instanceof MarkedYAMLException known ? known : null;
      ReadException problem =
          ReadException.wrongOption(
                  "it is not valid YAML (%s)"
                      .formatted(marked == null ? e.getMessage() : marked.getProblem()),
                  "Correct it; put single quotes around a text that has any of *{}[],:#")
              .inFile(name);
      throw marked == null || marked.getProblemMark() == null
          ? problem
          : problem.atLine(marked.getProblemMark().getLine() + 1L);
    }
  }

  private JsonNode json(Node node, int depth) {
    if (++nodes > MOST_NODES || depth > DEEPEST) {
      throw wrong(node, "its aliases repeat too much", "Write it with fewer aliases");
    }
    if (node instanceof ScalarNode scalar) {
      // Only a key with nothing behind it has no value. In a rule, that unsets the option.
      return scalar.isPlain() && scalar.getValue().isEmpty()
          ? Json.MAPPER.nullNode()
          : TextNode.valueOf(scalar.getValue());
    } else if (node instanceof SequenceNode list) {
      ArrayNode items = Json.MAPPER.createArrayNode();
      list.getValue().forEach(item -> items.add(json(item, depth + 1)));
      return items;
    }
    ObjectNode object = Json.MAPPER.createObjectNode();
    for (NodeTuple entry : ((MappingNode) node).getValue()) {
      if (entry.getKeyNode().getTag().equals(Tag.MERGE)
          || object.replace(keyOf(entry), json(entry.getValueNode(), depth + 1)) != null) {
        throw wrong(
            entry.getKeyNode(),
            "the key " + ReadException.quote(keyOf(entry)) + " stands twice, or merges others",
            "Write each key once");
      }
    }
    return object;
  }

  public String keyOf(NodeTuple entry) {
    if (entry.getKeyNode() instanceof ScalarNode key) {
      return key.getValue();
    }
    throw wrong(entry.getKeyNode(), "a key is not a text", "Put quotes around it");
  }

  /** Null if the spec is empty. */
  public @Nullable MappingNode root() {
    return root;
  }

  public ObjectNode tree() {
    return tree.deepCopy();
  }

  /** The spec's options and those given directly, which win. Direct rules add to the spec's. */
  public Map<String, String> under(Map<String, String> direct) {
    for (NodeTuple entry : entries(root)) {
      requireOption(entry);
    }
    Map<String, String> all = merged(tree, direct);
    ReadException problem = problemOf(all);
    if (problem != null) {
      throw placed(problem, direct);
    }
    return all;
  }

  private void requireOption(NodeTuple entry) {
    String key = keyOf(entry);
    Option<?> option = Option.named(key);
    if (option == null || option == Option.SPEC || option == Option.OPERATION) {
      ReadException known = problemOf(Map.of(key, ""));
      throw option == null && known != null
          ? known.inFile(name).atLine(lineOf(entry.getKeyNode()))
          : wrong(
              entry.getKeyNode(),
              ReadException.quote(key) + " is no option that a spec can set",
              "Remove it");
    }
  }

  /** Each value as the text of an option. */
  public static Map<String, String> merged(ObjectNode spec, Map<String, String> direct) {
    Map<String, String> all = AnyCase.mapOf(direct);
    OptionValues given = OptionValues.of(direct);
    for (Map.Entry<String, JsonNode> entry : spec.properties()) {
      Option<?> option = Objects.requireNonNull(Option.named(entry.getKey()));
      String text = OptionRules.textOf(entry.getValue());
      Option<?> rival = OptionRules.RIVALS.get(option);
      String own = given.text(option);
      if (text != null && own != null && OptionRules.holdsRules(option)) {
        all.put(option.key(), Json.merged(text, own));
      } else if (text != null && own == null && (rival == null || !given.isSet(rival))) {
        all.put(entry.getKey(), text);
      }
    }
    return all;
  }

  private static @Nullable ReadException problemOf(Map<String, String> options) {
    try {
      ReadOptions.parse(options, ANY_SESSION);
      return null;
    } catch (ReadException e) {
      return e;
    }
  }

  /** Blames the last entry, however deep, without which the problem is gone. */
  private ReadException placed(ReadException problem, Map<String, String> direct) {
    List<String> path = new ArrayList<>();
    long line = 0;
    List<NodeTuple> entries = entries(root);
    for (int i = entries.size() - 1; i >= 0; i--) {
      NodeTuple entry = entries.get(i);
      ObjectNode without = tree();
      JsonNode parent = without;
      for (String key : path) {
        parent = parent.get(key);
      }
      ((ObjectNode) parent).remove(keyOf(entry));
      ReadException still = problemOf(merged(without, direct));
      if (still == null || !still.problem().equals(problem.problem())) {
        line = lineOf(entry.getKeyNode());
        path.add(keyOf(entry));
        entries = entries(entry.getValueNode());
        i = entries.size();
      }
    }
    return line == 0 ? problem : problem.inFile(name).atLine(line);
  }

  public static List<NodeTuple> entries(@Nullable Node node) {
    return node instanceof MappingNode map ? map.getValue() : List.of();
  }

  private static long lineOf(Node node) {
    return node.getStartMark().getLine() + 1L;
  }

  private ReadException wrong(Node node, String problem, String advice) {
    return ReadException.wrongOption(problem, advice).inFile(name).atLine(lineOf(node));
  }
}
