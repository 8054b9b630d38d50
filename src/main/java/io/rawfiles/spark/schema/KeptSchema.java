package io.rawfiles.spark.schema;

import io.rawfiles.checkpoint.StreamColumns;
import io.rawfiles.files.Listing;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.survey.Shape;
import java.util.List;
import java.util.stream.Stream;

/** Keeps a stream's columns steady, between runs and within one. */
public final class KeptSchema {
  private KeptSchema() {}

  /** The columns that the checkpoint compares between runs; options add the others. */
  public static StreamColumns ofStream(ReadRequest request, TableShape table) {
    Shape shape = table.shape();
    StreamColumns.Origin origin =
        shape.given()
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

  /** The values of a {@code key=value} folder that appears later would have no column. */
  public static void checkFolders(ReadRequest request, TableShape table, Listing listing) {
    for (String key : listing.folderKeys()) {
      if (table.shape().fromFolders().stream().noneMatch(key::equalsIgnoreCase)) {
        throw ReadException.wrongOption(
                "the folders " + key + "=... are new, and the stream has no column for them",
                "Restart it, with mergeSchema=true if it has a schemaLocation")
            .inFile(request.shownPaths());
      }
    }
  }
}
