package io.rawfiles.spark.plan;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.TextRange;
import io.rawfiles.read.Outcome;
import io.rawfiles.survey.FilePart;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.connector.read.InputPartition;

/**
 * The parts that one task reads, in order. It writes them as plain values, because restoring each
 * further class costs a task as much as reading a small file.
 */
public class FilePartition implements InputPartition {
  private static final long serialVersionUID = 1L;
  private static final int PREFERRED_HOSTS = 3;

  private transient List<FilePart> parts;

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

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.writeInt(parts.size());
    for (FilePart part : parts) {
      ListedFile file = part.file();
      out.writeInt(file.folderValues().size());
      for (Map.Entry<String, String> folder : file.folderValues().entrySet()) {
        out.writeUTF(folder.getKey());
        out.writeUTF(folder.getValue());
      }
      out.writeUTF(file.path());
      out.writeInt(file.baseLength());
      out.writeLong(file.size());
      out.writeLong(file.modified());
      out.writeLong(part.range().offset());
      out.writeLong(part.range().firstLine());
      out.writeLong(part.range().endLine());
    }
  }

  private void readObject(ObjectInputStream in) throws IOException {
    parts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Map<String, String> folderValues = new HashMap<>();
      for (int folders = in.readInt(); folders > 0; folders--) {
        folderValues.put(in.readUTF(), in.readUTF());
      }
      ListedFile file =
          new ListedFile(
              in.readUTF(), in.readInt(), in.readLong(), in.readLong(), null, folderValues);
      parts.add(new FilePart(file, new TextRange(in.readLong(), in.readLong(), in.readLong())));
    }
  }
}
