package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions.Sink;
import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQueryListener;

/**
 * How a stream and the {@code ingest} that runs it speak to each other. Spark passes a source only
 * text options and a sink only rows, so the run registers this as a listener of its own session,
 * where its one stream finds it. As it stands, it is the link of a user's own stream.
 */
public class IngestLink extends StreamingQueryListener {
  static IngestLink of(SparkSession session) {
    return Arrays.stream(session.streams().listListeners())
        .filter(IngestLink.class::isInstance)
        .map(IngestLink.class::cast)
        .findFirst()
        .orElseGet(IngestLink::new);
  }

  public Sink sink() {
    return Sink.PLAIN;
  }

  /** The stream has looked for its next batch. */
  public void looked(Intake intake, int unreadFolders) {}

  public void duplicate(ListedFile file, String message) {}

  /** The next batch takes the place of the rows that have these {@code file_path} values. */
  public void planned(List<String> replaced) {}

  /** The sink has committed a batch of these files. It counts from 0, as in Spark. */
  public void committed(long batch, List<Column> columns, Collection<Receipt.Part> files) {}

  @Override
  public void onQueryStarted(QueryStartedEvent event) {}

  @Override
  public void onQueryProgress(QueryProgressEvent event) {}

  @Override
  public void onQueryTerminated(QueryTerminatedEvent event) {}
}
