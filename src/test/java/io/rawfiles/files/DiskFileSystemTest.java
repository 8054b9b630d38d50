package io.rawfiles.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskFileSystemTest {
  @TempDir java.nio.file.Path folder;

  @Test
  void newFilesTakeHadoopsUmaskAndNewFoldersStayShared() throws IOException {
    Files.setAttribute(folder, "unix:mode", 02770);
    Configuration hadoop = new Configuration();
    hadoop.set("fs.permissions.umask-mode", "007");
    hadoop.setBoolean(StoreClients.NO_DISK_CACHE, true);
    Path table = new Path(folder.toString(), "table");
    FileSystem disk = Store.fileSystem(table, hadoop);
    disk.mkdirs(table);
    disk.create(new Path(table, "part")).close();
    assertThat(modeOf("table")).isEqualTo("2770");
    assertThat(modeOf("table/part")).isEqualTo("660");
  }

  private String modeOf(String name) throws IOException {
    return Integer.toOctalString(
        (int) Files.getAttribute(folder.resolve(name), "unix:mode") & 07777);
  }
}
