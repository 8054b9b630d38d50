package io.rawfiles.spark.write;

import io.rawfiles.write.TaskOutput;
import io.rawfiles.write.WritePlan;
import io.rawfiles.write.WriteTarget;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.PhysicalWriteInfo;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.util.SerializableConfiguration;

/** Commits the files of the one attempt at each task that Spark accepted. */
record WorkbookBatchWrite(WriteTarget target, WritePlan plan, Configuration hadoop)
    implements BatchWrite {

  /** No record, since Kryo cannot restore one. */
  static final class Staged implements WriterCommitMessage {
    private final Map<String, String> files;

    Staged(Map<String, String> files) {
      this.files = files;
    }
  }

  private record Factory(WritePlan plan, SerializableConfiguration hadoop)
      implements DataWriterFactory {
    @Override
    public DataWriter<InternalRow> createWriter(int partition, long attempt) {
      return new TaskWriter(plan, new TaskOutput(plan, hadoop.value(), partition));
    }
  }

  @Override
  public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
    return new Factory(plan, new SerializableConfiguration(hadoop));
  }

  @Override
  public void commit(WriterCommitMessage[] messages) {
    Map<String, String> files = new TreeMap<>();
    for (WriterCommitMessage message : messages) {
      files.putAll(((Staged) message).files);
    }
    target.commit(files);
  }

  /** Spark does not call this for every failure, so closing the target cleans up. */
  @Override
  public void abort(WriterCommitMessage[] messages) {}

  /** For Spark's log, which must not get the path's password. */
  @Override
  public String toString() {
    return "rawfiles write " + plan.id();
  }
}
