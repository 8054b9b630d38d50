package io.rawfiles.report;

import io.rawfiles.model.ReadException;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that stops a read, with the ways past it.
 *
 * @param place such as "line 7" or "cell C4"
 * @param cause a sentence or two, without the place and the fixes
 */
public record QuestionEntry(
    @Nullable Long rowNumber, @Nullable String place, String cause, List<Answer> fixes)
    implements Serializable {
  private static final Pattern PARTICULARS = Pattern.compile("'.*'|\\d+");

  static QuestionEntry of(ReadException error) {
    return new QuestionEntry(
        error.row() == 0 ? null : error.row(),
        error.place(),
        error.explanation(),
        Answer.of(error.fixes(), error));
  }

  /** The place and the cause. */
  public String text() {
    return place == null ? cause : place + ": " + cause;
  }

  /**
   * Equal for questions that differ only in their values and places, and so share their answers.
   */
  public List<String> likeness() {
    return Stream.concat(
            Stream.of(withoutParticulars(cause)), fixes.stream().map(Answer::settingsOfItsFile))
        .toList();
  }

  /** A message without its numbers and quoted texts. */
  public static String withoutParticulars(String message) {
    return PARTICULARS.matcher(message).replaceAll("");
  }
}
