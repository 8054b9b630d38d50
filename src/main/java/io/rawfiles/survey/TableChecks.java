package io.rawfiles.survey;

import io.rawfiles.checkpoint.StreamColumns;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Also holds a stream's files against its table. */
public final class TableChecks extends FolderChecks {
  private final FolderRequest request;
  private final Shape shape;

  public TableChecks(FolderRequest request, Shape shape) {
    super(request);
    this.request = request;
    this.shape = shape;
  }

  /** The columns that the checkpoint compares between runs; options add the others. */
  @Override
  StreamColumns columns() {
    StreamColumns.Origin origin =
        shape.given() || isListed()
            ? StreamColumns.Origin.USER
            : request.options().streaming().schemaLocation() == null
                ? StreamColumns.Origin.FILES
                : StreamColumns.Origin.SCHEMA_LOCATION;
    if (origin == StreamColumns.Origin.FILES && request.options().values().inferTypes()) {
      throw ReadException.wrongOption(
              "with inferSchema, the stream's types could differ at each start",
              "Set schemaLocation to a folder that keeps them, or give a schema")
          .inFile(request.shownPaths());
    }
    List<Column> columns =
        Stream.concat(
                shape.fromFiles().columns().stream(),
                shape.columns().stream().filter(c -> shape.fromFolders().contains(c.name())))
            .map(c -> new Column(c.name(), c.type().length() > 0 ? ColumnType.STRING : c.type()))
            .toList();
    return new StreamColumns(columns, origin, shape.implied());
  }

  /** Whether the user's list alone decides the columns and their types. */
  private boolean isListed() {
    ReadOptions options = request.options();
    return !options.columns().listed().isEmpty()
        && !options.headers().merge()
        && !options.values().inferTypes()
        && options.streaming().schemaLocation() == null;
  }

  @Override
  public List<ListedFile> admit(Listing listing) {
    // The values of a key=value folder that appears later would have no column.
    for (String key : listing.folderKeys()) {
      if (shape.fromFolders().stream().noneMatch(key::equalsIgnoreCase)) {
        throw ReadException.wrongOption(
                "the folders " + key + "=... are new, and the stream has no column for them",
                "Restart it, with mergeSchema=true if it has a schemaLocation")
            .inFile(request.shownPaths());
      }
    }
    return super.admit(listing);
  }

  @Override
  public Map<ListedFile, String> skipped(List<ListedFile> files) {
    return request.survey().skipped(shape.fromFiles(), files);
  }
}
