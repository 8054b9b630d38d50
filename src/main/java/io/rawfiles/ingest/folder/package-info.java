/** The folder of a table's state, and the lock that keeps a second run out of it. */
@NullMarked
package io.rawfiles.ingest.folder;

import org.jspecify.annotations.NullMarked;
