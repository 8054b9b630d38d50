package io.rawfiles;

import io.rawfiles.ingest.Tally;
import io.rawfiles.text.Json;
import java.util.List;
import java.util.Map;

/** What one call of {@link RawFiles#ingest} added and left: all that {@code --json} prints. */
public final class IngestResult {
  private final Tally tally;

  IngestResult(Tally tally) {
    this.tally = tally;
  }

  /** "ok", or "owed" if a file was skipped. */
  public String status() {
    return tally.status();
  }

  public long batches() {
    return tally.batches();
  }

  public long files() {
    return tally.files();
  }

  public long rows() {
    return tally.rows();
  }

  /** The files left for a later run, such as those under {@code minFileAge}. */
  public long filesWaiting() {
    return tally.waiting();
  }

  /** The {@code file_path} and {@code message} of each skipped file, which the next run tries. */
  public List<Map<String, String>> owed() {
    return Tally.plain(tally.owed());
  }

  /** Likewise each new file with the bytes of a loaded one, whether it was loaded or left out. */
  public List<Map<String, String>> duplicates() {
    return Tally.plain(tally.duplicates());
  }

  /** The columns that an existing table gained. */
  public List<String> newColumns() {
    return tally.newColumns();
  }

  /** The files' columns that the given schema leaves out. */
  public List<String> columnsLeftOut() {
    return tally.columnsLeftOut();
  }

  /** The counts that are not 0, such as {@code rows_left_out}. */
  public Map<String, Long> notRead() {
    return tally.notReadByName();
  }

  /** All of it as one JSON object. */
  @Override
  public String toString() {
    return Json.MAPPER.valueToTree(tally.fields(null)).toString();
  }
}
