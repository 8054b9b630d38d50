package io.rawfiles.ingest;

import io.rawfiles.files.StoreClients;
import io.rawfiles.ingest.session.RunSession;
import io.rawfiles.model.ReadException;
import io.rawfiles.survey.Engine;
import io.rawfiles.text.AnyCase;
import java.util.Map;
import org.apache.commons.lang3.EnumUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of a run.
 *
 * @param schema the columns and types, as DDL
 * @param state the folder for the checkpoint and the ledger
 * @param reload a glob of the files to read again
 * @param read the other options, which are the read's
 */
public record IngestOptions(
    TableFormat format,
    @Nullable String state,
    @Nullable String schema,
    @Nullable String reload,
    Map<String, String> read) {

  public void requireFitForFormat() {
    if (format == TableFormat.PARQUET
        && (state != null || (reload != null && !reload.equals("*")))) {
      throw new IllegalArgumentException(
          (state == null ? "reload (--reload) of only some files" : "state (--state)")
              + " needs the format delta or iceberg");
    }
  }

  /** From the library's one map, whose keys are in any case. A null value is no value. */
  public static IngestOptions of(Map<String, ?> given) {
    Map<String, String> read = AnyCase.map();
    given.forEach(
        (key, value) -> read.compute(key, (any, old) -> value == null ? null : value.toString()));
    String name = read.remove("format");
    TableFormat format =
        name == null ? TableFormat.PARQUET : EnumUtils.getEnumIgnoreCase(TableFormat.class, name);
    if (format == null) {
      throw new IllegalArgumentException(
          "format must be parquet, delta or iceberg, not "
              + ReadException.quote(String.valueOf(name)));
    }
    return new IngestOptions(
        format, read.remove("state"), read.remove("schema"), read.remove("reload"), read);
  }

  /** Gives the table and the state the store settings of the source, and returns those. */
  Configuration applyStoreSettings(Engine engine, RunSession session) {
    Configuration added = new Configuration(false);
    StoreClients.applyOptions(read, added);
    Configuration hadoop = engine.newHadoop();
    for (Map.Entry<String, String> setting : added) {
      hadoop.set(setting.getKey(), setting.getValue());
      if (!setting.getKey().startsWith("spark.")) {
        session.set(setting.getKey(), setting.getValue());
      }
    }
    return hadoop;
  }
}
