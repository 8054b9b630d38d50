package io.rawfiles.bench;

import io.rawfiles.bench.Inputs.Recipe;
import java.nio.file.Path;
import java.util.List;

/** Streams over a folder, and what running unattended costs. */
final class StreamScenarios {
  private StreamScenarios() {}

  static void addTo(Scenarios all) {
    Inputs inputs = all.inputs();
    all.againstCsv(
        "stream",
        "csv-large with Trigger.AvailableNow",
        TextScenarios.CSV_LARGE,
        SparkRead.RAWFILES,
        (read, folder) -> new StreamRead(read, folder, inputs));
    all.add(new Scenario("idle-stream", "nothing new among 100,000 files", () -> idle(inputs)));
    all.add(
        new Scenario(
            "bad-files",
            "csv-large with badFilesPath, against the plain read",
            () -> checked(inputs)));
  }

  private static List<Contender> checked(Inputs inputs) throws Exception {
    Path folder = inputs.folder(TextScenarios.CSV_LARGE);
    SparkRead checked = SparkRead.RAWFILES.with("badFilesPath=" + inputs.emptyFolder("bad"));
    return List.of(checked.allOf(folder), SparkRead.RAWFILES.named("without it").allOf(folder));
  }

  private static List<Contender> idle(Inputs inputs) throws Exception {
    Path folder = inputs.folder(Recipe.csv("one-row", 100_000, 1, Shape.ORDERS));
    String kept = "schemaLocation=" + inputs.emptyFolder("schema");
    StreamRead stream =
        new StreamRead(SparkRead.BY_SIZE.with("maxFilesPerTrigger=5000", kept), folder, inputs);
    return List.of(new IdleStreamRun(stream), IdleStreamRun.bareListing(folder));
  }
}
