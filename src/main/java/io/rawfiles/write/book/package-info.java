/** A workbook that is being changed: its parts, kept as they are unless a write needs them. */
@NullMarked
package io.rawfiles.write.book;

import org.jspecify.annotations.NullMarked;
