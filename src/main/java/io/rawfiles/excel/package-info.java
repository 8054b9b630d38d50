/** One reader per workbook format, and the one place where a cell becomes text. */
@NullMarked
package io.rawfiles.excel;

import org.jspecify.annotations.NullMarked;
