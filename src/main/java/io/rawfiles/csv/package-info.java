/** Delimited text: encoding, dialect and tokenizer. */
@NullMarked
package io.rawfiles.csv;

import org.jspecify.annotations.NullMarked;
