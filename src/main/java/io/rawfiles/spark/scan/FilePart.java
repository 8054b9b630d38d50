package io.rawfiles.spark.scan;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.TextRange;
import io.rawfiles.read.InputFile;

/** A whole file, or a range of a text file. */
record FilePart(ListedFile file, TextRange range) {

  static InputFile input(ListedFile file, FileOpener opener) {
    return new InputFile(file.shownPath(), file.folderValues(), () -> opener.open(file));
  }
}
