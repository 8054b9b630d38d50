package io.rawfiles.format.workbook.xml;

import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Bytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Walks the elements of an XML document, by local name, in bounded memory.
 *
 * <pre>{@code
 * xml.nextChild(0); // the root
 * for (int parent = xml.depth(); xml.nextChild(parent); ) {
 *   if (xml.is("name")) { use(xml.attribute("id"), xml.text()); }
 * }
 * xml.finish();
 * }</pre>
 *
 * <p>An element's name and attributes are valid until the scanner moves. Of an {@code
 * mc:AlternateContent} (ECMA-376 part 3) only the content of the branch that Excel takes is seen.
 * Malformed XML is a {@link ReadException}.
 *
 * <p>StAX cannot do this job: it lends no bytes to a hot loop, and the JDK's parser holds a whole
 * attribute or comment in memory, however long.
 */
public final class XmlScanner implements Closeable {
  /** Large enough to make reads rare and small enough to stay in the processor's cache. */
  public static final int BUFFER_BYTES = 256 << 10;

  /** No element lies deeper. */
  public static final int DEEPEST = OpenElements.DEEPEST;

  /** What an open element is to the caller, who sees only ordinary ones. */
  private enum ElementKind {
    ORDINARY,
    UNDECIDED_ALTERNATIVES,
    DECIDED_ALTERNATIVES,
    CHOSEN_BRANCH,
    IGNORED
  }

  private final Limits limits;
  private final ByteWindow window;
  private final CharacterData characters;
  private final Tag tag;
  private final OpenElements open = new OpenElements();
  private final ElementKind[] kinds = new ElementKind[OpenElements.DEEPEST + 1];
  private final TextBuffer scratch;
  private int depth;
  private boolean inEmptyElement;
  private boolean rootEnded;

  /** Takes over the stream, and closes it also if this fails. */
  public XmlScanner(InputStream xml, Limits limits) throws IOException {
    this(xml, limits, BUFFER_BYTES);
  }

  public XmlScanner(InputStream xml, Limits limits, int bufferBytes) throws IOException {
    try {
      window = new ByteWindow(XmlEncoding.toUtf8(xml), bufferBytes, limits);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(xml, e::addSuppressed);
      throw e;
    }
    this.limits = limits;
    characters = new CharacterData(window);
    tag = new Tag(window);
    scratch = new TextBuffer(limits);
    kinds[0] = ElementKind.ORDINARY;
  }

  static ReadException cutOff() {
    return ReadException.corrupt("the XML is cut off before its end");
  }

  static ReadException malformedTag() {
    return ReadException.corrupt("the XML has a malformed tag");
  }

  /** The number of open elements: 1 on the root's start tag. */
  public int depth() {
    return depth;
  }

  /**
   * Moves to the next child of the open element at this depth, past what is left of the previous
   * child; false once that element has ended. The only child of depth 0 is the root.
   */
  public boolean nextChild(int parentDepth) throws IOException {
    while (depth >= parentDepth && !rootEnded) {
      if (step(null) && depth == parentDepth + 1) {
        return true;
      }
    }
    return false;
  }

  /** Like {@link #nextChild(int)}, but passes over children of other names. */
  public boolean nextChild(int parentDepth, String localName) throws IOException {
    while (nextChild(parentDepth)) {
      if (is(localName)) {
        return true;
      }
    }
    return false;
  }

  /** Like {@link #nextChild(int)}, but stops at elements of any greater depth. */
  public boolean nextDescendant(int ancestorDepth) throws IOException {
    return nextDescendant(ancestorDepth, null);
  }

  /** Also adds the unchecked text that it passes on the way. */
  public boolean nextDescendant(int ancestorDepth, @Nullable TextBuffer text) throws IOException {
    while (depth >= ancestorDepth && !rootEnded) {
      if (step(text)) {
        return true;
      }
    }
    return false;
  }

  /** Moves past the end of the innermost open element. */
  public void skipElement() throws IOException {
    for (int element = depth; depth >= element; ) {
      step(null);
    }
  }

  /** Reads the rest of the document, so that it is known to be whole. */
  public void finish() throws IOException {
    while (!rootEnded) {
      step(null);
    }
    characters.allowPadding();
    if (characters.moveToTag(null)) {
      throw ReadException.corrupt("the XML goes on after its root element");
    }
  }

  public boolean is(String localName) {
    return tag.is(localName);
  }

  public String localName() {
    return tag.localName();
  }

  /** The element's prefix with its colon, or nothing. */
  public String prefix() {
    return tag.prefix();
  }

  /** The value of the attribute with this name, else of one with this name after a prefix. */
  public @Nullable String attribute(String localName) {
    int plain = tag.find(localName);
    TextBuffer value = value(plain >= 0 ? plain : tag.findPrefixed(localName));
    if (value == null) {
      return null;
    }
    value.requireValid(0);
    return value.toString();
  }

