package io.rawfiles.bench;

import java.io.IOException;
import java.io.OutputStream;

/** Saves generated rows, the header first, in one file format. */
interface TableWriter {
  String extension();

  void write(Iterable<Object[]> rows, OutputStream file) throws IOException;
}
