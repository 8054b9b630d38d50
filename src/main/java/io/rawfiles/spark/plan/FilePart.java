package io.rawfiles.spark.plan;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.TextRange;

/** For {@link TellsOfSkips} alone. */
public record FilePart(ListedFile file, TextRange range) {}
