/** The tables about files, which the option {@code operation} asks for. They know no Spark. */
@NullMarked
package io.rawfiles.report;

import org.jspecify.annotations.NullMarked;
