package io.rawfiles.ingest;

import io.rawfiles.files.FileLister;
import io.rawfiles.text.PathText;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A folder that need not exist, on the file system through which Spark writes to it. */
record Folder(FileSystem store, Path path) {
  static Folder at(String text, Configuration hadoop) throws IOException {
    Path path = FileLister.parse(text);
    FileSystem store = path.getFileSystem(hadoop);
    return new Folder(store, store.makeQualified(path));
  }

  Folder child(String name) {
    return new Folder(store, file(name));
  }

  Path file(String name) {
    return new Path(path, name);
  }

  /** How the {@code file_path} of any file below it starts. */
  String uriOfChildren() {
    return PathText.child(
        new Path(PathText.withoutPasswords(path.toString())).toUri().toString(), "");
  }

  List<String> names() throws IOException {
    try {
      return Arrays.stream(store.listStatus(path)).map(child -> child.getPath().getName()).toList();
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  @Override
  public String toString() {
    return PathText.shown(path.toString());
  }
}
