/** One load of new files into a Parquet, Delta or Iceberg table. */
@NullMarked
package io.rawfiles.ingest;

import org.jspecify.annotations.NullMarked;
