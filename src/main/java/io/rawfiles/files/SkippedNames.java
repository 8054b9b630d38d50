package io.rawfiles.files;

import java.util.List;

/** Markers, lock files and unfinished uploads, which a listing passes over. */
public final class SkippedNames {
  private static final List<String> ENDINGS =
      List.of(
          "._COPYING_",
          ".tmp",
          ".part",
          ".crdownload",
          ".filepart",
          ".partial",
          ".uploading",
          ".inprogress",
          ".download",
          ".temp");

  private SkippedNames() {}

  static boolean contains(Store.Entry entry) {
    return contains(entry.name(), entry.folder());
  }

  public static boolean contains(String name, boolean folder) {
    if (name.startsWith(".")) {
      return true;
    }
    if (folder && FolderLayout.isKeyValue(name)) {
      return false;
    }
    for (String ending : ENDINGS) {
      if (name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length())) {
        return true;
      }
    }
    return name.startsWith("_")
        || name.startsWith("~$")
        || name.equalsIgnoreCase("Thumbs.db")
        || name.equalsIgnoreCase("desktop.ini");
  }
}
