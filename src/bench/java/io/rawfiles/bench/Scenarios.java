package io.rawfiles.bench;

import io.rawfiles.bench.Inputs.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Everything that is measured, in the order of the table. Each subject has a class of its own. */
final class Scenarios {
  private final Inputs inputs;
  private final List<Scenario> all = new ArrayList<>();

  private Scenarios(Inputs inputs) {
    this.inputs = inputs;
  }

  static List<Scenario> all(Inputs inputs) {
    Scenarios scenarios = new Scenarios(inputs);
    TextScenarios.addTo(scenarios);
    WorkbookScenarios.addTo(scenarios);
    QueryScenarios.addTo(scenarios);
    ReportScenarios.addTo(scenarios);
    SpecScenarios.addTo(scenarios);
    StreamScenarios.addTo(scenarios);
    IngestScenarios.addTo(scenarios);
    ScalingScenarios.addTo(scenarios);
    WriteScenarios.addTo(scenarios);
    return scenarios.all;
  }

  Inputs inputs() {
    return inputs;
  }

  void add(Scenario scenario) {
    all.add(scenario);
  }

  void add(
      String name, String description, Recipe recipe, Function<Path, List<Contender>> contenders) {
    add(new Scenario(name, description, () -> contenders.apply(inputs.folder(recipe))));
  }

  /** The same job done by rawfiles and by Spark's CSV reader in each of its modes. */
  void againstCsv(
      String name,
      String description,
      Recipe recipe,
      SparkRead ours,
      BiFunction<SparkRead, Path, Contender> job) {
    add(
        name,
        description,
        recipe,
        folder ->
            Contender.against(
                job.apply(ours, folder),
                SparkRead.CSV_MODES.stream().map(mode -> job.apply(mode, folder))));
  }
}
