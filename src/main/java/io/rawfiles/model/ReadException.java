package io.rawfiles.model;

import io.rawfiles.text.Json;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a read stopped: the file, the place, the cause and the fix.
 *
 * <p>The code that finds a problem states the cause and the fix. The layers above it add the place,
 * sheet and file as the exception passes; the innermost statement of each wins.
 */
public final class ReadException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Where the trouble lies, which decides whether an option may skip the file. */
  public enum Kind {
    /** The options, the schema or the checkpoint are wrong, whatever the file holds. */
    OPTION,
    /** The file is sound, but these options cannot read what it holds. */
    FAULT,
    /** The file is damaged or is not a table. */
    CORRUPT,
    /** The file has gone since it was listed. */
    MISSING,
    /** The store or the local disk failed, or the file changed. */
    STORAGE
  }

  private final Kind kind;
  private final String problem;
  private final List<Fix> fixes = new ArrayList<>();
  private String advice;
  private String conclusion = "";
  private @Nullable String file;
  private @Nullable String glob;
  private @Nullable String sheet;
  private @Nullable String place;
  private long row;

  /**
   * Both texts go without a full stop.
   *
   * @param problem a clause in lower case, such as "the quote never closes"
   * @param advice what to do that no {@link Fix} can say, such as "Correct the line"; may be empty
   */
  public ReadException(Kind kind, String problem, String advice, @Nullable Throwable cause) {
    super(cause);
    this.kind = kind;
    this.problem = problem;
    this.advice = advice;
  }

  public static ReadException wrongOption(String problem, String advice) {
    return new ReadException(Kind.OPTION, problem, advice, null);
  }

  public static ReadException fault(String problem, String advice) {
    return new ReadException(Kind.FAULT, problem, advice, null);
  }

  public static ReadException fault(String problem, Fix... fixes) {
    return fault(problem, "").offer(fixes);
  }

  public static ReadException corrupt(String problem) {
    return corrupt(problem, null);
  }

  public static ReadException corrupt(String problem, @Nullable Throwable cause) {
    return new ReadException(Kind.CORRUPT, problem, "Get a sound copy of the file", cause)
        .offer(Fix.set(Option.IGNORE_CORRUPT_FILES, true).when("To skip such files"));
  }

  /** For a file of another kind, described as in "a PDF document". */
  public static ReadException notATable(String description) {
    return new ReadException(
        Kind.CORRUPT,
        "it is " + description + ", not delimited text or an Excel workbook",
        "Leave it out with pathGlobFilter, such as pathGlobFilter=*.{csv,xlsx}",
        null);
  }

  /** For a failure to read or write a file on the local disk, which says nothing of its content. */
  public static ReadException localDisk(IOException cause) {
    String problem = "the local disk failed (" + cause + ")";
    if (cause instanceof NoSuchFileException) {
      return new ReadException(Kind.MISSING, problem, "Put the file back", cause)
          .offer(Fix.set(Option.IGNORE_MISSING_FILES, true).when("To skip such files"));
    }
    String advice =
        "Check that the file may be read, and that %s has free space. To use another temp folder,"
            + " start the JVM with -Djava.io.tmpdir (on a cluster, in"
            + " spark.executor.extraJavaOptions)";
    return new ReadException(
        Kind.STORAGE, problem, advice.formatted(System.getProperty("java.io.tmpdir")), cause);
  }

  /** Quotes text from a file for a message, cut to a readable length. */
  public static String quote(String text) {
    int longest = 80;
    String shown = text.length() <= longest ? text : text.substring(0, longest) + "...";
    return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
  }

  public Kind kind() {
    return kind;
  }

  /** Adds ways past this error. Of several, the user must choose one. */
  public ReadException offer(Fix... more) {
    fixes.addAll(List.of(more));
    return this;
  }

  /** Adds the likeliest way past this error. */
  public ReadException offerFirst(Fix fix) {
    fixes.add(0, fix);
    return this;
  }

  /** Takes back the fixes that cannot help, such as an option that is set already. */
  public ReadException withdraw(Predicate<Fix> useless) {
    fixes.removeIf(useless);
    return this;
  }

  /** Sets the sentence that ends the message. */
  public void conclude(String sentence) {
    conclusion = sentence;
  }

  /** The cause alone, without place or advice. */
  public String problem() {
    return problem;
  }

  /** Such as "line 7" or "cell C4"; null if it has none. */
  public @Nullable String place() {
    return place;
  }

  /** The cause and any advice in words, as sentences, without the place and the fixes. */
  public String explanation() {
    return problem + (advice.isEmpty() ? "." : ". " + advice + ".");
  }

  /** The row or line of its place; 0 if it has none. */
  public long row() {
    return row;
  }

  public List<Fix> fixes() {
    return List.copyOf(fixes);
  }

  public @Nullable String sheet() {
    return sheet;
  }

  public ReadException inFile(String path) {
    file = file == null ? path : file;
    return this;
  }

  /** The members of an archive have a filter of their own. */
  public ReadException inMember(boolean member) {
    advice =
        member
            ? advice.replace(Option.PATH_GLOB_FILTER.key(), Option.ARCHIVE_PATH_FILTER.key())
            : advice;
    return this;
  }

  /** Says that the file is one of several, so that each fix is also offered as a rule for it. */
  public ReadException ruledBy(@Nullable String fileGlob) {
    glob = glob == null ? fileGlob : glob;
    return this;
  }

  /** The {@code fileOptions} value that applies a fix to this file alone; null if none can. */
  public @Nullable String rule(Fix fix) {
    return glob == null || !fix.isPerFile()
        ? null
        : "{" + Json.MAPPER.valueToTree(glob) + ":" + fix.toJson() + "}";
  }

  private String worded(Fix fix) {
    String rule = rule(fix);
    if (rule != null && fix.harmsOtherFiles()) {
      return new Fix(fix.condition(), Map.of(Option.FILE_OPTIONS, rule)).toString();
    }
    return rule == null ? fix.toString() : fix + ", for this file alone as fileOptions=" + rule;
  }

  public ReadException inSheet(@Nullable String name) {
    sheet = sheet == null ? name : sheet;
    return this;
  }

  public ReadException atLine(long line) {
    return at(Places.line(line), line);
  }

  public ReadException atRow(long row) {
    return at("row " + row, row);
  }

  /** The row counts from 1 and the column from 0, as in {@link Row}. */
  public ReadException atCell(long row, int column) {
    return at(Places.cell(row, column), row);
  }

  private ReadException at(String where, long number) {
    if (place == null) {
      place = where;
      row = number;
    }
    return this;
  }

  /** The message without the file and sheet, for a report that shows them apart. */
  public String detail() {
    return Stream.of(
            Stream.of(problem, advice), fixes.stream().map(this::worded), Stream.of(conclusion))
        .flatMap(sentences -> sentences)
        .filter(sentence -> !sentence.isEmpty())
        .collect(Collectors.joining(". ", place == null ? "" : place + ": ", "."));
  }

  @Override
  public String getMessage() {
    String where = file == null ? "" : " " + file;
    if (sheet != null) {
      where += (file == null ? "" : ",") + " sheet " + quote(sheet);
    }
    return "Cannot read" + where + (place == null ? ": " : ", ") + detail();
  }
}
