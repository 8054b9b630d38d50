/** Adapters from the reading core to Spark's scans, partitions and vectors. */
@NullMarked
package io.rawfiles.spark.scan;

import org.jspecify.annotations.NullMarked;
