package io.rawfiles.excel.xls;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.excel.CellWriter;
import io.rawfiles.excel.SharedStrings;
import io.rawfiles.model.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;

/** The shared strings, of which one that UTF-8 cannot store fails only the cells that use it. */
final class StringTable implements Closeable {
  private static final String LONE_SURROGATE = String.valueOf(Character.MIN_SURROGATE);

  private final SharedStrings strings;
  private final BitSet malformed = new BitSet();

  StringTable(Source source) {
    strings = new SharedStrings(source);
  }

  void add(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    // Encoding turns a lone surrogate into a question mark.
    for (byte next : utf8) {
      if (next == '?') {
        malformed.set(strings.size(), !text.equals(new String(utf8, UTF_8)));
        break;
      }
    }
    strings.add(utf8, 0, utf8.length);
  }

  void writeCell(int index, int column, CellWriter cells) throws IOException {
    if (index >= 0 && malformed.get(index)) {
      cells.text(column, LONE_SURROGATE);
    } else {
      strings.writeCell(index, column, cells);
    }
  }

  @Override
  public void close() {
    strings.close();
  }
}
