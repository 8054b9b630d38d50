package io.rawfiles.spark.plan;

import io.rawfiles.read.Outcome;
import io.rawfiles.survey.FilePart;
import java.util.List;
import java.util.function.BiConsumer;

/** A partition's reader that can say what became of its files. */
public interface TellsOfOutcomes {
  /** The listener hears of each part that was read to its end, with the outcomes of its tables. */
  void onFinish(BiConsumer<FilePart, List<Outcome>> listener);
}
