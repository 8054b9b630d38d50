package org.apache.spark.sql.connector.catalog.procedures;

import java.util.Iterator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Scan;

/** The signature of a type of Spark 4, to compile against. The jar leaves it out. */
public interface BoundProcedure {
  ProcedureParameter[] parameters();

  boolean isDeterministic();

  Iterator<Scan> call(InternalRow arguments);
}
