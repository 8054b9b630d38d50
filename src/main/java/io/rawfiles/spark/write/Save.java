package io.rawfiles.spark.write;

import io.rawfiles.files.StoreClients;
import io.rawfiles.spark.session.SparkInternals;
import io.rawfiles.write.TaskOutput;
import io.rawfiles.write.WriteOptions;
import io.rawfiles.write.WritePlan;
import io.rawfiles.write.WriteTarget;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.types.StructType;

/**
 * {@code DataFrameWriter.save}. It comes through the V1 interface, the only one that is given all
 * four save modes for a path.
 */
public final class Save {
  private Save() {}

  public static BaseRelation run(
      SQLContext context, SaveMode mode, Map<String, String> given, Dataset<Row> data) {
    WriteOptions options =
        WriteOptions.parse(
            given,
            context.getConf("spark.sql.session.timeZone"),
            context.getConf("spark.sql.sources.partitionOverwriteMode"));
    RowLayout layout = new RowLayout(data.schema(), options, given);
    Configuration hadoop = SparkInternals.newHadoopConfiguration(context.sparkSession());
    StoreClients.applyOptions(given, hadoop);
    try (WriteTarget target = new WriteTarget(options, mode == SaveMode.Overwrite, hadoop)) {
      if (target.exists() && mode == SaveMode.ErrorIfExists) {
        throw options.refuse(
            "it already exists",
            "Choose another path, or set the mode: overwrite replaces it, append adds to it");
      }
      if (!target.exists() || mode != SaveMode.Ignore) {
        WritePlan plan = target.start(layout.columns(), layout.partitionColumns());
        List<String> staged =
            layout
                .arrange(data)
                .mapPartitions(new TaskWriter(plan, hadoop), Encoders.STRING())
                .collectAsList();
        target.commit(staged.isEmpty() ? stageNoRows(plan, hadoop) : staged);
      }
    }
    return new Saved(context, data.schema());
  }

  private static List<String> stageNoRows(WritePlan plan, Configuration hadoop) {
    try (TaskOutput output = new TaskOutput(plan, hadoop, 0)) {
      return output.finish();
    }
  }

  /** Spark asks the result only for its schema. */
  private static final class Saved extends BaseRelation {
    private final SQLContext context;
    private final StructType schema;

    Saved(SQLContext context, StructType schema) {
      this.context = context;
      this.schema = schema;
    }

    @Override
    public SQLContext sqlContext() {
      return context;
    }

    @Override
    public StructType schema() {
      return schema;
    }
  }
}
