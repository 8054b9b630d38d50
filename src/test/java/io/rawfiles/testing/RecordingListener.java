package io.rawfiles.testing;

import io.rawfiles.model.ReadListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps what a read reports. */
public final class RecordingListener implements ReadListener {
  private final List<String> notices = new ArrayList<>();
  private final List<Count> counts = new ArrayList<>();

  @Override
  public void notice(String message) {
    notices.add(message);
  }

  @Override
  public void count(Count what) {
    counts.add(what);
  }

  public List<String> notices() {
    return notices;
  }

  @Override
  public long total(Count what) {
    return Collections.frequency(counts, what);
  }
}
