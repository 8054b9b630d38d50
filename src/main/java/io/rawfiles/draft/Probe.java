package io.rawfiles.draft;

import io.rawfiles.draft.values.Scanners;
import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.read.FileTables;
import io.rawfiles.read.OpenTable;
import io.rawfiles.read.Outcome;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.survey.FilePart;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads files as a user would who takes the first answer that loses nothing, until each reads. */
final class Probe {
  private static final int MOST_READS = 16;
  private static final int LONGEST_TITLE = 500;

  /** Up to this size, finding a file's header and types costs more than reading its rows. */
  private static final long SMALL_FILE_BYTES = 1 << 20;

  private static final Fix NONE = new Fix("", Map.of());

  /** What one task found in its files, in their order. */
  record Findings(List<Probed> files, Map<List<Object>, Layout> layouts) implements Serializable {
    /**
     * Beyond this, the headers hold data, such as dates, and the files are no series of columns.
     */
    private static final int MOST_LAYOUTS = 500;

    Findings() {
      this(new ArrayList<>(), new LinkedHashMap<>());
    }

    void add(Layout layout) {
      layouts.merge(layout.key(), layout, Layout::merge);
      if (layouts.size() > MOST_LAYOUTS) {
        throw ReadException.wrongOption(
            "the files have more than " + MOST_LAYOUTS + " different headers",
            "Draft one series at a time with pathGlobFilter, or set unpivot if the names are"
                + " periods");
      }
    }
  }

  private record Reading(Probed file, List<Layout> layouts) {}

  /** The one table of an earlier file that needed no answer. */
  private record Usual(Layout layout, ColumnIndex names) {}

  private final FileOpener opener;
  private final ReadOptions options;
  private final @Nullable String encoding;
  private final Map<TypeOptions, Scanners> scanners = new HashMap<>();
  private final Set<Map<Option<?>, String>> tried = new HashSet<>();
  private @Nullable ReadException lastFailure;
  private @Nullable Usual usual;

  private Probe(FileOpener opener, ReadOptions options, @Nullable String encoding) {
    this.opener = opener;
    this.options = options;
    this.encoding = encoding;
  }

  /** The encoding is that of the files which are not UTF-8, if the user has said it. */
  static Findings of(
      List<ListedFile> files, FileOpener opener, ReadOptions options, @Nullable String encoding) {
    Probe probe = new Probe(opener, options, encoding);
    Findings findings = new Findings();
    boolean checked = false;
    for (ListedFile file : files) {
      Reading reading = probe.readAsUsual(file);
      if (reading == null) {
        reading = probe.read(file, checked);
        probe.usual = probe.usualOf(reading);
      }
      checked = "check".equals(reading.file().totals());
      findings.files().add(reading.file());
      reading.layouts().forEach(findings::add);
    }
    return findings;
  }

  private @Nullable Usual usualOf(Reading reading) {
    if (!isPlain(reading)) {
      return null;
    }
    Layout layout = reading.layouts().get(0);
    return new Usual(layout, new ColumnIndex(TableColumns.inferred(layout.names), false));
  }

  private static boolean isPlain(Reading reading) {
    return reading.layouts().size() == 1
        && reading.file().settings().isEmpty()
        && reading.file().unreadSheets().isEmpty();
  }

  /** A shortcut for a small file that is just like the one before it; null for any other. */
  private @Nullable Reading readAsUsual(ListedFile file) {
    Usual before = usual;
    if (before == null || file.size() > SMALL_FILE_BYTES) {
      return null;
    }
    try {
      Reading reading = readUnder(file, NONE, List.of(), before);
      return isPlain(reading) && reading.layouts().get(0).key().equals(before.layout().key())
          ? reading
          : null;
    } catch (ReadException answeredLater) {
      return null;
    }
  }

  /** After a file with a grand total, trying {@code check} first spares the next one a read. */
  private Reading read(ListedFile file, boolean checkFirst) {
    tried.clear();
    if (checkFirst) {
      try {
        return withOtherSheets(file, Fix.set(Option.TOTAL_ROWS, "check"), List.of());
      } catch (ReadException answeredBelow) {
        tried.clear();
      }
    }
    Reading reading = follow(file, NONE, List.of());
    if (reading != null) {
      return reading;
    }
    String failure = Objects.requireNonNull(lastFailure).detail();
    return new Reading(
        new Probed(file.relativePath(), Map.of(), List.of(), List.of(), List.of(), failure),
        List.of());
  }

