package io.rawfiles.survey;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.InputFile;
import java.io.Serializable;

/** A whole file, or a range of a text file. */
public record FilePart(ListedFile file, TextRange range) implements Serializable {
  /** A range holds only for the version that was cut, so this runs before and after its read. */
  public void requireSameVersion(FileOpener opener) {
    if (!range.isWhole()) {
      opener.requireUnchanged(file);
    }
  }

  public static InputFile input(ListedFile file, FileOpener opener) {
    return new InputFile(file.id(), file.folderValues(), () -> opener.open(file));
  }
}
