/** The entry points that Spark instantiates: provider, table and catalog. */
@NullMarked
package io.rawfiles.spark;

import org.jspecify.annotations.NullMarked;
