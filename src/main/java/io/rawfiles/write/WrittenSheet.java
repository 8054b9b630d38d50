package io.rawfiles.write;

import io.rawfiles.model.TableMark;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.poi.ss.util.CellReference;

/** A finished sheet. */
record WrittenSheet(String name, TableMark mark, Part part) {
  /** The XML elements for the filter's range and for the mark. */
  String definedNames(int index) {
    if (mark.rows() == 0) {
      return "";
    }
    String lastColumn = CellReference.convertNumToColString(mark.columns() - 1);
    String range = "'%s'!$A$1:$%s$%s".formatted(name.replace("'", "''"), lastColumn, mark.rows());
    String element = "<definedName name=\"%s\" localSheetId=\"%s\" hidden=\"1\">%s</definedName>";
    String formula = StringEscapeUtils.escapeXml10(range);
    String filter = mark.header() ? element.formatted("_xlnm._FilterDatabase", index, formula) : "";
    return filter + element.formatted(TableMark.name(mark.header()), index, formula);
  }
}
