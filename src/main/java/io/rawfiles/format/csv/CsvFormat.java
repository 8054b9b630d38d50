package io.rawfiles.format.csv;

import io.rawfiles.format.ForeignFormats;
import io.rawfiles.format.Format;
import io.rawfiles.format.Input;
import io.rawfiles.format.QuoteSurvey;
import io.rawfiles.format.SeparatorChoice;
import java.io.IOException;

/** Delimited text. It has no signature, so it is whatever is not known to be something else. */
public record CsvFormat(SeparatorChoice separators) implements Format {
  @Override
  public boolean recognises(Input input) {
    return true;
  }

  @Override
  public CsvDocument open(Input input) throws IOException {
    ForeignFormats.refuse(input.head());
    return new CsvDocument(input.source(), input.options(), separators);
  }

  @Override
  public QuoteSurvey survey(Input input, long from, long to) throws IOException {
    return open(input).survey(from, to);
  }
}
