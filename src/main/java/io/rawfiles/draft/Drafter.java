package io.rawfiles.draft;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ColumnOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Reads every file of a folder, and decides what its spec must say. */
final class Drafter {
  private static final int SHARES_PER_CORE = 4;

  private final FolderRequest request;
  private final SpecTree spec;
  private final @Nullable String encoding;
  private final boolean isNew;
  private final Map<String, String> failures = new HashMap<>();

  /** The request has the options that the spec has so far. */
  Drafter(FolderRequest request, SpecTree spec, @Nullable String encoding, boolean isNew) {
    this.request = request;
    this.spec = spec;
    this.encoding = encoding;
    this.isNew = isNew;
  }

  /** Runs of files in their order, so that a task can add up what it finds. */
  static List<List<ListedFile>> shares(FolderRequest request) {
    List<ListedFile> files = request.files();
    int size = files.size() / (SHARES_PER_CORE * request.engine().cores());
    return ListUtils.partition(files, Math.max(1, size)).stream().map(List::copyOf).toList();
  }

  /** Adds to the spec. Returns, by path, why no safe answer makes a file read. */
  Map<String, String> draft() {
    Map<String, String> options = AnyCase.mapOf(request.given());
    Probe.Findings findings = probe(options);
    long proven =
        findings.files().stream()
            .filter(file -> file.totals() != null && !"keep".equals(file.totals()))
            .count();
    long unproven = findings.files().stream().filter(file -> "keep".equals(file.totals())).count();
    if (unproven > 0 && proven >= unproven && !spec.root().has(spec.keyOf(Option.TOTAL_ROWS))) {
      // Where most files prove their totals, a row like those is one even if it does not add up.
      spec.root().put(Option.TOTAL_ROWS.key(), "drop");
      options.put(Option.TOTAL_ROWS.key(), "drop");
      findings = probe(options);
    }
    describe(findings);
    return failures;
  }

  private Probe.Findings probe(Map<String, String> options) {
    FolderRequest own = request.withOptions(options);
    String charset = encoding;
    Probe.Findings all = new Probe.Findings();
    for (Probe.Findings share :
        own.engine()
            .map(
                own,
                shares(own),
                (files, opener, given) -> Probe.of(files, opener, given, charset))) {
      all.files().addAll(share.files());
      share.layouts().values().forEach(all::add);
    }
    return all;
  }

  private void describe(Probe.Findings findings) {
    List<Probed> files = new ArrayList<>();
    for (Probed file : findings.files()) {
      if (file.failure() != null) {
        failures.put(file.path(), file.failure());
      } else if (!file.tables().isEmpty()) {
        files.add(file);
      }
    }
    if (files.isEmpty() && failures.isEmpty()) {
      throw ReadException.wrongOption(
              "there is no file with a table",
              "Check the path, and set recursiveFileLookup=true to read its subfolders")
          .inFile(request.shownPaths());
    } else if (files.isEmpty()) {
      return;
    }
    Set<String> paths = findings.files().stream().map(Probed::path).collect(Collectors.toSet());
    new RuleEntries(spec, files, paths).write(isNew);
    addColumns(files, ofOneSeries(List.copyOf(findings.layouts().values())));
    List<String> unread =
        files.stream().flatMap(file -> file.unreadSheets().stream()).distinct().toList();
    if (!unread.isEmpty() && isNew) {
      spec.remark(
          "These sheets have other columns or no table, and are not read: "
              + Names.listed(unread)
              + ".");
    }
    JsonNode rules = isNew ? spec.root().remove(Option.FILE_OPTIONS.key()) : null;
    if (rules != null) {
      // The columns come first, as they are what a reader of the spec looks for.
      spec.root().set(Option.FILE_OPTIONS.key(), rules);
    }
  }

  /** A header that shares no name with the usual one is another kind of file, and adds nothing. */
  private static List<Layout> ofOneSeries(List<Layout> layouts) {
    Function<Layout, Set<String>> spellings =
        layout -> layout.names.stream().map(NameLikeness::spelling).collect(Collectors.toSet());
    Set<String> usual =
        spellings.apply(Collections.max(layouts, Comparator.comparingInt(layout -> layout.tables)));
    return layouts.stream()
        .filter(layout -> usual.isEmpty() || !Collections.disjoint(spellings.apply(layout), usual))
        .toList();
  }

  private void addColumns(List<Probed> files, List<Layout> layouts) {
    ColumnOptions earlier = request.options().columns();
    List<Probed.Table> tables = files.stream().flatMap(file -> file.tables().stream()).toList();
    ColumnEntries entries =
        new ColumnEntries(
            spec,
            layouts,
            Renames.find(layouts, earlier.listed()),
            tables.stream().anyMatch(Probed.Table::semicolons));
    boolean first = earlier.listed().isEmpty();
    PeriodFinder.Period period = first ? PeriodFinder.find(tables) : null;
    if (period != null && period.keys() != null) {
      entries.addDerived(period.name(), period.keys());
    } else if (period != null) {
      spec.remark(period.remark());
    }
    if (first
        && files.stream()
            .anyMatch(
                file -> file.tables().stream().map(Probed.Table::sheet).distinct().count() > 1)) {
      entries.addDerived("sheet", from(Origin.SHEET_NAME));
    }
    entries.addAll(earlier.others() != ColumnOptions.Others.IGNORE);
    if (first && files.stream().anyMatch(file -> "keep".equals(file.totals()))) {
      spec.remark(
          "Some rows may be totals, but nothing proves it, so they are kept. Check the rows whose"
              + " role is total.",
          Option.COLUMNS.key(),
          entries.addDerived("role", from(Origin.ROLE)));
    }
  }

  private static ObjectNode from(Origin origin) {
    return Json.MAPPER.createObjectNode().put("from", origin.toString());
  }
}
