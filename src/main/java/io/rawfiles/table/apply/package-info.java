/** Runs a sheet's rows past the judge, which only the few unusual ones have to meet. */
@NullMarked
package io.rawfiles.table.apply;

import org.jspecify.annotations.NullMarked;
