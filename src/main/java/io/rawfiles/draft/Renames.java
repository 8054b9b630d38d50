package io.rawfiles.draft;

import io.rawfiles.draft.NameLikeness.Relation;
import io.rawfiles.draft.values.ValueProfile.Family;
import io.rawfiles.model.Origin;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that are one column. A false merge is a wrong table and a missed one is only
 * untidy, so in doubt both columns stay.
 */
final class Renames {
  /** Every pair of the columns that some file lacks is compared, so there must not be too many. */
  private static final int MOST_COMPARED = 300;

  /** Why two names are one column, from the strongest reason to the weakest. */
  private enum Evidence {
    TYPO("they differ by a typo"),
    WORDS("they have the same words and like values"),
    KEYS("rows with the same key have nearly the same number in both"),
    TEXTS("they stand in the same place or share a word, and hold the same texts"),
    PLACE("one name contains the other, in the same place and with like values");

    private final String wording;

    Evidence(String wording) {
      this.wording = wording;
    }
  }

  /** The two layouts that lie nearest in time, of which each has one of two columns. */
  private record Seam(int before, int column, int after, int other) {}

  private final List<Layout> layouts;
  private final List<Lineage> all = new ArrayList<>();
  private final Map<String, Lineage> byName = new HashMap<>();

  private Renames(List<Layout> layouts) {
    this.layouts = layouts;
  }

  /** The table's columns, in the order of the latest files. */
  static List<Lineage> find(List<Layout> layouts, ColumnSpecs earlier) {
    Renames renames = new Renames(layouts);
    for (int layout = layouts.size() - 1; layout >= 0; layout--) {
      renames.add(layout);
    }
    for (ColumnSpec spec : earlier.all()) {
      if (spec.origin() == Origin.COLUMN) {
        Lineage column = renames.named(spec.name(), renames.all.size());
        column.earlier = spec;
        Stream.concat(Stream.of(spec.name()), spec.lookup().names().stream())
            .forEach(name -> column.names.putIfAbsent(name, 0));
      }
    }
    renames.mergeSpellings();
    while (renames.mergeStrongest()) {
      // A merge can show that the neighbours stand in the same place.
    }
    renames.remarkOnDoubts();
    return renames.all;
  }

  private void add(int number) {
    Layout layout = layouts.get(number);
    Lineage previous = null;
    for (int place = 0; place < layout.names.size(); place++) {
      String name = layout.names.get(place);
      boolean isNew = !byName.containsKey(Names.key(name));
      Lineage column = named(name, isNew && previous != null ? all.lastIndexOf(previous) + 1 : 0);
      column.places.put(number, place);
      column.names.merge(name, layout.tables, Integer::sum);
      column.profile.merge(layout.profiles.get(place));
      previous = column;
    }
  }

  private Lineage named(String name, int placeIfNew) {
    return byName.computeIfAbsent(
        Names.key(name),
        any -> {
          all.add(placeIfNew, new Lineage());
          return all.get(placeIfNew);
        });
  }

  private static boolean mayMerge(Lineage one, Lineage other) {
    return !one.sharesATableWith(other) && (one.earlier == null || other.earlier == null);
  }

  private void mergeSpellings() {
    Map<String, Set<Lineage>> alike = new LinkedHashMap<>();
    for (Lineage column : all) {
      for (String name : column.names.keySet()) {
        alike
            .computeIfAbsent(NameLikeness.spelling(name), any -> new LinkedHashSet<>())
            .add(column);
      }
    }
    for (Set<Lineage> columns : alike.values()) {
      List<Lineage> own = columns.stream().filter(all::contains).toList();
      // If a file has both "Dose (1)" and "Dose (2)", such marks are no footnotes.
      if (own.stream().allMatch(a -> own.stream().allMatch(b -> a.equals(b) || mayMerge(a, b)))) {
        own.stream()
            .skip(1)
            .forEach(
                other ->
                    merge(own.get(0), other, "they differ only in spelling or a footnote mark"));
      }
    }
  }

  private void merge(Lineage one, Lineage other, String evidence) {
    one.absorb(other, evidence);
    all.remove(other);
    other.names.keySet().forEach(name -> byName.put(Names.key(name), one));
  }

  private List<Lineage> partial() {
    List<Lineage> some =
        all.stream().filter(column -> column.places.size() < layouts.size()).toList();
    return some.size() > MOST_COMPARED ? List.of() : some;
  }

