package io.rawfiles.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.Store;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.SpecFile;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Fetches the file that the option {@code spec} names. */
public final class Specs {
  private Specs() {}

  /** The given options, with those of their spec if they name one. */
  public static Map<String, String> expand(Map<String, String> given, Configuration hadoop) {
    String path = AnyCase.mapOf(given).get(Option.SPEC.key());
    return path == null
        ? AnyCase.mapOf(given)
        : new SpecFile(PathText.shown(path), text(path, hadoop)).under(given);
  }

  public static String text(String spec, Configuration hadoop) {
    Path path = FileLister.parse(spec);
    try (InputStream in = Store.fileSystem(path, hadoop).open(path)) {
      byte[] bytes = in.readNBytes(SpecFile.MOST_BYTES + 1);
      if (bytes.length > SpecFile.MOST_BYTES) {
        throw new IOException("it is larger than 3 MiB");
      }
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (IOException e) {
      throw new ReadException(
              ReadException.Kind.OPTION,
              "the spec cannot be read (" + e + ")",
              "Set spec to a YAML file in UTF-8",
              e)
          .inFile(PathText.shown(spec));
    }
  }
}
