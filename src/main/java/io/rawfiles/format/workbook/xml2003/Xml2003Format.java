package io.rawfiles.format.workbook.xml2003;

import io.rawfiles.format.Input;
import io.rawfiles.format.Markup;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.select.WorkbookFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** XML Spreadsheet 2003. */
public final class Xml2003Format implements WorkbookFormat {

  @Override
  public boolean recognises(Input input) {
    return Markup.of(input.head().text()) == Markup.XML_SPREADSHEET;
  }

  @Override
  public Workbook workbook(WorkbookInput input, @Nullable Charset encoding) throws IOException {
    return new Xml2003Workbook(input);
  }
}
