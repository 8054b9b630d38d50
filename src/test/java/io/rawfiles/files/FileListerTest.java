package io.rawfiles.files;

import static java.lang.Long.MAX_VALUE;
import static java.lang.Long.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.rawfiles.model.ReadException;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.PrivilegedAction;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileListerTest {
  private static final Configuration HADOOP = RemoteStore.hadoop();
  private static final ListingOptions RECURSIVE =
      new ListingOptions(null, true, MIN_VALUE, MAX_VALUE, null);

  @TempDir Path folder;
  private RemoteStore store;

  @BeforeEach
  void serveFolder() {
    store = new RemoteStore(folder);
  }

  @Test
  void ordersByPathAndTakesEachFileOnce() {
    create("in/b.csv", "in/a.csv", "c.csv");
    assertThat(paths(list("in", "in/*.csv", "c.csv", "in/b.csv")))
        .containsExactly("c.csv", "in/a.csv", "in/b.csv");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_SUCCESS",
        ".a.crc",
        "~$a.xlsx",
        "a._COPYING_",
        "a.tmp",
        "a.part",
        "a.crdownload",
        "Thumbs.db",
        "desktop.ini"
      })
  void skipsLeftoversUnlessNamed(String name) {
    create("in/a.csv", "in/" + name);
    assertThat(paths(list("in"))).containsExactly("in/a.csv");
    assertThat(paths(list("in/*"))).containsExactly("in/a.csv");
    assertThat(paths(list("in/" + name))).containsExactly("in/" + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a[1]", "a{b", "*", "a, b", "100%", "a%20b", "12:30", "a#b?c", "a\\b"})
  void takesOddNamesAsTheyAre(String name) {
    String file = name + "/" + name + ".csv";
    create(file);
    for (String root : List.of(store.uri(""), folder + "/")) {
      for (String path : List.of(file, name, name + "/*.csv", "*/*")) {
        assertThat(FileLister.list(HADOOP, List.of(root + path), ListingOptions.DEFAULT).files())
            .extracting(ListedFile::shownPath)
            .containsExactly(root + file);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*/a.csv | x/a.csv y/a.csv",
        "{x/a,y/b}.csv | x/a.csv y/b.csv",
        "[y-z] | y/a.csv y/b.csv",
        "_temporary/?.csv | _temporary/a.csv"
      })
  void expandsGlobs(String glob, String expected) {
    create("x/a.csv", "y/a.csv", "y/b.csv", "_temporary/a.csv");
    assertThat(paths(list(glob))).containsExactly(expected.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({"nowhere, does not exist", "*.xls, no file matches", "a{.csv, no file matches"})
  void refusesAPathWithNothingThere(String path, String problem) {
    create("a.csv");
    assertThatThrownBy(() -> list("a.csv", path))
        .isInstanceOfSatisfying(
            ReadException.class, e -> assertThat(e.kind()).isEqualTo(ReadException.Kind.MISSING))
        .hasMessageContainingAll(store.uri(path), problem);
  }

  @Test
  void reportsSubfoldersUnlessItReadsThem() {
    create("in/a.csv", "in/old/b.csv", "in/x/k=1/c.csv", "in/_temporary/d.csv");
    assertThat(list("in").unreadFolders()).containsExactly(store.uri("in/old"), store.uri("in/x"));
    assertThat(list("in", "in/old").unreadFolders()).containsExactly(store.uri("in/x"));
    Listing all = list(RECURSIVE, "in");
    assertThat(paths(all)).containsExactly("in/a.csv", "in/old/b.csv", "in/x/k=1/c.csv");
    assertThat(all.folderKeys()).isEmpty();
  }

  @Test
  void filtersByNameAndExclusiveTimes() throws IOException {
    for (String name : List.of("1.csv", "2.csv", "2.pdf", "3.csv")) {
      long seconds = name.charAt(0) - '0';
      Files.setLastModifiedTime(store.write(name, ""), FileTime.fromMillis(seconds * 1000));
    }
    assertThat(paths(list(new ListingOptions("*.{csv,xlsx}", false, 1000, 3000, null), "")))
        .containsExactly("2.csv");
  }

  @Test
  void readsKeyValueFolders() {
    create(
        "t/Year=1/city=a%2Fb%24/x.csv",
        "t/year=2/city=__HIVE_DEFAULT_PARTITION__/x.csv", "t/year=3/city=c.part/late/x.csv");
    Listing listing = list("t");
    assertThat(listing.folderKeys()).containsExactly("Year", "city");
    assertThat(listing.files())
        .extracting(ListedFile::folderValues)
        .containsExactly(
            Map.of("Year", "1", "city", "a/b$"),
            Map.of("Year", "2"),
            Map.of("Year", "3", "city", "c.part"));
  }

  @Test
  void takesKeysFromBelowTheBasePath() {
    create("t/year=1/month=2/x.csv", "table/y.csv");
    ListingOptions based = new ListingOptions(null, false, MIN_VALUE, MAX_VALUE, store.uri("t"));
    assertThat(list("t/year=1").folderKeys()).containsExactly("month");
    assertThat(list(based, "t/year=1").folderKeys()).containsExactly("year", "month");
    assertThat(list(based, "t/*/*/x.csv").folderKeys()).containsExactly("year", "month");
    assertThatThrownBy(() -> list(based, "table")).hasMessageContaining("basePath");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"loose.csv", "month=1/x.csv", "year=2/day=1/x.csv", "year=2/year=3/x.csv"})
  void refusesConflictingLayouts(String other) {
    create("year=1/x.csv", other);
    assertThatThrownBy(() -> list("")).hasMessageContainingAll(other, "recursiveFileLookup");
  }

  @Test
  @Timeout(30)
  void asksOncePerFolderAndOverlapsTheRequests() {
    create("t/k=1/a.csv", "t/k=1/b.csv", "t/k=2/a.csv");
    Phaser bothInFlight = new Phaser(2);
    store.inject(
        (request, path, position) -> {
          if (path.contains("k=")) {
            bothInFlight.arriveAndAwaitAdvance();
          }
        });
    assertThat(list("t").files()).hasSize(3);
    assertThat(store.requests(Request.STATUS)).containsExactly("t");
    assertThat(store.requests(Request.LIST)).containsExactlyInAnyOrder("t", "t/k=1", "t/k=2");
  }

  @Test
  void listsAsTheCallersHadoopUserInEveryThread() throws IOException {
    create("t/k=1/a.csv", "t/k=2/a.csv");
    Set<String> users = ConcurrentHashMap.newKeySet();
    store.inject(
        (request, path, position) ->
            users.add(UserGroupInformation.getCurrentUser().getUserName()));
    UserGroupInformation.createProxyUser("ann", UserGroupInformation.getCurrentUser())
        .doAs((PrivilegedAction<Listing>) () -> list("t"));
    assertThat(users).containsExactly("ann");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "100%", "a%20b", "a[1]", "a#b?c", "k=12%3A30"})
  void takesAFilePathFromMetadata(String name) {
    create(name + "/" + name + ".csv");
    for (String root : List.of(store.uri(""), folder.toString())) {
      ListedFile file = FileLister.list(HADOOP, List.of(root), RECURSIVE).files().get(0);
      assertThat(FileLister.list(HADOOP, List.of(file.uri()), ListingOptions.DEFAULT).files())
          .extracting(ListedFile::path, ListedFile::relativePath)
          .containsExactly(tuple(file.path(), file.name()));
    }
  }

  @Test
  void keepsABrokenLinkSoThatTheReadReportsIt() throws IOException {
    Files.createSymbolicLink(folder.resolve("a.csv"), folder.resolve("gone"));
    assertThat(FileLister.list(HADOOP, List.of(folder.toString()), RECURSIVE).files())
        .extracting(ListedFile::name)
        .containsExactly("a.csv");
  }

  @ParameterizedTest
  @CsvSource({
    "file:/in/a b%.csv, /in/a b%.csv, file:/in/a%20b%25.csv",
    "ftp://ann:p@ss@host/a@b.csv, ftp://host/a@b.csv, ftp://host/a@b.csv",
    "s3a://key:se/cret@bucket/a.csv, s3a://bucket/a.csv, s3a://bucket/a.csv",
    "hdfs://host:8020/a@b.csv, hdfs://host:8020/a@b.csv, hdfs://host:8020/a@b.csv",
    "abfs://box@account/a.csv, abfs://box@account/a.csv, abfs://box@account/a.csv"
  })
  void showsPathsWithoutPasswords(String path, String shown, String uri) {
    ListedFile file = new ListedFile(path, 0, 0, 0, null, Map.of(), List.of());
    assertThat(List.of(file.shownPath(), file.toString(), file.uri()))
        .containsExactly(shown, shown, uri);
  }

  private void create(String... paths) {
    Arrays.stream(paths).forEach(path -> store.write(path, "id\n"));
  }

  private Listing list(String... paths) {
    return list(ListingOptions.DEFAULT, paths);
  }

  private Listing list(ListingOptions options, String... paths) {
    return FileLister.list(HADOOP, Arrays.stream(paths).map(store::uri).toList(), options);
  }

  private List<String> paths(Listing listing) {
    return listing.files().stream().map(file -> file.path().replace(store.uri(""), "")).toList();
  }
}
