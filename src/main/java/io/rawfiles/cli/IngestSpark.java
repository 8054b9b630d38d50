package io.rawfiles.cli;

import io.rawfiles.ingest.TableFormat;
import io.rawfiles.spark.session.SparkEngine;
import io.rawfiles.survey.Engine;
import io.rawfiles.survey.LocalEngine;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The Spark that a table needs. Unless submitted, it starts only when it is first asked for. */
final class IngestSpark implements Supplier<SparkSession> {
  private final TableFormat format;
  private final boolean mayBeNamed;
  private @Nullable SparkSession session;

  IngestSpark(TableFormat format, boolean mayBeNamed) {
    this.format = format;
    this.mayBeNamed = mayBeNamed;
  }

  Engine engine() {
    return System.getProperty("spark.master") == null ? new LocalEngine() : new SparkEngine(get());
  }

  @Override
  public SparkSession get() {
    if (session == null) {
      session = ReadArguments.session(format.sessionSettings(mayBeNamed));
    }
    return session;
  }
}
