package io.rawfiles.schema;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.ColumnOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Names;
import io.rawfiles.text.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * Words the ways in which a file's header clashes with the table, with their fixes.
 *
 * @param missing the table's columns that the file lacks
 * @param extra the file's named columns that the table lacks
 */
public record HeaderFaults(
    Header header,
    TableColumns table,
    ReadOptions options,
    List<String> missing,
    List<String> extra) {
  /** Whether the file names none of the table's columns, so that its header may be a record. */
  public boolean sharesNoName() {
    return !extra.isEmpty() && extra.size() == header.named().size() && !missing.isEmpty();
  }

  /** Null if the header fits, whatever rows follow. */
  public @Nullable ReadException ofNames() {
    Row row = header.firstRow();
    if (!options.columns().listed().isEmpty()) {
      ReadException fault = againstListed();
      return fault == null || row == null ? fault : Places.atRow(fault, row);
    }
    boolean misshapen = table.steady() && !missing.stream().allMatch(Names::isGenerated);
    if (row == null
        || extra.isEmpty()
        || missing.isEmpty()
        || !(table.chosen() || misshapen || sharesNoName())) {
      return null;
    }
    ReadException fault;
    if (table.chosen() || (misshapen && !sharesNoName())) {
      String whose = table.stated() > 0 ? "schema" : "table";
      fault =
          ReadException.fault(
              "the header lacks the %s's %s and has %s, which the %1$s lacks"
                  .formatted(whose, Names.listed(missing), Names.listed(extra)),
              table.stated() > 0 ? "Correct the schema's names" : "");
    } else {
      fault =
          ReadException.fault(
              "the header (%s) shares no name with the table (%s)"
                  .formatted(Names.listed(extra), Names.listed(missing)),
              "If it is another kind of file, leave it out with pathGlobFilter");
    }
    offerRenaming(fault, table.chosen() ? null : admission());
    if (sharesNoName()) {
      Fix none =
          Fix.set(Option.HEADER, false).when("If that row is a record, in the table's order");
      fault.offer(row.number() > 1 ? none.and(Option.SKIP_ROWS, row.number() - 1) : none);
    }
    return Places.atRow(
        fault.offer(
            Fix.set(Option.COLUMN_MATCH, "position")
                .when("If it names the table's columns in their order")),
        row);
  }

  private @Nullable ReadException againstListed() {
    ColumnSpecs listed = options.columns().listed();
    List<String> required =
        missing.stream()
            .filter(
                name ->
                    Optional.ofNullable(listed.named(name))
                        .filter(spec -> !spec.optional())
                        .isPresent())
            .toList();
    if (!required.isEmpty()) {
      return ReadException.fault(
          "the header lacks the required "
              + Names.listed(required)
              + (extra.isEmpty()
                  ? ""
                  : " and has " + Names.listed(extra) + ", which columns does not list"),
          "If the file has another name for it, add that to the column's names. If not, make the"
              + " column optional");
    }
    return extra.isEmpty() || options.columns().others() != ColumnOptions.Others.FAIL
        ? null
        : unlisted("the header has " + Names.listed(extra));
  }

  private static ReadException unlisted(String what) {
    return ReadException.fault(
            what + ", which columns does not list", "List it, or add it to another column's names")
        .offer(
            Fix.set(Option.OTHER_COLUMNS, "add").when("To add all such columns"),
            Fix.set(Option.OTHER_COLUMNS, "ignore").when("To lose their values"));
  }

  /** What adds the file's other columns to the table; null if that takes only a new load. */
  private @Nullable Fix admission() {
    if (!options.headers().merge()) {
      return Fix.set(Option.MERGE_SCHEMA, true)
          .when("To take the columns of all files, not only the first");
    }
    return table.steady() && !missing.isEmpty()
        ? options
            .values()
            .hinting(extra, ColumnType.STRING)
            .when("To add what is new, with a type of your choice")
        : null;
  }

  /** Offers aliases and the admission, the likelier of them first. */
  private ReadException offerRenaming(ReadException fault, @Nullable Fix admission) {
    Map<String, String> byLetters = new HashMap<>();
    missing.forEach(name -> byLetters.putIfAbsent(letters(name), name));
    byLetters.remove("");
    Map<String, String> renamed = new LinkedHashMap<>();
    extra.forEach(name -> renamed.computeIfAbsent(name, any -> byLetters.remove(letters(name))));
    boolean likely = !renamed.isEmpty() || table.steady();
    if (missing.size() == 1
        && extra.size() == 1
        && Names.mayBeTheSame(extra.get(0), missing.get(0))) {
      renamed.put(extra.get(0), missing.get(0));
    }
    Fix alias = renamed.isEmpty() ? null : alias(renamed);
    Stream.of(likely ? alias : admission, likely ? admission : alias)
        .filter(Objects::nonNull)
        .forEach(fault::offer);
    return fault;
  }

  private static String letters(String name) {
    return Names.key(name).replaceAll("[^\\p{L}\\p{M}\\p{N}\\p{Sc}%<>≤≥]", "");
  }

  /** From the table's column for each of the file's names. */
  private Fix alias(Map<String, String> renamed) {
    Map<String, List<String>> aliases = new LinkedHashMap<>();
    options
        .columns()
        .aliases()
        .all()
        .forEach(alias -> aliases.put(alias.name(), alias.lookup().names()));
    List<String> columns = new ArrayList<>();
    renamed.forEach(
        (name, inTable) -> {
          String column = table.namesInFiles().get(table.names().indexOf(inTable));
          columns.add(column);
          aliases.merge(column, List.of(name), ListUtils::union);
        });
    return Fix.set(Option.COLUMN_ALIASES, Json.MAPPER.valueToTree(aliases))
        .when(
            (columns.size() == 1 ? "If it is another name for " : "If they are other names for ")
                + Names.listed(columns));
  }

  /** The fault of a value in a column of the file that the table lacks. */
  public ReadException ofValue(Row row, int cell) {
    int column = row.column(cell);
    String value = "the value " + quote(row.text(cell));
    boolean merges = options.headers().merge();
    ReadException fault;
    if (header.isBeyond(column)) {
      fault =
          ReadException.fault(
              "%s is in field %d, but the header has %d"
                  .formatted(value, header.inFile(column) + 1, header.inFile(header.width())),
              "Put quotes around values that hold the separator, or correct sep or skipRows");
      Row last = header.rows().get(header.rows().size() - 1);
      if (row.number() == last.number() + 1) {
        fault.offer(Fix.set(Option.SKIP_ROWS, last.number()).when("If this line is the header"));
      }
      if (row.fieldCount() == header.width() + 1 && row.number() == last.number() + 1) {
        fault.offer(
            Fix.set(Option.HEADER, false)
                .and(Option.SKIP_ROWS, last.number())
                .when("If every row starts with a name that the header lacks, as R writes them"));
      }
    } else if (!options.columns().listed().isEmpty()) {
      fault = unlisted(value + " is in column " + quote(header.nameOf(column)));
    } else if (options.headers().byPosition()) {
      fault =
          ReadException.fault(
              value + " lies beyond the table's " + table.columns().size() + " columns",
              "Give a wider schema"
                  + (merges ? "" : ", or set mergeSchema=true if other files are narrower"));
    } else if (header.isNamed(column)) {
      fault =
          offerRenaming(
              ReadException.fault(
                  "%s is in column %s, which the table lacks"
                      .formatted(value, quote(header.nameOf(column))),
                  merges ? "To add it, restart the stream or create the table again" : ""),
              admission());
    } else {
      fault =
          ReadException.fault(
              value + " is in a column with no name",
              "Name the column, or leave it out with dataAddress");
      fault.offer(
          options
              .values()
              .hinting(List.of(header.nameOf(column)), ColumnType.STRING)
              .when("To add it to the table"));
    }

    return fault;
  }
}
