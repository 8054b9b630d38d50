/** What the user says about the table's columns: their names, types and sources. */
@NullMarked
package io.rawfiles.options.columns;

import org.jspecify.annotations.NullMarked;
