/** Shows people each sheet with the role of its rows, and the table that comes of it. */
@NullMarked
package io.rawfiles.preview;

import org.jspecify.annotations.NullMarked;