  private boolean mergeStrongest() {
    record Pair(Lineage one, Lineage other, Evidence evidence) {}
    List<Pair> pairs = new ArrayList<>();
    List<Lineage> columns = partial();
    for (int i = 0; i < columns.size(); i++) {
      for (Lineage other : columns.subList(i + 1, columns.size())) {
        Lineage one = columns.get(i);
        Evidence evidence = mayMerge(one, other) ? evidence(one, other) : null;
        if (evidence != null) {
          pairs.add(new Pair(one, other, evidence));
          pairs.add(new Pair(other, one, evidence));
        }
      }
    }
    // Two columns of one file that both seem to continue a third leave it in doubt.
    BiPredicate<Lineage, Pair> hasRival =
        (column, pair) -> {
          Lineage partner = column.equals(pair.one()) ? pair.other() : pair.one();
          return pairs.stream()
              .filter(rival -> rival.one().equals(column) && !rival.other().equals(partner))
              .anyMatch(
                  rival ->
                      rival.evidence().compareTo(pair.evidence()) <= 0
                          && rival.other().sharesATableWith(partner));
        };
    Optional<Pair> best =
        pairs.stream()
            .filter(pair -> !hasRival.test(pair.one(), pair) && !hasRival.test(pair.other(), pair))
            .min(Comparator.comparing(Pair::evidence));
    best.ifPresent(pair -> merge(pair.one(), pair.other(), pair.evidence().wording));
    return best.isPresent();
  }

  private @Nullable Evidence evidence(Lineage one, Lineage other) {
    Family family = one.profile.family();
    boolean unknown = family == Family.NONE || other.profile.family() == Family.NONE;
    if (family != other.profile.family() && !unknown) {
      return null;
    }
    Seam seam = seam(one, other);
    boolean place = seam != null && isSamePlace(seam);
    if (one.anyNames(other, NameLikeness::differByATypo) && (place || seam == null)) {
      return Evidence.TYPO;
    }
    Relation relation = relation(one, other);
    if (seam == null || unknown || relation == Relation.CONTRASTING) {
      return null;
    }
    ValueLikeness values =
        new ValueLikeness(
            layouts.get(seam.before()).latest,
            seam.column(),
            layouts.get(seam.after()).earliest,
            seam.other());
    Boolean byKey = family == Family.NUMBERS ? values.agreeByKey() : null;
    boolean alike = family == Family.DATES || values.areOfOneSize(family == Family.NUMBERS);
    if (relation == Relation.SAME_WORDS && alike && (place || !Boolean.FALSE.equals(byKey))) {
      return Evidence.WORDS;
    } else if (!place && relation == Relation.UNRELATED) {
      return null;
    } else if (Boolean.TRUE.equals(byKey)) {
      return Evidence.KEYS;
    } else if (family == Family.TEXTS && values.shareTexts()) {
      return Evidence.TEXTS;
    }
    return relation == Relation.LONGER && place && alike && byKey == null ? Evidence.PLACE : null;
  }

  private static Relation relation(Lineage one, Lineage other) {
    return Stream.of(Relation.SAME_WORDS, Relation.CONTRASTING, Relation.LONGER)
        .filter(relation -> one.anyNames(other, (a, b) -> NameLikeness.relation(a, b) == relation))
        .findFirst()
        .orElse(Relation.UNRELATED);
  }

  /** Null if either is in no file. */
  private static @Nullable Seam seam(Lineage one, Lineage other) {
    return Stream.concat(seams(one, other), seams(other, one))
        .min(Comparator.comparingInt(seam -> seam.after() - seam.before()))
        .orElse(null);
  }

  private static Stream<Seam> seams(Lineage first, Lineage then) {
    return first.places.entrySet().stream()
        .flatMap(
            place ->
                Stream.ofNullable(then.places.higherEntry(place.getKey()))
                    .map(
                        next ->
                            new Seam(
                                place.getKey(), place.getValue(), next.getKey(), next.getValue())));
  }

  /** Whether they have the same neighbour, or the table's edge, on one side. */
  private boolean isSamePlace(Seam seam) {
    return IntStream.of(-1, 1)
        .anyMatch(
            side ->
                Objects.equals(
                    at(seam.before(), seam.column() + side),
                    at(seam.after(), seam.other() + side)));
  }

  private @Nullable Lineage at(int layout, int place) {
    List<String> names = layouts.get(layout).names;
    return place < 0 || place >= names.size() ? null : byName.get(Names.key(names.get(place)));
  }

  private void remarkOnDoubts() {
    List<Lineage> columns = partial();
    for (Lineage column : columns) {
      List<String> maybe =
          columns.stream()
              .filter(
                  other ->
                      !other.equals(column)
                          && mayMerge(column, other)
                          && mayContinue(column, other))
              .map(Lineage::name)
              .toList();
      if (!maybe.isEmpty()) {
        column.remarks.add(
            "It may continue %s, but nothing proves that. If it does, join their names in one column."
                .formatted(Names.listed(maybe)));
      }
    }
  }

  private boolean mayContinue(Lineage column, Lineage other) {
    Seam seam = seam(column, other);
    return column.earlier == null
        && (seam == null
            || (other.places.firstKey() < column.places.firstKey()
                && column.profile.family() == other.profile.family()
                && seam.after() == seam.before() + 1
                && relation(column, other) != Relation.CONTRASTING
                && isSamePlace(seam)));
  }
}
