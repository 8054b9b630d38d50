package io.rawfiles.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.Settings;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;

class StoreClientsTest {
  @Test
  void aReadNeverGetsTheKeysOfAnEarlierOne() throws IOException {
    assertThat(client("fs.remote.key=first").getConf().get("fs.remote.key")).isEqualTo("first");
    assertThat(client("fs.remote.key=second").getConf().get("fs.remote.key")).isEqualTo("second");
    assertThat(client().getConf().get("fs.remote.key")).isNull();
  }

  @Test
  void readsWithTheSameStoreOptionsShareAClient() throws IOException {
    assertThat(client("fs.remote.key=same", "sep=;")).isSameAs(client("fs.remote.key=same"));
  }

  private static FileSystem client(String... options) throws IOException {
    Configuration hadoop = RemoteStore.hadoop();
    StoreClients.applyOptions(Settings.of(options), hadoop);
    return StoreClients.of(new Path("remote://clients/orders"), hadoop);
  }
}
