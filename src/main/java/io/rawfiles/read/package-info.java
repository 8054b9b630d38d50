/** From a file to table rows: options, format detection, headers, column matching, typed values. */
@NullMarked
package io.rawfiles.read;

import org.jspecify.annotations.NullMarked;
