/** Finds out about a folder what a read must know first, on a cluster or on local threads. */
@NullMarked
package io.rawfiles.survey;

import org.jspecify.annotations.NullMarked;
