package io.rawfiles.spark.scan;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.spark.schema.SourceFields;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.session.SparkInternals;
import io.rawfiles.spark.vector.Projection;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.SourceField;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.sources.And;
import org.apache.spark.sql.sources.EqualNullSafe;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.GreaterThan;
import org.apache.spark.sql.sources.GreaterThanOrEqual;
import org.apache.spark.sql.sources.In;
import org.apache.spark.sql.sources.IsNotNull;
import org.apache.spark.sql.sources.IsNull;
import org.apache.spark.sql.sources.LessThan;
import org.apache.spark.sql.sources.LessThanOrEqual;
import org.apache.spark.sql.sources.Not;
import org.apache.spark.sql.sources.Or;
import org.apache.spark.sql.sources.StringContains;
import org.apache.spark.sql.sources.StringEndsWith;
import org.apache.spark.sql.sources.StringStartsWith;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Rules out files by the filters on folder columns, file fields and columns from a file's name.
 * Spark still applies every filter to the rows, so whatever is not understood here just keeps the
 * file.
 */
final class FileFilter {
  /** Any other file may be an archive, whose rows have the names and paths of its members. */
  private static final Pattern TABLE_NAME =
      Pattern.compile("(?i)\\.(csv|tsv|tab|psv|txt|xls[xmb]?|ods|html?|xml)(\\.(gz|bz2|zst))?$");

  private final FileValues values;
  private final Map<String, ColumnVector> vectorsByName = new HashMap<>();
  private final Set<String> fromNames = new HashSet<>();
  private boolean mayBeArchive;

  FileFilter(ReadRequest request, TableShape table) {
    this.values = new FileValues(table.shape(), request.options());
    for (Column column : table.shape().columns()) {
      if (table.shape().fromFolders().contains(column.name())) {
        vectorsByName.put(column.name(), Projection.constant(column, values));
      }
    }
    String sourceColumn = request.options().sourceColumn();
    for (SourceField source :
        Stream.of(SourceField.values()).filter(SourceField::isListed).toList()) {
      ColumnVector vector = Projection.constant(source, values);
      String field = source.column().name();
      vectorsByName.put(SourceFields.NAME + "." + field, vector);
      if (sourceColumn != null) {
        vectorsByName.put(sourceColumn + "." + field, vector);
      }
    }
    // A file's column may be called _metadata.file_name too.
    vectorsByName.keySet().removeAll(new HashSet<>(table.fromFiles().names()));
    for (Column column : table.fromFiles().columns()) {
      ColumnSpec spec = request.options().columns().listed().named(column.name());
      if (spec != null && spec.origin().isListed()) {
        vectorsByName.put(column.name(), Projection.named(column, values));
        fromNames.add(column.name());
      }
    }
  }

  /** Whether a filter on this column of the table can rule out a file. */
  boolean decides(String column) {
    return vectorsByName.containsKey(column);
  }

  /** Whether the filter can rule out a file. */
  boolean uses(Filter filter) {
    return Arrays.stream(filter.references()).anyMatch(name -> vector(name) != null);
  }

  List<ListedFile> keep(List<ListedFile> files, List<Filter> filters) {
    if (filters.isEmpty()) {
      return files;
    }
    return files.stream()
        .filter(
            file -> {
              values.moveTo(file, null);
              mayBeArchive = !TABLE_NAME.matcher(file.name()).find();
              return filters.stream().allMatch(filter -> mayBe(true, filter));
            })
        .toList();
  }

  /** Whether a row of the current file may give the filter this result. Null is neither. */
  private boolean mayBe(boolean result, Filter filter) {
    if (filter instanceof Not not) {
      return mayBe(!result, not.child());
    } else if (filter instanceof And and) {
      return combine(result, result, and.left(), and.right());
    } else if (filter instanceof Or or) {
      return combine(result, !result, or.left(), or.right());
    }
    ColumnVector vector = filter.references().length == 1 ? vector(filter.references()[0]) : null;
    if (vector == null
        || (mayBeArchive && filter.references()[0].matches("(?s).*\\.`?file_(name|path)`?"))) {
      return true;
    }
    if (fromNames.contains(filter.references()[0].replace("`", ""))
        && (mayBeArchive || vector.isNullAt(0))) {
      return true;
    }
    if (vector.isNullAt(0)) {
      // Spark adds IsNotNull beside each comparison, so that alone need be told here.
      return !(filter instanceof IsNotNull) || !result;
    }
    Object value =
        new ColumnarBatch(new ColumnVector[] {vector}, 1).getRow(0).get(0, vector.dataType());
    Boolean actual = evaluate(filter, value);
    return actual == null || actual == result;
  }

  private boolean combine(boolean result, boolean needsBoth, Filter left, Filter right) {
    return needsBoth
        ? mayBe(result, left) && mayBe(result, right)
        : mayBe(result, left) || mayBe(result, right);
  }

  /** Null if that cannot be told here. */
  private static @Nullable Boolean evaluate(Filter filter, Object value) {
    if (filter instanceof IsNull || filter instanceof IsNotNull) {
      return filter instanceof IsNotNull;
    } else if (filter instanceof EqualTo equal) {
      return compare(value, equal.value(), order -> order == 0);
    } else if (filter instanceof EqualNullSafe equal) {
      return compare(value, equal.value(), order -> order == 0);
    } else if (filter instanceof GreaterThan greater) {
      return compare(value, greater.value(), order -> order > 0);
    } else if (filter instanceof GreaterThanOrEqual greater) {
      return compare(value, greater.value(), order -> order >= 0);
    } else if (filter instanceof LessThan less) {
      return compare(value, less.value(), order -> order < 0);
    } else if (filter instanceof LessThanOrEqual less) {
      return compare(value, less.value(), order -> order <= 0);
    } else if (filter instanceof In in) {
      return isIn(value, in.values());
    } else if (filter instanceof StringStartsWith starts) {
      return value.toString().startsWith(starts.value());
    } else if (filter instanceof StringEndsWith ends) {
      return value.toString().endsWith(ends.value());
    } else if (filter instanceof StringContains contains) {
      return value.toString().contains(contains.value());
    }
    return null;
  }

  private static @Nullable Boolean isIn(Object value, Object[] literals) {
    Boolean found = false;
    for (Object literal : literals) {
      Boolean equal = compare(value, literal, order -> order == 0);
      if (equal == null) {
        found = null;
      } else if (equal) {
        return true;
      }
    }
    return found;
  }

  @SuppressWarnings("unchecked") // Both are of one class.
  private static @Nullable Boolean compare(
      Object value, @Nullable Object literal, IntPredicate holds) {
    Object other = SparkInternals.toInternal(literal);
    if (other == null || other.getClass() != value.getClass()) {
      return null;
    }
    if (value instanceof UTF8String text) {
      return holds.test(Arrays.compareUnsigned(text.getBytes(), ((UTF8String) other).getBytes()));
    }
    if (value instanceof Double || value instanceof Float) {
      // Adding zero makes -0.0 equal to 0.0, as in SQL.
      double left = ((Number) value).doubleValue() + 0.0;
      return holds.test(Double.compare(left, ((Number) other).doubleValue() + 0.0));
    }
    return holds.test(((Comparable<Object>) value).compareTo(other));
  }

  private @Nullable ColumnVector vector(String reference) {
    return vectorsByName.get(reference.replace("`", ""));
  }
}
