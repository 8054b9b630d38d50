package io.rawfiles.write;

import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.PathText;
import io.rawfiles.write.book.Book;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * What lies at the path of a conversion, which must neither destroy its source nor feed on itself.
 */
public final class EarlierOutput {
  /** The files of a folder write, with the checksums that Hadoop may have put beside them. */
  private static final Pattern OURS =
      Pattern.compile("\\.?(part-\\d{5,}-[-0-9a-f]{36}-c\\d{3,}\\.xlsx|_SUCCESS)(\\.crc)?");

  private final String path;
  private final FileSystem store;
  private final Path target;

  public EarlierOutput(String path, Configuration hadoop) {
    Path given = new Path(path);
    this.path = path;
    this.store = Store.fileSystem(given, hadoop);
    this.target = store.makeQualified(given);
  }

  /** The files that are not what an earlier run wrote here. Refuses a write that would lose any. */
  public List<ListedFile> sourcesAmong(List<ListedFile> listed, boolean overwrite) {
    try {
      if (!store.exists(target)) {
        return listed;
      }
      String output = PathText.child(real(target), "");
      List<ListedFile> sources = new ArrayList<>();
      for (ListedFile file : listed) {
        if (!PathText.child(real(new Path(file.path())), "").startsWith(output)) {
          sources.add(file);
        } else if (!isOurs(file)) {
          throw holdsSource(file);
        }
      }
      if (sources.isEmpty() && !listed.isEmpty()) {
        throw holdsSource(listed.get(0));
      }
      if (overwrite && !WriteOptions.namesOneFile(path)) {
        requireOnlyOurs(store.getFileStatus(target));
      }
      return sources;
    } catch (IOException e) {
      throw WriteException.storage(path, e);
    }
  }

  private boolean isOurs(ListedFile file) throws IOException {
    if (!WriteOptions.namesOneFile(path)) {
      return OURS.matcher(file.name()).matches();
    }
    try (InputStream in = store.open(target);
        Book book = Book.open(in, null)) {
      return book.isOurs();
    } catch (ReadException noWorkbook) {
      return false;
    }
  }

  private void requireOnlyOurs(FileStatus entry) throws IOException {
    if (entry.isDirectory()) {
      for (FileStatus child : store.listStatus(entry.getPath())) {
        requireOnlyOurs(child);
      }
    } else if (!OURS.matcher(entry.getPath().getName()).matches()) {
      throw new WriteException(
          path,
          "overwriting would delete %s, which rawfiles did not write"
              .formatted(PathText.shown(entry.getPath().toString())),
          "Move that away, or write to a path of its own");
    }
  }

  private WriteException holdsSource(ListedFile file) {
    return new WriteException(
        path, "it holds the source " + file.shownPath(), "Write to a path of its own");
  }

  /** A local file may go by several names, through links. */
  private static String real(Path file) throws IOException {
    return "file".equals(file.toUri().getScheme())
        ? java.nio.file.Path.of(file.toUri().getPath()).toRealPath().toUri().toString()
        : file.toString();
  }
}