  /** Null if no safe answers make the file read. */
  private @Nullable Reading follow(ListedFile file, Fix answers, List<String> guesses) {
    if (tried.size() == MOST_READS || !tried.add(answers.settings())) {
      return null;
    }
    try {
      return withOtherSheets(file, answers, guesses);
    } catch (ReadException question) {
      if (question.kind() == ReadException.Kind.STORAGE) {
        throw question;
      }
      lastFailure = question;
      for (Fix fix : safeAnswers(question, answers)) {
        boolean certain =
            question.fixes().size() == 1
                || !Collections.disjoint(
                    fix.settings().keySet(), Set.of(Option.TOTAL_ROWS, Option.ENCODING));
        String guess =
            question.problem() + (fix.condition().isEmpty() ? "" : ". Taken: " + fix.condition());
        Reading reading =
            follow(
                file,
                answers.and(fix),
                certain ? guesses : ListUtils.union(guesses, List.of(guess)));
        if (reading != null) {
          return reading;
        }
      }
      return null;
    }
  }

  private List<Fix> safeAnswers(ReadException question, Fix given) {
    List<Fix> fixes = question.fixes();
    if (fixes.stream().anyMatch(Fix::harmsOtherFiles)) {
      // A guess at the charset would change letters with no error.
      return encoding == null ? List.of() : List.of(Fix.set(Option.ENCODING, encoding));
    } else if (fixes.stream().anyMatch(fix -> "*".equals(fix.settings().get(Option.TABLE_INDEX)))) {
      // To read only one of several tables is to lose the others, so the user must choose that.
      return fixes.stream()
          .filter(fix -> fix.isPerFile() && "*".equals(fix.settings().get(Option.TABLE_INDEX)))
          .toList();
    }
    List<Fix> safe =
        new ArrayList<>(
            fixes.stream().filter(fix -> fix.isPerFile() && !fix.mayLoseValues()).toList());
    if (!safe.isEmpty()
        && "drop".equals(safe.get(0).settings().get(Option.TOTAL_ROWS))
        && !given.settings().containsKey(Option.TOTAL_ROWS)
        && !options.given().isSet(Option.TOTAL_ROWS)) {
      safe.add(0, safe.get(0).and(Option.TOTAL_ROWS, "check"));
    }
    return safe;
  }

  /** Sheets with the same header as the first are more of the same table. */
  private Reading withOtherSheets(ListedFile file, Fix answers, List<String> guesses) {
    Reading first = readUnder(file, answers, guesses, null);
    Fix all = answers.and(Option.SHEET_NAME, "*");
    if (first.file().unreadSheets().isEmpty() || !haveOneHeader(file, all)) {
      return first;
    }
    return Objects.requireNonNullElse(follow(file, all, guesses), first);
  }

  private boolean haveOneHeader(ListedFile file, Fix answers) {
    List<Set<String>> headers = new ArrayList<>();
    try (FileTables tables = open(file, answers, outcome -> {})) {
      OpenTable table;
      while (Set.copyOf(headers).size() < 2
          && (table = tables.next(ColumnIndex.EMPTY, TextRange.WHOLE, false)) != null) {
        headers.add(
            table.header().named().stream()
                .map(NameLikeness::spelling)
                .collect(Collectors.toSet()));
      }
    } catch (ReadException inAnotherSheet) {
      return false;
    }
    return headers.size() > 1 && Set.copyOf(headers).size() == 1;
  }

  private FileTables open(ListedFile file, Fix answers, Consumer<Outcome> outcomes) {
    ReadOptions own =
        answers.settings().isEmpty() ? options : options.forFile(file.id()).with(answers);
    return new FileTables(FilePart.input(file, opener), own, outcomes);
  }

  private Reading readUnder(
      ListedFile file, Fix answers, List<String> guesses, @Nullable Usual like) {
    ColumnIndex known = like == null ? ColumnIndex.EMPTY : like.names();
    List<Layout> layouts = new ArrayList<>();
    List<Probed.Table> found = new ArrayList<>();
    List<Outcome> outcomes = new ArrayList<>();
    try (FileTables tables = open(file, answers, outcomes::add)) {
      for (OpenTable table; (table = tables.next(known, TextRange.WHOLE, true)) != null; ) {
        Outcome outcome = tables.outcome();
        Scanners own = scanners.computeIfAbsent(table.options().formats(), Scanners::new);
        try {
          layouts.add(
              new TableProfiler(
                      table, own, outcome.separator(), like == null ? null : like.layout())
                  .read(FilePart.input(file, opener), outcome.file().name()));
        } catch (IOException | RuntimeException failure) {
          tables.skipOrThrow(failure);
        }
        String title = StringUtils.left(String.join("\n", outcome.titles()), LONGEST_TITLE);
        found.add(
            new Probed.Table(
                outcome.file().name(), outcome.sheet(), title, ";".equals(outcome.separator())));
      }
    }
    List<String> unread =
        outcomes.stream().flatMap(outcome -> outcome.unreadSheets().stream()).toList();
    return new Reading(
        new Probed(file.relativePath(), answers.settings(), guesses, found, unread, null), layouts);
  }
}
