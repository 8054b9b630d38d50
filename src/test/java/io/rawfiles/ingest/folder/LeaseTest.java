package io.rawfiles.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.RemoteStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LeaseTest {
  private static final Duration QUICK = Duration.ofMillis(5);

  private RemoteStore store;
  private Folder leases;

  @BeforeEach
  void serveFolder(@TempDir Path folder) throws IOException {
    store = new RemoteStore(folder);
    leases = Folder.at(store.uri("leases"), RemoteStore.hadoop());
  }

  @Test
  void refusesASecondRunWhileTheFirstLives() throws Exception {
    try (Lease first = Lease.acquire(leases, QUICK)) {
      assertThatThrownBy(() -> Lease.acquire(leases, Duration.ofMillis(500)))
          .hasMessageContaining("Another ingest");
      first.check();
    }
    assertThat(leases.names()).isEmpty();
  }

  @Test
  void outlastsAKilledRun() throws Exception {
    store.write("leases/killed", "");
    try (Lease next = Lease.acquire(leases, QUICK)) {
      assertThat(leases.names()).hasSize(1).doesNotContain("killed");
    }
  }

  @Test
  @Timeout(60)
  void aRunThatCannotRenewItsLeaseIsTold() throws Exception {
    try (Lease lease = Lease.acquire(leases, QUICK)) {
      store.inject(
          (request, path, position) -> {
            throw new IOException("down");
          });
      assertThatThrownBy(
              () -> {
                while (true) {
                  lease.check();
                  Thread.sleep(1);
                }
              })
          .hasMessageContaining("could not keep its lock");
      store.heal();
    }
  }
}
