package io.rawfiles.table;

import io.rawfiles.model.Fix;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import java.util.List;

/**
 * A row that can be read in more than one way.
 *
 * @param doubt what is said of the row, such as "may be a title"
 * @param answers the options that give each reading
 */
public record Question(Line line, String doubt, List<Fix> answers) {
  public Question(Line line, String doubt, Fix... answers) {
    this(line, doubt, List.of(answers));
  }

  public void put(ReadListener listener) {
    listener.ask(
        line.row(), ReadException.fault(line.quoted() + " " + doubt, answers.toArray(Fix[]::new)));
  }
}
