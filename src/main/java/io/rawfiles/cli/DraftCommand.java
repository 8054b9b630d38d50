package io.rawfiles.cli;

import io.rawfiles.draft.DraftedSpec;
import io.rawfiles.text.Printable;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes the spec for a series of files. */
@Command(
    name = "draft",
    description =
        "Print a spec under which all the files are one typed table; with --spec, extend that one."
            + " Exits with 1 if a file does not read under it.")
final class DraftCommand extends LookCommand {
  @Option(
      names = "--encoding",
      paramLabel = "CHARSET",
      description = "The charset of the files that are not UTF-8, such as windows-1252.")
  @Nullable String encoding;

  @Override
  int run(PrintWriter out) {
    if (schema != null) {
      throw wrongArguments("draft finds the columns itself, and takes no --schema");
    }
    DraftedSpec drafted = DraftedSpec.of(request(), encoding);
    out.print(drafted.text());
    out.flush();
    if (drafted.failures().isEmpty()) {
      return 0;
    }
    String files = Printable.count(drafted.failures().size(), "file");
    spec.commandLine()
        .getErr()
        .println("rawfiles: " + files + " cannot be read; the first lines of the spec say why");
    return 1;
  }
}
