package io.rawfiles.format.workbook.ooxml;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.facts.SheetNotes;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** Finds a workbook's parts and has its format read them, each no earlier than it is needed. */
public final class OoxmlWorkbook implements Workbook {
  private static final Set<String> NOT_WORKSHEETS =
      Set.of("chartsheet", "dialogsheet", "xlMacrosheet", "xlIntlMacrosheet");

  private final ZipParts parts;
  private final String workbookPart;
  private final PartFormat format;
  private final WorkbookInput input;
  private final PartFormat.Contents contents;
  private final Relationships relationships;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<Relationships.@Nullable Target> sheetTargets = new ArrayList<>();
  private final Map<Integer, Integer> frozenRows = new HashMap<>();
  private @Nullable CellContext context;

  public OoxmlWorkbook(ZipParts parts, String workbookPart, PartFormat format, WorkbookInput input)
      throws IOException {
    this.parts = parts;
    this.workbookPart = workbookPart;
    this.format = format;
    this.input = input;
    contents = format.contents(workbookPart);
    relationships = new Relationships(parts, workbookPart);
    for (PartFormat.Tab tab : contents.tabs()) {
      Relationships.Target target = relationships.byId(tab.relationshipId());
      // A sheet that has lost its part stays listed, lest the next one be read in its place.
      boolean macroModule = tab.relationshipId().isEmpty() && !tab.visible();
      if (target == null ? !macroModule : !NOT_WORKSHEETS.contains(target.kind())) {
        sheets.add(new Sheet(sheets.size(), tab.name(), tab.visible(), contents.marks().get(tab)));
        sheetTargets.add(target);
      }
    }
  }

  @Override
  public String format() {
    return format.name();
  }

  @Override
  public List<Sheet> sheets() {
    return List.copyOf(sheets);
  }

  @Override
  public RowCursor rows(Sheet sheet) throws IOException {
    CellContext own = context();
    return new SheetCursor(
        format.rows(partOf(sheet), own, rows -> frozenRows.put(sheet.index(), rows)), own);
  }

  private CellContext context() throws IOException {
    if (context == null) {
      context = readContext();
      if (context.cells().looks().wantsAny()) {
        context.cells().looks().takeStylesFrom(styleFacts(context.styles()));
      }
    }
    return context;
  }

  private @Nullable IntFunction<CellFacts> styleFacts(Styles styles) throws IOException {
    boolean colours =
        !Collections.disjoint(
            input.options().facts().wanted(), Set.of(Origin.FILL, Origin.FONT_COLOR));
    return format.styleFacts(
        styles, optionalPart("styles"), colours ? optionalPart("theme") : null);
  }

  @Override
  public @Nullable SheetFacts facts(Sheet sheet) throws IOException {
    IntFunction<CellFacts> styles = styleFacts(context().styles());
    if (styles == null) {
      return null;
    }
    SheetNotes notes = new SheetNotes(styles.apply(0));
    format.readNotes(partOf(sheet), context().cells().looks(), styles, notes);
    return notes;
  }

  @Override
  public int frozenRows(Sheet sheet) {
    return frozenRows.getOrDefault(sheet.index(), 0);
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException {
    MergedRanges ranges = new MergedRanges();
    format.mergedRanges(partOf(sheet), ranges);
    return ranges.list();
  }

  @Override
  public List<NamedRange> namedRanges() throws IOException {
    DefinedNames names =
        new DefinedNames(contents.tabs().stream().map(PartFormat.Tab::name).toList());
    for (Sheet sheet : sheets) {
      Relationships.Target target = sheetTargets.get(sheet.index());
      if (target != null) {
        for (String part : new Relationships(parts, target.part()).partsOfKind("table")) {
          names.add(format.table(part, sheet.name()));
        }
      }
    }
    if (contents.hasNames()) {
      format.definedNames(workbookPart, names);
    }
    return names.list();
  }

  @Override
  public void close() throws IOException {
    try (parts) {
      if (context != null) {
        context.strings().close();
      }
    }
  }

  private String partOf(Sheet sheet) {
    Relationships.Target target = sheetTargets.get(sheet.index());
    if (target == null) {
      throw ReadException.corrupt("the workbook does not say which part holds the sheet");
    }
    return target.part();
  }

  private CellContext readContext() throws IOException {
    Styles styles = new Styles();
    String stylesPart = optionalPart("styles");
    if (stylesPart != null) {
      format.readStyles(stylesPart, styles);
    } else {
      relationships.partsOfKind("styles").forEach(styles::setMissingPart);
    }
    String stringsPart = optionalPart("sharedStrings");
    SharedStrings strings =
        new SharedStrings(
            input.source(), stringsPart == null ? null : () -> format.strings(stringsPart));
    return new CellContext(new CellWriter(input, contents.date1904()), styles, strings);
  }

  /** The part that the workbook points to, else the one of the usual name, if there is one. */
  private @Nullable String optionalPart(String kind) {
    for (String part : relationships.partsOfKind(kind)) {
      if (parts.has(part)) {
        return part;
      }
    }
    String usual = Relationships.folderOf(workbookPart) + kind + format.partExtension();
    return parts.has(usual) ? usual : null;
  }
}
