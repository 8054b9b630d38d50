package io.rawfiles.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.StringJoiner;
import java.util.zip.GZIPOutputStream;

/** RFC 4180 text. */
enum CsvWriter implements TableWriter {
  PLAIN,
  ALL_QUOTED,
  CP949,
  GZIP;

  static final String CP949_NAME = "x-windows-949";

  @Override
  public String extension() {
    return this == GZIP ? "csv.gz" : "csv";
  }

  @Override
  public void write(Iterable<Object[]> rows, OutputStream file) throws IOException {
    Charset charset = this == CP949 ? Charset.forName(CP949_NAME) : UTF_8;
    try (Writer out =
        new OutputStreamWriter(this == GZIP ? new GZIPOutputStream(file) : file, charset)) {
      for (Object[] row : rows) {
        StringJoiner line = new StringJoiner(",", "", "\r\n");
        for (Object cell : row) {
          line.add(field(cell == null ? "" : cell.toString()));
        }
        out.write(line.toString());
      }
    }
  }

  private String field(String text) {
    boolean quoted =
        this == ALL_QUOTED || text.contains(",") || text.contains("\"") || text.contains("\n");
    return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
