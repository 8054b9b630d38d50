package org.apache.spark.sql.connector.catalog;

import org.apache.spark.sql.connector.catalog.procedures.UnboundProcedure;

/** The signature of a type of Spark 4, to compile against. The jar leaves it out. */
public interface ProcedureCatalog {
  UnboundProcedure loadProcedure(Identifier name);

  Identifier[] listProcedures(String[] namespace);
}
