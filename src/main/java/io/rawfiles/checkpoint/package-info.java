/** What a stream keeps between runs: its file log and its columns. */
@NullMarked
package io.rawfiles.checkpoint;

import org.jspecify.annotations.NullMarked;
