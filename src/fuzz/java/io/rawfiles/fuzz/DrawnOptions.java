package io.rawfiles.fuzz;

import io.rawfiles.testing.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The options that the first bytes of an input choose.
 *
 * @param types a seed for the columns' types; with 0 they are all strings
 */
record DrawnOptions(Map<String, String> settings, int types) {
  static final int BYTES = 5;

  private static final List<String> CHOICES =
      List.of(
          "header=true",
          "header=false",
          "headerRows=2",
          "headerRows=3",
          "skipRows=1",
          "skipFooter=2",
          "mergeSchema=true",
          "columnMatch=position",
          "normalizeNames=true",
          "mode=PERMISSIVE",
          "mode=DROPMALFORMED",
          "nullValue=NA",
          "ignoreLeadingWhiteSpace=true",
          "ignoreTrailingWhiteSpace=true",
          "keepEmptyRows=true",
          "ignoreCorruptFiles=true",
          "dateFormat=dd.MM.yyyy",
          "timestampFormat=d MMM yyyy HH:mm:ss[.SSS][XXX]",
          "timeZone=Asia/Seoul",
          "locale=de-DE",
          "locale=fr-FR",
          "sep=;",
          "sep=||",
          "sep=§",
          "quote='",
          "escape=\\",
          "comment=#",
          "quote=",
          "sep=\\s+",
          "lineSep=\\r\\n",
          "lineSep=¶",
          "unescapedQuoteHandling=STOP_AT_CLOSING_QUOTE",
          "encoding=windows-1252",
          "encoding=UTF-16LE",
          "encoding=MS949",
          "sheetName=*",
          "sheetName=Table1",
          "dataAddress=B2",
          "dataAddress=A2:C4",
          "dataAddress=0!B:C",
          "dataAddress=Block",
          "dataAddress=Sales[#All]",
          "cellValues=displayed",
          "fillMergedCells=true",
          "useNullForErrorCells=true",
          "workbookPassword=secret",
          "archivePathFilter=*.csv",
          "maxRowBytes=100",
          "maxColumns=3",
          "maxInflatedBytes=2000",
          "fixedWidth=auto",
          "fixedWidth=[3,1,4]",
          "struckText=drop",
          "operation=inspect");

  static DrawnOptions from(byte[] input) {
    List<String> drawn = new ArrayList<>();
    for (int at = 1; at < BYTES; at++) {
      drawn.add(CHOICES.get(Byte.toUnsignedInt(input[at]) % CHOICES.size()));
    }
    return new DrawnOptions(
        Settings.of(drawn.toArray(String[]::new)), Byte.toUnsignedInt(input[0]));
  }

  static Stream<byte[]> seeds() {
    return Stream.of(
        choosing(0, "sheetName=*"),
        choosing(0, "sheetName=*", "cellValues=displayed", "fillMergedCells=true", "header=false"),
        choosing(0, "dataAddress=Block"),
        choosing(0, "fixedWidth=auto", "struckText=drop"),
        choosing(0, "operation=inspect"),
        choosing(0, "dataAddress=Sales[#All]"),
        choosing(1, "sheetName=*", "mode=PERMISSIVE"),
        choosing(8, "sheetName=*", "mode=DROPMALFORMED", "locale=de-DE"));
  }

  private static byte[] choosing(int types, String... options) {
    byte[] bytes = new byte[BYTES];
    bytes[0] = (byte) types;
    for (int at = 0; at < options.length; at++) {
      bytes[at + 1] = (byte) CHOICES.indexOf(options[at]);
    }
    return bytes;
  }
}
