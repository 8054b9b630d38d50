package io.rawfiles.excel;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Source;

/** What a format's reader is given: the file, the options and whom to tell what it notices. */
public record WorkbookInput(Source source, WorkbookOptions options, ReadListener listener) {}
