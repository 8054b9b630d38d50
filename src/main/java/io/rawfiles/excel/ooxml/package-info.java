/**
 * The zip-based workbooks: xlsx and xlsm, whose parts are XML, and xlsb, whose parts are binary.
 */
@NullMarked
package io.rawfiles.excel.ooxml;

import org.jspecify.annotations.NullMarked;
