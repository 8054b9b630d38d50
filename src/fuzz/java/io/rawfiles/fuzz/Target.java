package io.rawfiles.fuzz;

import io.rawfiles.testing.BiffFixture;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A parser to fuzz, and the class that Jazzer calls. An input is {@link DrawnOptions#BYTES} bytes
 * that choose options, then a body from which the target makes a file.
 */
public enum Target {
  CSV(new Unwrapped(TextSeeds::delimited)),
  XLSX(new PackageParts(PackageSeeds.xlsx(), ".xml")),
  XLSB(new PackageParts(PackageSeeds.xlsb(), ".bin")),
  XLS(new Unwrapped(RecordSeeds::all)),
  ODS(new PackageParts(OdsSeeds.ods())),
  MHTML(new Unwrapped(TextSeeds::archives)),
  MARKUP(new Unwrapped(TextSeeds::markup)),
  ALIGNED(new Unwrapped(TextSeeds::aligned)),
  TAR(new Unwrapped(ArchiveSeeds::tar)),
  ZIP(new Unwrapped(ArchiveSeeds::all));

  /** Sound bodies to start from. */
  interface Seeds {
    List<byte[]> bodies() throws IOException;
  }

  /** How a body becomes a file. */
  interface Format extends Seeds {
    byte[] file(byte[] body) throws IOException;
  }

  private record Unwrapped(Seeds seeds) implements Format {
    @Override
    public List<byte[]> bodies() throws IOException {
      return seeds.bodies();
    }

    @Override
    public byte[] file(byte[] body) {
      return body;
    }
  }

  private static Target chosen;

  private final Format format;

  Target(Format format) {
    this.format = format;
  }

  public static void fuzzerInitialize(String[] arguments) {
    chosen = valueOf(arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length > DrawnOptions.BYTES) {
      byte[] body = Arrays.copyOfRange(input, DrawnOptions.BYTES, input.length);
      WholeRead.check(chosen.format.file(body), DrawnOptions.from(input));
    }
  }

  /** Every body under each of a few choices of options. */
  List<byte[]> seeds() throws IOException {
    return format.bodies().stream()
        .flatMap(body -> DrawnOptions.seeds().map(options -> BiffFixture.bytes(options, body)))
        .toList();
  }
}
