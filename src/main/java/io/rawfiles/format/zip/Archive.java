package io.rawfiles.format.zip;

import io.rawfiles.files.SkippedNames;
import io.rawfiles.files.StreamSource;
import io.rawfiles.format.Document;
import io.rawfiles.format.Input;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.NameGlob;
import io.rawfiles.text.PathText;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.StringUtils;

/** The members of a zip or tar archive, as streams. None is unpacked under its own name. */
final class Archive implements Document {
  record Entry(MemberName name, long size, IOSupplier<InputStream> content) {}

  private final String format;
  private final List<Entry> entries;
  private final Input input;
  private final Closeable file;
  private final Limits limits;

  Archive(String format, List<Entry> entries, Input input, Closeable file) {
    this.format = format;
    this.entries = entries;
    this.input = input;
    this.file = file;
    this.limits = input.options().workbook().limits();
  }

  @Override
  public List<Member> members() {
    String glob = input.options().files().archivePathFilter();
    NameGlob filter = glob == null ? null : new NameGlob(Option.ARCHIVE_PATH_FILTER, glob);
    List<Member> members = new ArrayList<>();
    long room = limits.maxInflatedBytes();
    for (Entry entry : entries) {
      MemberName name = entry.name();
      String path = name.path();
      if (name.guessed() && glob != null && !StringUtils.isAsciiPrintable(glob)) {
        throw ReadException.fault(
            "the archive does not state the charset of the name %s, so archivePathFilter may miss it"
                .formatted(ReadException.quote(path)),
            Fix.set(Option.ENCODING, "windows-31j")
                .when("If it is Japanese (else name its charset, such as MS949 or IBM437)"));
      }
      if (!path.endsWith("/")
          && !isSkipped(path)
          && (filter == null || filter.matches(path, PathText.name(path)))) {
        room -= entry.size();
        if (room < 0 || entry.size() < 0) {
          throw limits.partTooLarge("the archive");
        }
        members.add(
            new Member(
                path,
                () ->
                    StreamSource.ofMember(PathText.name(path), entry.size(), () -> stream(entry))));
      }
    }
    members.sort(Comparator.comparing(Member::name));
    return members;
  }

  private static boolean isSkipped(String path) {
    String[] names = path.split("/", -1);
    return IntStream.range(0, names.length)
        .anyMatch(
            i -> !names[i].equals("..") && SkippedNames.contains(names[i], i < names.length - 1));
  }

  /** The limit was checked against the stated sizes, so a member may not outgrow its own. */
  private InputStream stream(Entry entry) throws IOException {
    return new ProxyInputStream(entry.content().get()) {
      private long left = entry.size();

      @Override
      protected void afterRead(int count) {
        left -= Math.max(0, count);
        if (left < 0) {
          throw ReadException.corrupt(
              "it unpacks to more than the " + entry.size() + " bytes that the archive states");
        }
      }
    };
  }

  @Override
  public String format() {
    return format;
  }

  @Override
  public List<Sheet> sheets() {
    return List.of();
  }

  @Override
  public List<Selection> selections() {
    return List.of();
  }

  @Override
  public RowCursor rows(Selection selection) {
    throw new IllegalArgumentException("an archive has no rows of its own");
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
