/** Steps that make a report's table tidy, each over one cursor of rows with roles. */
@NullMarked
package io.rawfiles.reshape;

import org.jspecify.annotations.NullMarked;
