package io.rawfiles.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;

/** Excel 97 workbooks, written by POI. */
final class XlsWriter implements TableWriter {
  @Override
  public String extension() {
    return "xls";
  }

  @Override
  public void write(Iterable<Object[]> rows, OutputStream file) throws IOException {
    try (HSSFWorkbook workbook = new HSSFWorkbook()) {
      List<CellStyle> styles = new ArrayList<>();
      for (int id : StoredNumber.FORMAT_IDS) {
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat((short) id);
        styles.add(style);
      }
      Sheet sheet = workbook.createSheet("Orders");
      for (Object[] values : rows) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        for (int column = 0; column < values.length; column++) {
          if (values[column] instanceof String text) {
            row.createCell(column).setCellValue(text);
          } else if (values[column] != null) {
            StoredNumber number = StoredNumber.of(values[column]);
            Cell cell = row.createCell(column);
            cell.setCellValue(number.value());
            cell.setCellStyle(styles.get(number.style()));
          }
        }
      }
      workbook.write(file);
    }
  }
}
