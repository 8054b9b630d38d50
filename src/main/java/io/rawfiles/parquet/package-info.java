/** Writes batches of rows as Parquet, on local threads or in Spark's tasks. */
@NullMarked
package io.rawfiles.parquet;

import org.jspecify.annotations.NullMarked;
