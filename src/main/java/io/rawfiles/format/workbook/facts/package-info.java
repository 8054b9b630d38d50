/** What a sheet shows besides its values: links, notes, colours and struck text. */
@NullMarked
package io.rawfiles.format.workbook.facts;

import org.jspecify.annotations.NullMarked;
