package io.rawfiles.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.files.StoreErrors;
import io.rawfiles.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The JSON line about one version of a bad file. Its name comes from that version. */
final class BadFileRecord {
  private static final Pattern NAME = Pattern.compile("bad-file-[0-9a-f-]{36}\\.json");

  private BadFileRecord() {}

  static boolean isOne(ListedFile file) {
    return NAME.matcher(file.name()).matches();
  }

  static void write(Configuration hadoop, String folder, ListedFile file, String message) {
    ObjectNode line =
        Json.MAPPER
            .createObjectNode()
            .put("file_path", file.uri())
            .put("file_size", file.size())
            .put("file_modification_time", Instant.ofEpochMilli(file.modified()).toString());
    UUID version = UUID.nameUUIDFromBytes(line.toString().getBytes(UTF_8));
    Path path = new Path(FileLister.parse(folder), "bad-file-" + version + ".json");
    try (OutputStream out = Store.fileSystem(path, hadoop).create(path, true)) {
      out.write((line.put("message", message) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw StoreErrors.failed(path.toString(), e);
    }
  }
}
