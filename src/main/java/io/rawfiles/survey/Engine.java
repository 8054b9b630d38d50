package io.rawfiles.survey;

import io.rawfiles.files.FileOpener;
import io.rawfiles.options.ReadOptions;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Where a survey's work runs, and whose settings hold: a Spark session, or this JVM alone. */
public interface Engine {
  /** The work for one item. Items and results are serializable. */
  interface Step<I, R> extends Serializable {
    R apply(I item, FileOpener opener, ReadOptions options);
  }

  /** Works on the items in parallel, and returns the results in their order. */
  <I, R> List<R> map(FolderRequest request, List<I> items, Step<I, R> step);

  int cores();

  long maxPartitionBytes();

  Configuration newHadoop();

  /** The value of one of Spark's settings. */
  String setting(String key, String whenUnset);
}
