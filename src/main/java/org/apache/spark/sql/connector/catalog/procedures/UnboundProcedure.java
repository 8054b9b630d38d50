package org.apache.spark.sql.connector.catalog.procedures;

import org.apache.spark.sql.types.StructType;

/** The signature of a type of Spark 4, to compile against. The jar leaves it out. */
public interface UnboundProcedure {
  String name();

  String description();

  BoundProcedure bind(StructType arguments);
}
