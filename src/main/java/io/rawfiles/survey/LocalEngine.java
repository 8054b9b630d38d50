package io.rawfiles.survey;

import io.rawfiles.files.FileOpener;
import io.rawfiles.files.StoreClients;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Works on this JVM's threads. As in Spark, a system property can give a setting. */
public final class LocalEngine implements Engine {
  private static final long PARTITION_BYTES = 128 << 20;
  private static final String HADOOP_PREFIX = "spark.hadoop.";

  /** Copying these is faster than parsing Hadoop's defaults again. */
  private final Configuration settings = readSettings();

  @Override
  public <I, R> List<R> map(FolderRequest request, List<I> items, Step<I, R> step) {
    FileOpener opener = request.newOpener();
    return items.parallelStream().map(item -> step.apply(item, opener, request.options())).toList();
  }

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public long maxPartitionBytes() {
    return PARTITION_BYTES;
  }

  @Override
  public Configuration newHadoop() {
    return new Configuration(settings);
  }

  private static Configuration readSettings() {
    Configuration hadoop = new Configuration();
    // Hadoop's cache goes by the user, and finding that out is a tenth of a short command.
    hadoop.setBoolean(StoreClients.NO_DISK_CACHE, true);
    for (String key : System.getProperties().stringPropertyNames()) {
      if (key.startsWith(HADOOP_PREFIX)) {
        hadoop.set(key.substring(HADOOP_PREFIX.length()), System.getProperty(key));
      }
    }
    return hadoop;
  }

  @Override
  public String setting(String key, String whenUnset) {
    return System.getProperty(key, whenUnset);
  }
}
