/** The text formats that are saved under an Excel name: HTML tables and XML Spreadsheet 2003. */
@NullMarked
package io.rawfiles.excel.markup;

import org.jspecify.annotations.NullMarked;
