/** The calls that a program makes. Every package beneath this one is internal. */
@NullMarked
package io.rawfiles;

import org.jspecify.annotations.NullMarked;
