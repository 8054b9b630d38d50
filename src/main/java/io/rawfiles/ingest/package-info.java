/** One run of a stream into a Parquet, Delta or Iceberg table. */
@NullMarked
package io.rawfiles.ingest;

import org.jspecify.annotations.NullMarked;
