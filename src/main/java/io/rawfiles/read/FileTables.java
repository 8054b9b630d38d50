package io.rawfiles.read;

import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.ColumnIndex;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one listed file, in order: its text, its chosen sheets, or those of each member of
 * an archive. Finding the columns, reading and inspecting all walk them here.
 */
public final class FileTables implements AutoCloseable {
  /** Takes the next thing from a file; null at its end. */
  private interface Step<T> {
    @Nullable T take(OpenFile file) throws IOException;
  }

  private final ReadOptions options;
  private final Consumer<Outcome> outcomes;
  private final OpenFile root;

  private @Nullable Deque<InputFile> members;
  private OpenFile file;
  private boolean started;

  /**
   * Opens nothing yet. Each outcome is handed over when it begins, and is complete when the next
   * does.
   */
  public FileTables(InputFile input, ReadOptions options, Consumer<Outcome> outcomes) {
    this(input, options, outcomes, false);
  }

  /** A preview seeks only the first table's columns. */
  FileTables(InputFile input, ReadOptions options, Consumer<Outcome> outcomes, boolean preview) {
    this.options = options;
    this.outcomes = outcomes;
    this.root = new OpenFile(input, options, outcomes, preview);
    this.file = root;
  }

  /** The outcome of the last table. */
  public Outcome outcome() {
    return file.outcome();
  }

  /**
   * Reads up to the next table's first record; null at the end. After an error it goes on with what
   * follows.
   *
   * @param whole whether the rows will be used, so that a file to skip must be found out first
   */
  public @Nullable OpenTable next(ColumnIndex known, TextRange range, boolean whole) {
    return next(whole, open -> open.nextTable(known, range, whole));
  }

  /** The worksheets of the next file or member that has any; null at the end. */
  public @Nullable List<Sheet> nextSheets() {
    return next(false, OpenFile::takeSheets);
  }

  private <T> @Nullable T next(boolean whole, Step<T> step) {
    while (true) {
      try {
        if (members == null) {
          members = new ArrayDeque<>();
          members.addAll(root.members());
          started = !members.isEmpty();
        }
        if (whole && !started) {
          started = true;
          file.rehearse();
        }
        T found = file == root && !members.isEmpty() ? null : step.take(file);
        if (found != null) {
          return found;
        }
      } catch (IOException | RuntimeException failure) {
        file.skipOrThrow(failure);
      }
      InputFile member = members == null ? null : members.poll();
      if (member == null) {
        return null;
      }
      closeMember();
      file = new OpenFile(member, options, outcomes, root.previews());
      started = false;
    }
  }

  /** For a failure among a table's rows: throws it, explained, unless the options skip the file. */
  public void skipOrThrow(Exception failure) {
    file.skipOrThrow(failure);
  }

  private void closeMember() {
    if (file != root) {
      file.close();
    }
  }

  @Override
  public void close() {
    try (root) {
      closeMember();
    }
  }
}
