package io.rawfiles.checkpoint;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.Store;
import io.rawfiles.files.StoreErrors;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import java.io.CharConversionException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.jspecify.annotations.Nullable;

/**
 * A folder of versioned JSON objects. Each is written once under its final name and counts only if
 * its closing brace is there, so no store needs an atomic rename.
 */
public final class JsonFolder {
  private static final int VERSION = 4;

  private record Versioned(int version, @JsonUnwrapped Object content) {}

  private final Path folder;
  private final FileSystem fileSystem;

  public JsonFolder(Configuration hadoop, String location) {
    folder = FileLister.parse(location);
    fileSystem = Store.fileSystem(folder, hadoop);
  }

  String shownPath() {
    return PathText.shown(folder.toString());
  }

  List<String> names() {
    try {
      return Arrays.stream(fileSystem.listStatus(folder))
          .map(status -> status.getPath().getName())
          .toList();
    } catch (FileNotFoundException e) {
      return List.of();
    } catch (IOException e) {
      throw StoreErrors.failed(folder.toString(), e);
    }
  }

  /** Null if the file is half-written. */
  <T> @Nullable T read(String name, Class<T> type) {
    Path path = new Path(folder, name);
    // Read whole first, since binding would report a failing store as bad JSON.
    try (InputStream in = fileSystem.open(path);
        JsonParser json = Json.MAPPER.createParser(in.readAllBytes())) {
      json.nextToken();
      if (!"version".equals(json.nextFieldName())) {
        return null;
      }
      int version = json.nextIntValue(VERSION);
      if (version < 1 || version > VERSION) {
        throw ReadException.wrongOption(
                "it has format version " + version + ", and this rawfiles knows 1 to " + VERSION,
                "Use the release of rawfiles that wrote it, or a later one")
            .inFile(PathText.shown(path.toString()));
      }
      json.nextToken();
      return Json.MAPPER.readValue(json, type);
    } catch (JsonProcessingException | CharConversionException e) {
      return null;
    } catch (IOException e) {
      throw StoreErrors.failed(path.toString(), e);
    }
  }

  /** Fails if the name is taken, which shows a second query on the same folder. */
  void create(String name, Object content) {
    Path path = new Path(folder, name);
    try (FSDataOutputStream out = fileSystem.create(path, false)) {
      out.write(Json.MAPPER.writeValueAsBytes(new Versioned(VERSION, content)));
      out.write('\n');
      out.flush();
      if (out.hasCapability(StreamCapabilities.HSYNC)) {
        out.hsync();
      }
    } catch (IOException e) {
      throw StoreErrors.failed(path.toString(), e);
    }
  }

  /** The last whole one of {@code stem-1.json}, {@code stem-2.json} and so on; null if none. */
  public <T> @Nullable T readNewest(String stem, Class<T> type) {
    for (long number : numbersNewestFirst(stem)) {
      T content = read(stem + "-" + number + ".json", type);
      if (content != null) {
        return content;
      }
    }
    return null;
  }

  void createNext(String stem, Object content) {
    List<Long> numbers = numbersNewestFirst(stem);
    create(stem + "-" + (numbers.isEmpty() ? 1 : numbers.get(0) + 1) + ".json", content);
  }

  /** As {@link #createNext}, and then deletes the older ones. */
  public void replace(String stem, Object content) {
    createNext(stem, content);
    numbersNewestFirst(stem).stream().skip(1).forEach(old -> delete(stem + "-" + old + ".json"));
  }

  void deleteNewest(String stem) {
    numbersNewestFirst(stem).stream().limit(1).forEach(last -> delete(stem + "-" + last + ".json"));
  }

  private List<Long> numbersNewestFirst(String stem) {
    return names().stream()
        .map(Pattern.compile(stem + "-(\\d{1,18})\\.json")::matcher)
        .filter(Matcher::matches)
        .map(name -> Long.valueOf(name.group(1)))
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  void delete(String name) {
    Path path = new Path(folder, name);
    try {
      fileSystem.delete(path, false);
    } catch (IOException e) {
      throw StoreErrors.failed(path.toString(), e);
    }
  }
}
