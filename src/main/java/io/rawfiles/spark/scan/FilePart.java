package io.rawfiles.spark.scan;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.TextRange;
import io.rawfiles.read.InputFile;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.connector.read.InputPartition;

/** A whole file, or a range of a text file. */
record FilePart(ListedFile file, TextRange range) implements Serializable {

  /** The parts that one task reads, in order. */
  record Partition(List<FilePart> parts) implements InputPartition {}

  static InputFile input(ListedFile file, FileOpener opener) {
    return new InputFile(file.shownPath(), file.folderValues(), () -> opener.open(file));
  }
}
