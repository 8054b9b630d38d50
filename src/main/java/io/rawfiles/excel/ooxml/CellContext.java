package io.rawfiles.excel.ooxml;

import io.rawfiles.excel.CellWriter;

/** What the sheets of one workbook share: where cells go, and the tables that they refer to. */
record CellContext(CellWriter cells, Styles styles, LazyStrings strings) {}
