/** Finding and opening files through Hadoop. */
@NullMarked
package io.rawfiles.files;

import org.jspecify.annotations.NullMarked;
