package io.rawfiles.spark.plan;

import io.rawfiles.read.Outcome;
import io.rawfiles.survey.FilePart;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.connector.read.InputPartition;

/** The parts that one task reads, in order. */
public class FilePartition implements InputPartition {
  private static final long serialVersionUID = 1L;
  private static final int PREFERRED_HOSTS = 3;

  private final List<FilePart> parts;

  public FilePartition(List<FilePart> parts) {
    this.parts = parts;
  }

  public List<FilePart> parts() {
    return parts;
  }

  /** Hears of each part that was read to its end, with the outcomes of its tables. */
  public interface Listener {
    void finished(FilePart part, List<Outcome> outcomes);
  }

  /** A task calls this before it reads. A stream's partitions then write to its checkpoint. */
  public Listener begin() {
    return (part, outcomes) -> {};
  }

  /** The hosts that hold the starts of the most parts. */
  @Override
  public String[] preferredLocations() {
    Map<String, Integer> partsByHost = new TreeMap<>();
    for (FilePart part : parts) {
      part.file()
          .hostsAt(part.range().offset())
          .forEach(host -> partsByHost.merge(host, 1, Integer::sum));
    }
    return partsByHost.keySet().stream()
        .sorted(Comparator.comparing(host -> -partsByHost.getOrDefault(host, 0)))
        .limit(PREFERRED_HOSTS)
        .toArray(String[]::new);
  }
}