  public String attribute(String localName, String absent) {
    return Objects.requireNonNullElse(attribute(localName), absent);
  }

  /** An attribute of the type xsd:boolean; false if it is absent. */
  public boolean flag(String localName) {
    String value = attribute(localName, "").strip();
    return value.equals("1") || value.equalsIgnoreCase("true");
  }

  /** The number that an attribute's first digits make, at most 8 of them; 0 if there is none. */
  public int count(String name) {
    TextBuffer value = attributeBytes(name);
    int length = value == null ? 0 : Math.min(value.length(), 8);
    int count = 0;
    for (int at = 0; at < length && Bytes.isDigit(scratch.bytes()[at]); at++) {
      count = 10 * count + scratch.bytes()[at] - '0';
    }
    return count;
  }

  /** The unchecked bytes of an attribute without a prefix, valid until the next call. */
  public @Nullable TextBuffer attributeBytes(String name) {
    return value(tag.find(name));
  }

  /** All text in the element and in those within it. Moves past the element's end. */
  public String text() throws IOException {
    scratch.truncate(0);
    appendText(scratch);
    return scratch.toString();
  }

  /** Like {@link #text()}, without making a string. */
  public void appendText(TextBuffer text) throws IOException {
    int start = text.length();
    for (int element = depth; depth >= element; ) {
      step(kinds[open.count()] == ElementKind.IGNORED ? null : text);
    }
    text.requireValid(start);
  }

  /**
   * Whether the {@link #window()} stands in the content of the element at this depth. A hot loop
   * may then consume whole children there that it has found to be well-formed.
   */
  public boolean isBetweenChildren(int parentDepth) {
    return depth == parentDepth && !inEmptyElement;
  }

  /** An empty buffer, under the same limits as the scanner. */
  public TextBuffer newText() {
    return new TextBuffer(limits);
  }

  public ByteWindow window() {
    return window;
  }

  @Override
  public void close() throws IOException {
    window.close();
  }

  private @Nullable TextBuffer value(int attribute) {
    if (attribute < 0) {
      return null;
    }
    scratch.truncate(0);
    tag.appendValue(attribute, scratch);
    return scratch;
  }

  /** Passes one tag; true if it starts an element that the caller sees. */
  private boolean step(@Nullable TextBuffer text) throws IOException {
    if (inEmptyElement) {
      inEmptyElement = false;
      leave();
      return false;
    }
    if (!characters.moveToTag(text)) {
      throw cutOff();
    }
    tag.read();
    if (tag.isClosing()) {
      open.requireInnermost(window.bytes(), tag.nameStart(), tag.nameEnd());
      leave();
      return false;
    }
    return enter();
  }

  private boolean enter() {
    ElementKind kind = kindOfTag();
    open.push(window.bytes(), tag.nameStart(), tag.nameEnd());
    kinds[open.count()] = kind;
    inEmptyElement = tag.isEmpty();
    depth += kind == ElementKind.ORDINARY ? 1 : 0;
    return kind == ElementKind.ORDINARY;
  }

  private void leave() {
    depth -= kinds[open.count()] == ElementKind.ORDINARY ? 1 : 0;
    open.pop();
    rootEnded = open.count() == 0;
  }

  private ElementKind kindOfTag() {
    ElementKind parent = kinds[open.count()];
    if (parent == ElementKind.ORDINARY || parent == ElementKind.CHOSEN_BRANCH) {
      return tag.is("AlternateContent") ? ElementKind.UNDECIDED_ALTERNATIVES : ElementKind.ORDINARY;
    }
    if (parent == ElementKind.UNDECIDED_ALTERNATIVES
        && (tag.is("Fallback") || requiresOnlyExcel())) {
      kinds[open.count()] = ElementKind.DECIDED_ALTERNATIVES;
      return ElementKind.CHOSEN_BRANCH;
    }
    return ElementKind.IGNORED;
  }

  /** Excel's own extensions go by prefixes such as x14, x14ac and xr2. */
  private boolean requiresOnlyExcel() {
    int requires = tag.find("Requires");
    if (requires < 0) {
      return false;
    }
    // The scratch text may be collecting an element's text.
    int kept = scratch.length();
    tag.appendValue(requires, scratch);
    boolean excel = scratch.length() > kept + 1 && isExcelPrefix(scratch.bytes(), kept);
    scratch.truncate(kept);
    return excel;
  }

  private static boolean isExcelPrefix(byte[] bytes, int at) {
    return bytes[at] == 'x' && (bytes[at + 1] == '1' || bytes[at + 1] == 'r');
  }
}
