/** Drafts the spec for a series of files, and tries it. */
@NullMarked
package io.rawfiles.draft;

import org.jspecify.annotations.NullMarked;
