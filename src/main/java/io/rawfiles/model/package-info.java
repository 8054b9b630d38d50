/** What every format shares: the row cursor, the input, the limits and the read exception. */
@NullMarked
package io.rawfiles.model;

import org.jspecify.annotations.NullMarked;
