package io.rawfiles.format.workbook.xml;

import io.rawfiles.model.ReadException;
import java.util.Arrays;

/** The names of the elements that are open, for checking end tags and the depth. */
final class OpenElements {
  static final int DEEPEST = 100;

  private final int[] nameEnds = new int[DEEPEST + 1];
  private byte[] names = new byte[128];
  private int count;

  int count() {
    return count;
  }

  void push(byte[] bytes, int from, int to) {
    if (count == DEEPEST) {
      throw ReadException.fault(
          "the XML is nested deeper than " + DEEPEST + " elements, which is not supported",
          "Open the file in Excel and save it");
    }
    int start = nameEnds[count];
    int end = start + to - from;
    if (end > names.length) {
      names = Arrays.copyOf(names, 2 * end);
    }
    System.arraycopy(bytes, from, names, start, to - from);
    nameEnds[++count] = end;
  }

  void requireInnermost(byte[] bytes, int from, int to) {
    if (count == 0
        || !Arrays.equals(names, nameEnds[count - 1], nameEnds[count], bytes, from, to)) {
      throw ReadException.corrupt("the XML has an end tag that does not match its start tag");
    }
  }

  void pop() {
    count--;
  }
}
