package io.rawfiles.format;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.Source;
import io.rawfiles.options.ReadOptions;
import java.io.IOException;
import java.nio.charset.Charset;

/** What a format is given: the file, its options, and whom to tell what it notices. */
public record Input(Source source, FileStart head, ReadOptions options, ReadListener listener) {
  public static Input of(Source source, ReadOptions options, ReadListener listener)
      throws IOException {
    String encoding = options.csv().encoding();
    FileStart head =
        FileStart.of(source.head(), encoding == null ? null : Charset.forName(encoding));
    return new Input(source, head, options, listener);
  }
}
