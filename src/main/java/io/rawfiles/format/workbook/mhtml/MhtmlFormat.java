package io.rawfiles.format.workbook.mhtml;

import io.rawfiles.format.Input;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.select.WorkbookFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Excel's "Single File Web Page", and what browsers and report tools save in the same way. */
public final class MhtmlFormat implements WorkbookFormat {
  private static final Pattern HEADER_FIELDS =
      Pattern.compile("\\s*+(?:(?:[\\w-]++:|[ \\t])[^\\r\\n]*+\\r?\\n)++");
  private static final Pattern PAGE =
      Pattern.compile("(?im)^Content-Type:\\s*+(?:multipart/related|text/html)");
  private static final Pattern VERSION = Pattern.compile("(?im)^MIME-Version:");
  private static final Pattern MAIL = Pattern.compile("(?im)^(?:To|Received):");

  @Override
  public boolean recognises(Input input) {
    Matcher fields = HEADER_FIELDS.matcher(input.head().text());
    return fields.lookingAt()
        && VERSION.matcher(fields.group()).find()
        && PAGE.matcher(fields.group()).find()
        && !MAIL.matcher(fields.group()).find();
  }

  @Override
  public Workbook workbook(WorkbookInput input, @Nullable Charset encoding) throws IOException {
    return new MhtmlWorkbook(input, Unpacker.pages(input, encoding));
  }
}
