package io.rawfiles.checkpoint;

import io.rawfiles.checkpoint.StreamColumns.Origin;
import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.model.Column;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.options.StreamOptions;
import io.rawfiles.options.StreamOptions.OnFileChange;
import io.rawfiles.testing.RemoteStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Plays Spark's part: every {@link #restart()} knows only what the log holds. */
abstract class IntakeFixture {
  static final Configuration HADOOP = RemoteStore.hadoop();

  RemoteStore store;
  ListingOptions listing = ListingOptions.DEFAULT;
  OnFileChange onFileChange = OnFileChange.FAIL;
  Duration minFileAge = Duration.ZERO;
  boolean ignoreMissingFiles;
  StreamColumns columns = columns("id city", Origin.FILES);
  List<String> sources = List.of("in");
  final List<String> checked = new ArrayList<>();
  final List<String> hashed = new ArrayList<>();
  boolean skipDuplicates;
  String reload;
  String bad = "";
  long finished;

  @BeforeEach
  void serveFolder(@TempDir Path folder) {
    store = new RemoteStore(folder);
    store.write("in/a", "1");
  }

  void move(String from, String to) throws IOException {
    Files.move(store.local(from), store.local(to));
    sources = List.of(to);
  }

  Intake restart() {
    IntakeOptions options =
        new IntakeOptions(
            HADOOP,
            sources.stream().map(store::uri).toList(),
            listing,
            ignoreMissingFiles,
            new StreamOptions(1, 1, onFileChange, skipDuplicates, minFileAge, null, null, null),
            new IntakeOptions.Sink(true, true, reload));
    Intake.Checks checks =
        new Intake.Checks() {
          @Override
          public List<ListedFile> admit(Listing listed) {
            return listed.files();
          }

          @Override
          public Map<ListedFile, String> skipped(List<ListedFile> files) {
            files.forEach(file -> checked.add(file.name()));
            return files.stream()
                .filter(file -> file.name().equals(bad))
                .collect(Collectors.toMap(file -> file, file -> "bad"));
          }

          @Override
          public Map<ListedFile, String> sha256(List<ListedFile> files) {
            files.forEach(file -> hashed.add(file.name()));
            return files.stream()
                .collect(Collectors.toMap(file -> file, new FileOpener(HADOOP)::sha256));
          }
        };
    return new Intake(HADOOP, store.uri("log"), options, columns, checks);
  }

  /** Records the first batch and crashes. */
  void plant() {
    restart().next(0, Integer.MAX_VALUE, Long.MAX_VALUE);
  }

  List<String> run(Intake intake) {
    long next = intake.next(finished, Integer.MAX_VALUE, Long.MAX_VALUE);
    if (next > finished) {
      intake.release(finished);
    }
    return finish(intake, next);
  }

  List<String> finish(Intake intake, long batch) {
    Intake.Plan plan = intake.plan(finished, batch);
    plan.revisions().forEach(revision -> revision.apply(HADOOP));
    if (batch > finished) {
      intake
          .newReceipt(batch)
          .write(HADOOP, plan.files().stream().map(IntakeFixture::read).toList(), List.of());
    }
    finished = batch;
    return names(plan);
  }

  /** Each byte counts as a row. */
  static Receipt.Part read(ListedFile file) {
    return new Receipt.Part(file.path(), 0, 1, file.size(), Map.of(), List.of(), List.of());
  }

  static List<String> names(Intake.Plan plan) {
    return plan.files().stream().map(ListedFile::name).toList();
  }

  static StreamColumns columns(String names, Origin origin) {
    return new StreamColumns(
        Arrays.stream(names.split(" ", -1)).map(Column::string).toList(), origin, List.of());
  }
}
