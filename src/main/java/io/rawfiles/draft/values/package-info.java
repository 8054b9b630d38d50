/** What all the values of a column have in common, and so its type and formats. */
@NullMarked
package io.rawfiles.draft.values;

import org.jspecify.annotations.NullMarked;
