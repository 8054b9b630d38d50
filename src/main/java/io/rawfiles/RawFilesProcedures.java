package io.rawfiles;

import io.rawfiles.ingest.History;
import io.rawfiles.spark.LocalRows;
import io.rawfiles.spark.RawFilesCatalog;
import io.rawfiles.spark.session.SparkInternals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.ProcedureCatalog;
import org.apache.spark.sql.connector.catalog.procedures.BoundProcedure;
import org.apache.spark.sql.connector.catalog.procedures.ProcedureParameter;
import org.apache.spark.sql.connector.catalog.procedures.UnboundProcedure;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * The catalog for Spark 4, which also lets SQL and Spark Connect {@code CALL} the library. Spark
 * 3.5 has no procedures, and cannot load this class.
 */
public final class RawFilesProcedures extends RawFilesCatalog implements ProcedureCatalog {
  /** Takes the text arguments and the options. */
  private interface Body {
    LocalRows run(SparkSession spark, List<String> texts, Map<String, String> options)
        throws IOException;
  }

  private static final List<Call> ALL =
      List.of(
          new Call(
              "ingest",
              "Adds the new files to a table",
              List.of("source", "table"),
              RawFilesProcedures::ingest),
          new Call(
              "verify",
              "Lists where a table differs from its ledger",
              List.of("table"),
              RawFilesProcedures::verify),
          new Call(
              "draft",
              "Drafts the spec for a folder",
              List.of("path"),
              (spark, texts, options) ->
                  oneRow("spec STRING", RawFiles.draft(spark, texts.get(0), options))),
          new Call(
              "preview",
              "Makes a page about a folder",
              List.of("path"),
              (spark, texts, options) ->
                  oneRow("html STRING", RawFiles.preview(spark, texts.get(0), options))));

  private static LocalRows ingest(
      SparkSession spark, List<String> texts, Map<String, String> options) throws IOException {
    IngestResult result = RawFiles.ingest(spark, texts.get(0), texts.get(1), options);
    return oneRow(
        "status STRING, files BIGINT, `rows` BIGINT, json STRING",
        result.status(),
        result.files(),
        result.rows(),
        result.toString());
  }

  private static LocalRows verify(
      SparkSession spark, List<String> texts, Map<String, String> options) throws IOException {
    List<Collection<@Nullable Object>> rows = new ArrayList<>();
    for (Row row : RawFiles.verify(spark, texts.get(0), options).collectAsList()) {
      rows.add(IntStream.range(0, row.length()).<@Nullable Object>mapToObj(row::get).toList());
    }
    return new LocalRows("verify", History.differenceSchema(), () -> rows);
  }

  private static LocalRows oneRow(String schema, Object... values) {
    return new LocalRows(
        "result",
        StructType.fromDDL(schema),
        () -> List.of(Arrays.<@Nullable Object>asList(values)));
  }

  @Override
  public UnboundProcedure loadProcedure(Identifier name) {
    return ALL.stream()
        .filter(call -> name.namespace().length == 0 && call.name().equalsIgnoreCase(name.name()))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The procedures are " + ALL.stream().map(Call::name).toList()));
  }

  @Override
  public Identifier[] listProcedures(String[] namespace) {
    return ALL.stream()
        .map(call -> Identifier.of(new String[0], call.name()))
        .toArray(Identifier[]::new);
  }

  private record Call(String name, String description, List<String> texts, Body body)
      implements UnboundProcedure, BoundProcedure {
    @Override
    public BoundProcedure bind(StructType arguments) {
      return this;
    }

    @Override
    public ProcedureParameter[] parameters() {
      DataType map = DataTypes.createMapType(DataTypes.StringType, DataTypes.StringType);
      return Stream.concat(
              texts.stream().map(text -> ProcedureParameter.in(text, DataTypes.StringType)),
              Stream.of(ProcedureParameter.in("options", map).defaultValue("map()")))
          .map(ProcedureParameter.Builder::build)
          .toArray(ProcedureParameter[]::new);
    }

    @Override
    public boolean isDeterministic() {
      return false;
    }

    @Override
    public Iterator<Scan> call(InternalRow arguments) {
      if (IntStream.rangeClosed(0, texts.size()).anyMatch(at -> arguments.isNullAt(at))) {
        throw new IllegalArgumentException("No argument of " + name + " may be null");
      }
      List<String> given = IntStream.range(0, texts.size()).mapToObj(arguments::getString).toList();
      try {
        return List.<Scan>of(
                body.run(
                    SparkSession.active(),
                    given,
                    SparkInternals.textsOfMap(arguments, texts.size())))
            .iterator();
      } catch (IOException | RuntimeException e) {
        throw new IllegalStateException(RawFiles.messageOf(e), e);
      }
    }
  }
}
