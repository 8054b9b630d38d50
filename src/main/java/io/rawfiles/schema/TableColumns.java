package io.rawfiles.schema;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.options.columns.Names;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * The columns of the table that come out of the files.
 *
 * @param chosen whether the user listed them, so that a file's other columns are left out
 * @param stated how many of the first columns have the types of the user's schema
 * @param steady whether {@code mergeSchema} adds only the columns of a file that lacks none
 */
public record TableColumns(List<Column> columns, boolean chosen, int stated, boolean steady)
    implements Serializable {
  public static final TableColumns NONE = new TableColumns(List.of(), false);

  public TableColumns(List<Column> columns, boolean chosen) {
    this(columns, chosen, chosen ? columns.size() : 0, false);
  }

  /** Strings with the names that headers gave. */
  public static TableColumns inferred(List<String> names) {
    return new TableColumns(names.stream().map(Column::string).toList(), false);
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  public List<String> namesInFiles() {
    return columns.stream().map(Column::nameInFiles).toList();
  }

  /** These columns, then a string for each name of a header that none of them answers to. */
  public TableColumns with(List<String> headerNames, boolean normalizeNames) {
    int[] found = new ColumnIndex(this, normalizeNames).find(headerNames);
    List<Column> all = new ArrayList<>(columns);
    Set<String> taken = new HashSet<>(names().stream().map(Names::key).toList());
    for (int i = 0; i < found.length; i++) {
      String header = headerNames.get(i);
      if (found[i] < 0 && normalizeNames && !Names.isGenerated(header)) {
        String plain =
            StringUtils.defaultIfEmpty(Names.snakeCase(header), Names.generated(all.size()));
        String name =
            taken.contains(plain) ? plain + "_" + Names.freeSuffix(plain, 2, taken) : plain;
        all.add(new Column(name, ColumnType.STRING, header));
        taken.add(name);
      } else if (found[i] < 0) {
        all.add(Column.string(header));
      }
    }
    return withColumns(all);
  }

  public TableColumns withColumns(List<Column> others) {
    return new TableColumns(others, chosen, stated, steady);
  }
}
