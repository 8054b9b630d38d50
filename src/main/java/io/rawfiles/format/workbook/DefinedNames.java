package io.rawfiles.format.workbook;

import io.rawfiles.options.address.NamedRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.poi.ss.formula.ptg.Area3DPtg;
import org.apache.poi.ss.formula.ptg.Ref3DPtg;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * Collects a workbook's tables and defined names, in bounded memory. In the binary formats a name's
 * formula is tokens, which reach their sheets through numbered links ([MS-XLS] 2.4.106).
 */
public final class DefinedNames {
  /** The flag that marks Excel's own names, such as Print_Area, in the binary formats. */
  public static final int BUILT_IN = 0x20;

  /** What marks them in xlsx. */
  public static final String BUILT_IN_PREFIX = "_xlnm.";

  public static final String FILTER = "_FilterDatabase";
  public static final String NOT_A_BLOCK = "a formula";

  private final List<String> tabs;
  private final List<NamedRange> names = new ArrayList<>();
  private final HeapBudget budget = new HeapBudget("defined names");
  private final List<Boolean> ownBooks = new ArrayList<>();
  private final List<Integer> linkedTabs = new ArrayList<>();

  /** {@code tabs} names every sheet, charts included, since a formula counts them all. */
  public DefinedNames(List<String> tabs) {
    this.tabs = tabs;
  }

  /** The start of a reference to cells of this sheet. */
  public static String sheetPrefix(String sheetName) {
    return "'" + sheetName.replace("'", "''") + "'!";
  }

  /**
   * How many corners a formula's token has: 1 for a cell (PtgRef3d), 2 for a range (PtgArea3d),
   * else 0. The bits above the lowest five give only the token's class.
   */
  public static int corners(int token) {
    int plain = token < 0x20 ? 0 : (token & 0x1F) | 0x20;
    return plain == Area3DPtg.sid ? 2 : plain == Ref3DPtg.sid ? 1 : 0;
  }

  public void add(NamedRange name) {
    budget.spend(name.name(), name.reference());
    names.add(name);
  }

  /** A name whose scope is no tab belongs to the workbook. */
  public void add(String name, int scope, String reference) {
    add(new NamedRange(name, at(tabs, scope), reference, 0, 0));
  }

  public void addBook(boolean own) {
    budget.spend();
    ownBooks.add(own);
  }

  public void addLink(int book, int firstTab, int lastTab) {
    budget.spend();
    linkedTabs.add(Boolean.TRUE.equals(at(ownBooks, book)) && firstTab == lastTab ? firstTab : -1);
  }

  /** -1 unless the link stands for one sheet of this workbook. */
  public int linkedTab(int link) {
    return Objects.requireNonNullElse(at(linkedTabs, link), -1);
  }

  public String reference(int tab, String cells) {
    String sheet = at(tabs, tab);
    return sheet == null ? NOT_A_BLOCK : sheetPrefix(sheet) + cells;
  }

  /** A corner of a reference, counted from 0; a negative row or column is left out. */
  public static String corner(long row, int column) {
    return (column < 0 ? "" : "$" + CellReference.convertNumToColString(column))
        + (row < 0 ? "" : "$" + (row + 1));
  }

  public List<NamedRange> list() {
    return names;
  }

  private static <T> @Nullable T at(List<T> list, int index) {
    return index >= 0 && index < list.size() ? list.get(index) : null;
  }
}
