package org.apache.spark.sql.connector.catalog.procedures;

import org.apache.spark.sql.types.DataType;

/** The signature of a type of Spark 4, to compile against. The jar leaves it out. */
public interface ProcedureParameter {
  @SuppressWarnings("DoNotCallSuggester")
  static Builder in(String name, DataType type) {
    throw new UnsupportedOperationException();
  }

  /** Makes a parameter. */
  abstract class Builder {
    public abstract Builder defaultValue(String sql);

    public abstract ProcedureParameter build();
  }
}
