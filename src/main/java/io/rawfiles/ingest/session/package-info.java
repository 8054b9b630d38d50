/** The Spark session that a run works in, and the failures that come out of it. */
@NullMarked
package io.rawfiles.ingest.session;

import org.jspecify.annotations.NullMarked;
