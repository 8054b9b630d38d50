/** How numbers, dates and times are written in a cell. */
@NullMarked
package io.rawfiles.value.written;

import org.jspecify.annotations.NullMarked;
