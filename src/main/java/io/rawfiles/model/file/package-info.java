/** An open file, and the parts of it that a read can select. */
@NullMarked
package io.rawfiles.model.file;

import org.jspecify.annotations.NullMarked;
