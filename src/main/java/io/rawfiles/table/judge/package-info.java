/** Measures the signs of rows, and compares the readings that they allow. */
@NullMarked
package io.rawfiles.table.judge;

import org.jspecify.annotations.NullMarked;
