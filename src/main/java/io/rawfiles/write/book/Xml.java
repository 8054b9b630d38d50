package io.rawfiles.write.book;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An element that is read from a part, changed and written back. Names keep their prefixes, and a
 * namespace is an attribute like any other, so what is not changed stays as it was.
 */
final class Xml {
  static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>";
  private static final int DEEPEST = 200;

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  final List<Xml> children = new ArrayList<>();
  String text = "";

  private Xml(String name) {
    this.name = name;
  }

  /** Stands on the root element. Documents with a DTD are refused. */
  static XMLStreamReader reader(InputStream part) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    XMLStreamReader reader = factory.createXMLStreamReader(part);
    reader.nextTag();
    return reader;
  }

  /** The start tag at hand, with no content. */
  static Xml tagAt(XMLStreamReader reader) {
    Xml element = new Xml(qualified(reader.getPrefix(), reader.getLocalName()));
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      element.set(
          qualified(reader.getAttributePrefix(i), reader.getAttributeLocalName(i)),
          reader.getAttributeValue(i));
    }
    return element;
  }

  private static String qualified(@Nullable String prefix, String local) {
    return StringUtils.isEmpty(prefix) ? local : prefix + ":" + local;
  }

  /** The element at hand. Moves to its end tag. */
  static Xml read(XMLStreamReader reader) throws XMLStreamException {
    return read(reader, 0);
  }

  private static Xml read(XMLStreamReader reader, int depth) throws XMLStreamException {
    if (depth > DEEPEST) {
      throw new XMLStreamException("elements are nested too deeply");
    }
    Xml element = tagAt(reader);
    StringBuilder text = new StringBuilder();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        element.children.add(read(reader, depth + 1));
      } else if (reader.getEventType() != XMLStreamConstants.COMMENT && reader.hasText()) {
        text.append(reader.getText());
      }
    }
    element.text = element.children.isEmpty() ? text.toString() : "";
    return element;
  }

  static Xml root(String name, String namespace) {
    return new Xml(name).set("xmlns", namespace);
  }

  /** A new element with this one's prefix, which is not yet its child. */
  Xml like(String local, Object... namesAndValues) {
    Xml element = new Xml(prefix() + local);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      element.set(namesAndValues[i].toString(), namesAndValues[i + 1]);
    }
    return element;
  }

  /** Adds a last child, and returns it. */
  Xml add(String local, Object... namesAndValues) {
    Xml child = like(local, namesAndValues);
    children.add(child);
    return child;
  }

  String prefix() {
    return name.substring(0, name.indexOf(':') + 1);
  }

  boolean is(String local) {
    return name.equals(prefix() + local);
  }

  List<Xml> all(String local) {
    return children.stream().filter(child -> child.is(local)).toList();
  }

  @Nullable Xml first(String local) {
    return children.stream().filter(child -> child.is(local)).findFirst().orElse(null);
  }

  /** The child of this name. A missing one is added behind those that the schema puts before it. */
  Xml child(String local, String... before) {
    Xml child = first(local);
    if (child == null) {
      int at = children.size();
      while (at > 0 && Stream.of(before).noneMatch(children.get(at - 1)::is)) {
        at--;
      }
      child = like(local);
      children.add(at, child);
    }
    return child;
  }

  /** Empty if it is absent. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** The id of the relationship that the element refers to, under whichever prefix. */
  String relationship() {
    return attributes.keySet().stream()
        .filter(key -> key.endsWith(":id"))
        .findFirst()
        .map(this::get)
        .orElse("");
  }

  /** Null removes the attribute. */
  Xml set(String attribute, @Nullable Object value) {
    attributes.compute(attribute, (any, old) -> value == null ? null : value.toString());
    return this;
  }

  Xml copy() {
    Xml copy = new Xml(name);
    copy.attributes.putAll(attributes);
    children.forEach(child -> copy.children.add(child.copy()));
    copy.text = text;
    return copy;
  }

  String startTag() {
    StringBuilder tag = new StringBuilder("<").append(name);
    attributes.forEach(
        (key, value) ->
            tag.append(' ')
                .append(key)
                .append("=\"")
                .append(escaped(value).replace("\n", "&#10;").replace("\t", "&#9;"))
                .append('"'));
    return tag.append('>').toString();
  }

  String endTag() {
    return "</" + name + ">";
  }

  private static String escaped(String text) {
    return StringUtils.replaceEach(
        text,
        new String[] {"&", "<", ">", "\"", "\r"},
        new String[] {"&amp;", "&lt;", "&gt;", "&quot;", "&#13;"});
  }

  @Override
  public String toString() {
    return children.isEmpty() && text.isEmpty()
        ? StringUtils.chop(startTag()) + "/>"
        : children.stream()
            .map(Xml::toString)
            .collect(Collectors.joining("", startTag() + escaped(text), endTag()));
  }
}
