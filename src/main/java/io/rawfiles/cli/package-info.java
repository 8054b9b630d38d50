/** The rawfiles command, written against Spark's public API like any user's job. */
@NullMarked
package io.rawfiles.cli;

import org.jspecify.annotations.NullMarked;
