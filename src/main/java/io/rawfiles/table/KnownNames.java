package io.rawfiles.table;

import io.rawfiles.model.Row;
import io.rawfiles.options.address.CellRange;
import java.util.List;

/** The columns that a schema or an earlier file has settled. They outrank every guess. */
public interface KnownNames {
  KnownNames NONE =
      new KnownNames() {
        @Override
        public int size() {
          return 0;
        }

        @Override
        public boolean has(String name) {
          return false;
        }

        @Override
        public int namedBy(List<Row> header, List<CellRange> merges) {
          return 0;
        }
      };

  /** How many there are; 0 while the first file is read. */
  int size();

  /** Whether one of them has just this name, in any case. */
  boolean has(String name);

  /** How many of them a header of these rows would name. */
  int namedBy(List<Row> header, List<CellRange> merges);
}
