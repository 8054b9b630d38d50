package io.rawfiles.draft;

import io.rawfiles.draft.values.ValueProfile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The tables that have the same header: what their columns hold, and some of their rows. */
final class Layout implements Serializable {
  private static final long serialVersionUID = 1L;
  static final int SAMPLE_ROWS = 60;

  final List<String> names;

  /** The columns of an earlier spec that these tables get from somewhere else than a header. */
  final Set<String> derived;

  final List<ValueProfile> profiles;

  /** The first rows of the first tables, and those of the last table. */
  final List<List<String>> earliest = new ArrayList<>();

  List<List<String>> latest;
  final String firstFile;
  int tables = 1;

  Layout(
      List<String> names,
      Set<String> derived,
      List<ValueProfile> profiles,
      List<List<String>> sample,
      String file) {
    this.names = names;
    this.derived = derived;
    this.profiles = profiles;
    this.earliest.addAll(sample);
    this.latest = sample;
    this.firstFile = file;
  }

  List<Object> key() {
    return List.of(names, derived);
  }

  Layout merge(Layout later) {
    for (int column = 0; column < profiles.size(); column++) {
      profiles.get(column).merge(later.profiles.get(column));
    }
    later.earliest.stream()
        .limit(Math.max(0, SAMPLE_ROWS - earliest.size()))
        .forEach(earliest::add);
    latest = later.latest.isEmpty() ? latest : later.latest;
    tables += later.tables;
    return this;
  }
}
