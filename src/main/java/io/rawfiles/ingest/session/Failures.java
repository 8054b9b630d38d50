package io.rawfiles.ingest.session;

import io.rawfiles.model.ReadException;
import io.rawfiles.write.WriteException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the one line that tells a user why a run failed. */
public final class Failures {
  /** How the lines start that Spark appends to a message. */
  private static final Pattern PLAN_OR_TRACE =
      Pattern.compile("\\s+at |==+ |Driver stacktrace|'?[A-Z]\\w+ \\[.*#\\d|[ :]*[+:]- ");

  private Failures() {}

  /** Spark wraps a task's exception in several of its own, each with a stack trace. */
  public static String message(Throwable failure) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    Throwable cause =
        chain.stream()
            .filter(link -> link instanceof ReadException || link instanceof WriteException)
            .findFirst()
            .orElse(failure instanceof IOException ? failure : chain.get(chain.size() - 1));
    String message = cause.getMessage();
    return Objects.requireNonNullElseGet(message, cause::toString)
        .lines()
        .takeWhile(line -> !PLAN_OR_TRACE.matcher(line).lookingAt())
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
