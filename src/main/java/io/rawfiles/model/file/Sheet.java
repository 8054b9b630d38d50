package io.rawfiles.model.file;

import org.jspecify.annotations.Nullable;

/** A worksheet. Chart and macro sheets are not listed, and the index, from 0, skips them. */
public record Sheet(int index, String name, boolean visible, @Nullable TableMark mark) {
  public Sheet(int index, String name, boolean visible) {
    this(index, name, visible, null);
  }
}
