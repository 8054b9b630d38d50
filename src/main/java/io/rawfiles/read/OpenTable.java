package io.rawfiles.read;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.Header;

/**
 * A table of an {@link OpenSheet}, read up to its first record.
 *
 * @param rows its records, with their values cleaned
 * @param options those for its file
 */
public record OpenTable(Header header, RowCursor rows, ReadOptions options, SheetFacts facts) {}
