package io.rawfiles.read;

import io.rawfiles.model.file.FileId;
import io.rawfiles.model.file.Source;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file to read.
 *
 * @param folderValues from the {@code key=value} folders above it
 */
public record InputFile(FileId id, Map<String, String> folderValues, Supplier<Source> opener) {

  /** The value of the folder with a column's name, if there is one. */
  public @Nullable String folderValue(String column) {
    return folderValue(folderValues, column);
  }

  public static @Nullable String folderValue(Map<String, String> folderValues, String column) {
    for (Map.Entry<String, String> folder : folderValues.entrySet()) {
      if (folder.getKey().equalsIgnoreCase(column)) {
        return folder.getValue();
      }
    }
    return null;
  }
}
