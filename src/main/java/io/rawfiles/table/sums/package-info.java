/** Finds a table's totals by solving its sums as a tree. It keeps numbers, and no rows. */
@NullMarked
package io.rawfiles.table.sums;

import org.jspecify.annotations.NullMarked;
