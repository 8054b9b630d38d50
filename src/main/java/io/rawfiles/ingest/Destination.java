package io.rawfiles.ingest;

import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.ingest.session.RunSession;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's arguments put the table and its state.
 *
 * @param folder null for a table in a catalog
 * @param shown the table's name or folder, by which a state outside it knows it
 */
record Destination(TargetTable table, @Nullable Folder folder, String shown, StateFolder state) {
  static Destination of(
      RunSession session,
      Configuration hadoop,
      TableFormat format,
      String table,
      @Nullable String state)
      throws IOException {
    TableName name = format == TableFormat.PARQUET ? null : TableName.parse(table);
    if (name != null && state != null) {
      return named(
          session, hadoop, name, new StateFolder(Folder.at(state, hadoop), format, hadoop));
    }
    if (format == TableFormat.ICEBERG) {
      IcebergTable.requireAtomicRename(table, hadoop);
    }
    Folder folder = Folder.at(table, hadoop);
    if (name != null && name.parts().size() > 1 && folder.names().isEmpty()) {
      throw new IOException(
          "A table in a catalog needs a folder for its state (--state FOLDER). For a folder, write"
              + " ./"
              + table);
    }
    Folder kept = state == null ? folder.child(StateFolder.INSIDE_TABLE) : Folder.at(state, hadoop);
    return inFolder(session, hadoop, folder, new StateFolder(kept, format, hadoop));
  }

  private static Destination named(
      RunSession session, Configuration hadoop, TableName name, StateFolder state)
      throws IOException {
    SparkSession caller = session.caller();
    Set<String> settings = RunSession.settingsOf(caller).keySet();
    String inWarehouse = name.inWarehouse(caller, state.format(), settings);
    boolean iceberg = state.format() == TableFormat.ICEBERG;
    if (inWarehouse != null) {
      String warehouse = caller.conf().get("spark.sql.warehouse.dir");
      if (iceberg) {
        IcebergTable.requireAtomicRename(warehouse, hadoop);
      }
      return inFolder(session, hadoop, Folder.at(warehouse, hadoop).child(inWarehouse), state);
    }
    String qualified = name.qualified(caller);
    TargetTable table =
        iceberg
            ? IcebergTable.inCatalog(session, qualified, name.catalog(caller), hadoop)
            : new DeltaTable(session, qualified, null);
    return new Destination(table, null, name.toString(), state);
  }

  private static Destination inFolder(
      RunSession session, Configuration hadoop, Folder folder, StateFolder state) {
    TargetTable table =
        switch (state.format()) {
          case PARQUET -> new ParquetTable(folder, state, hadoop);
          case DELTA -> DeltaTable.inFolder(session, folder);
          case ICEBERG -> IcebergTable.inFolder(session, folder);
        };
    return new Destination(table, folder, folder.toString(), state);
  }

  boolean holdsItsState() {
    return folder != null && folder.path().equals(state.folder().path().getParent());
  }

  /** A new table must not hide what its folder holds, or mix with it. */
  void requireRoom() throws IOException {
    state.requireSameFormat();
    if (folder != null) {
      state.requireSafeFrom(folder.path());
    }
    if (table.exists()) {
      return;
    }
    if (state.progress().finished() > 0) {
      throw new IOException(
          "TABLE is not there, but %s says that files were loaded. Delete that folder to start afresh."
              .formatted(state.folder()));
    }
    // A run that was killed while it made a Delta or Iceberg table leaves files behind.
    boolean begun = state.format() != TableFormat.PARQUET && !state.folder().names().isEmpty();
    if (folder != null
        && !begun
        && !List.of(StateFolder.INSIDE_TABLE).containsAll(folder.names())) {
      throw new IOException(
          "TABLE already holds files that ingest did not write. Name a new or empty folder.");
    }
  }
}
