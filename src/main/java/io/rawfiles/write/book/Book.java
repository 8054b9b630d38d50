package io.rawfiles.write.book;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TableMark;
import io.rawfiles.options.columns.Names;
import io.rawfiles.text.AnyCase;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The workbook that a write starts from: a template, the file that it appends to, or a blank. */
public final class Book implements Closeable {
  static final String NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  private static final String[] BEFORE_NAMES = {"sheets", "functionGroups", "externalReferences"};

  final Parts parts;
  private final String main;
  private final Xml workbook;
  private final BookStyles styles;

  private Book(Parts parts) throws IOException {
    this.parts = parts;
    if (!parts.has("_rels/.rels")) {
      parts.relate("", "officeDocument", "xl/workbook.xml", "sheet.main");
      parts
          .put("xl/workbook.xml", Xml.root("workbook", NAMESPACE).set("xmlns:r", Parts.LINKS))
          .add("bookViews")
          .add("workbookView");
    }
    this.main = parts.related("", "officeDocument").values().stream().findFirst().orElse("");
    if (!main.endsWith(".xml")
        || !parts.edit(main).is("workbook")
        || !parts.edit(main).startTag().contains(NAMESPACE)) {
      throw notAWorkbook(null);
    }
    this.workbook = parts.edit(main);
    String part = parts.related(main, "styles").values().stream().findFirst().orElse(null);
    if (part == null) {
      part = FilenameUtils.getPath(main) + "styles.xml";
      parts.relate(main, "styles", part, "styles");
      parts.put(part, Xml.root("styleSheet", NAMESPACE));
    }
    this.styles = new BookStyles(parts.edit(part));
  }

  public static Book blank() throws IOException {
    return new Book(new Parts(null, new Draft(Draft.tempFile())));
  }

  /** Works on a local copy, so the file may be replaced meanwhile. */
  public static Book open(InputStream file, @Nullable String password) throws IOException {
    FileChannel copy = Draft.tempFile();
    Draft draft = new Draft(Draft.tempFile());
    try {
      Encryption.copyDecrypted(file, password, Channels.newOutputStream(copy));
      Parts parts;
      try {
        parts = new Parts(copy, draft);
      } catch (IOException notAZip) {
        throw notAWorkbook(notAZip);
      }
      if (!parts.has("_rels/.rels")) {
        throw notAWorkbook(null);
      }
      return new Book(parts);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(copy, draft);
      throw e;
    }
  }

  static ReadException notAWorkbook(@Nullable Exception cause) {
    return new ReadException(
        ReadException.Kind.CORRUPT,
        "the workbook to start from is no ordinary xlsx or xlsm file",
        "Save it as one in Excel, or replace it with mode overwrite",
        cause);
  }

  public Draft draft() {
    return parts.draft();
  }

  public BookStyles styles() {
    return styles;
  }

  public boolean isOurs() {
    return parts.isOurs();
  }

  public boolean hasMacros() throws IOException {
    return parts.hasMacros();
  }

  /** Whether its dates count from 1904. */
  public boolean date1904() {
    return workbook.all("workbookPr").stream()
        .anyMatch(settings -> settings.get("date1904").matches("1|true"));
  }

  private Xml sheets() {
    return workbook.child("sheets", "bookViews");
  }

  public List<String> sheetNames() {
    return sheets().children.stream().map(sheet -> sheet.get("name")).toList();
  }

  /** The part of each worksheet, by the sheet's name in any case. */
  Map<String, String> worksheets() throws IOException {
    Map<String, String> byId = parts.related(main, "worksheet");
    Map<String, String> byName = AnyCase.map();
    for (Xml sheet : sheets().children) {
      Optional.ofNullable(byId.get(sheet.relationship()))
          .ifPresent(part -> byName.put(sheet.get("name"), part));
    }
    return byName;
  }

  /** Lists a new last sheet, and returns the name of its part. */
  String addSheet(String name) throws IOException {
    int number =
        1
            + sheets().children.stream()
                .mapToInt(sheet -> NumberUtils.toInt(sheet.get("sheetId")))
                .max()
                .orElse(0);
    String folder = FilenameUtils.getPath(main) + "worksheets/sheet";
    while (parts.has(folder + number + ".xml")) {
      number++;
    }
    String part = folder + number + ".xml";
    workbook.set("xmlns:r", Parts.LINKS);
    sheets()
        .add(
            "sheet",
            "name",
            name,
            "sheetId",
            number,
            "r:id",
            parts.relate(main, "worksheet", part, "worksheet"));
    return part;
  }

  /** Gives a hidden name to a range of the last sheet. */
  void define(String name, String sheet, String range) {
    workbook
            .child("definedNames", BEFORE_NAMES)
            .add(
                "definedName",
                "name",
                name,
                "localSheetId",
                sheets().children.size() - 1,
                "hidden",
                1)
            .text =
        "'" + sheet.replace("'", "''") + "'!" + range;
  }

  /** Sees to it that nothing keeps a result from before the rows of this sheet were replaced. */
  void refresh(String sheet) throws IOException {
    String place = Integer.toString(ListUtils.indexOf(sheetNames(), sheet::equalsIgnoreCase));
    for (Xml names : workbook.all("definedNames")) {
      names.children.removeIf(
          name ->
              name.get("localSheetId").equals(place)
                  && List.of(TableMark.name(true), TableMark.name(false))
                      .contains(name.get("name")));
    }
    workbook.children.removeIf(names -> names.is("definedNames") && names.children.isEmpty());
    workbook.child("calcPr", ArrayUtils.add(BEFORE_NAMES, "definedNames")).set("fullCalcOnLoad", 1);
    // Excel builds its order of calculation anew, and repairs a file whose list names a lost cell.
    parts.remove(main, "calcChain");
    for (String cache : parts.related(main, "pivotCacheDefinition").values()) {
      parts.edit(cache).set("refreshOnLoad", 1);
    }
    for (Map.Entry<String, String> other : worksheets().entrySet()) {
      if (!other.getKey().equalsIgnoreCase(sheet)
          && OldSheet.mayHaveFormulas(parts, other.getValue())) {
        try (OldSheet old = new OldSheet(parts, other.getValue())) {
          for (Xml row = old.nextRow(); row != null; row = old.nextRow()) {
            draft().append(row.toString());
          }
          old.finish(null, element -> {});
        }
      }
    }
  }

  ReadException lacks(String address) {
    return ReadException.fault(
        "dataAddress "
            + quote(address)
            + " is no sheet, cell or table; the sheets are "
            + Names.listed(sheetNames()),
        "Write it like Data, Data!A3 or Orders. To add a sheet, set sheetName instead");
  }

  /** Closes the stream. */
  public void writeTo(OutputStream file, @Nullable String password) throws IOException {
    if (password == null) {
      parts.writeTo(file);
    } else {
      Encryption.write(parts::writeTo, password, file);
    }
  }

  @Override
  public void close() throws IOException {
    parts.close();
  }
}
