package io.rawfiles.format.workbook.ooxml;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.cell.CellLooks;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.facts.SheetNotes;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.file.TableMark;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads each kind of part. Both formats have the same parts, as XML or as binary records. */
public interface PartFormat {
  /** An entry in the workbook's list of sheets of all kinds. */
  record Tab(String name, String relationshipId, boolean visible) {}

  record Contents(List<Tab> tabs, boolean date1904, boolean hasNames, Map<Tab, TableMark> marks) {}

  String name();

  /** How this format's parts end by convention, with the dot. */
  String partExtension();

  Contents contents(String workbookPart) throws IOException;

  void definedNames(String workbookPart, DefinedNames names) throws IOException;

  NamedRange table(String tablePart, String sheetName) throws IOException;

  void readStyles(String stylesPart, Styles styles) throws IOException;

  SharedStrings.Loader strings(String stringsPart) throws IOException;

  void mergedRanges(String sheetPart, MergedRanges ranges) throws IOException;

  /** The facts of each style; null if this format supplies none. A part that is missing is null. */
  default @Nullable IntFunction<CellFacts> styleFacts(
      Styles styles, @Nullable String stylesPart, @Nullable String themePart) throws IOException {
    return null;
  }

  /** Adds the wanted facts that the sheet stores apart from its cells. */
  default void readNotes(
      String sheetPart, CellLooks wanted, IntFunction<CellFacts> styles, SheetNotes notes)
      throws IOException {}

  /** The reader hands over the last frozen row, if there is one, before the first row. */
  SheetCursor.Reader rows(String sheetPart, CellContext context, IntConsumer frozenRows)
      throws IOException;

  /** What a package is whose main part has this root element instead of a workbook. */
  static String describeRoot(String localName) {
    return switch (localName) {
      case "document" -> "a Word document (docx)";
      case "presentation" -> "a PowerPoint presentation (pptx)";
      default -> "an Office document of another kind";
    };
  }
}
