package io.rawfiles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.Store;
import io.rawfiles.preview.FolderView;
import io.rawfiles.preview.PreviewPage;
import io.rawfiles.preview.SheetView;
import io.rawfiles.report.PreviewRow;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows each sheet with the role of its rows, and the table that comes of it. */
@Command(
    name = "preview",
    description = "Show each sheet with the role of each row, and its table.")
final class PreviewCommand extends LookCommand {
  private static final int WIDEST_CELL = 28;
  private static final int WIDEST_TEXT = 100;

  /** The terminal's code for each role but a record's. */
  private static final Map<String, String> COLOURS =
      Map.of(
          "title", "35", "header", "1;34", "heading", "36", "total", "33", "repeat", "34", "note",
          "2", "doubt", "1;31");

  @Option(names = "--html", paramLabel = "OUT.html", description = "Write one page instead.")
  @Nullable String html;

  @Override
  int run(PrintWriter out) throws IOException {
    FolderRequest request = request();
    if (html != null) {
      requireNoInput(html, request);
    }
    FolderView view = FolderView.of(request, request.columnsOf(schema));
    if (html == null) {
      InspectionReport report = new InspectionReport(view.folder());
      view.groups().forEach(group -> print(group, report, out));
    } else {
      org.apache.hadoop.fs.Path page = FileLister.parse(html);
      byte[] content = PreviewPage.of(request, view).getBytes(UTF_8);
      try (OutputStream file = Store.fileSystem(page, request.hadoop()).create(page, true)) {
        file.write(content);
      }
      out.println("Wrote " + Terminal.safe(PathText.shown(html)));
    }
    out.println(view.folder().summary());
    return 0;
  }

  private void print(List<SheetView> group, InspectionReport report, PrintWriter out) {
    for (SheetView sheet : group.subList(0, Math.min(group.size(), FolderView.IN_FULL))) {
      String status = sheet.status().name().toLowerCase(Locale.ROOT);
      out.println(coloured("1", Terminal.safe(sheet.name() + ": " + status)));
      grid(sheet).forEach(out::println);
      sheet.tables().stream()
          .flatMap(table -> report.remarks(table).stream())
          .forEach(remark -> out.println(Terminal.safe(remark)));
      if (sheet.result() != null) {
        out.println();
        out.println(coloured("2", "The table's first rows:"));
        ShowCommand.lines(sheet.result(), Integer.MAX_VALUE).forEach(out::println);
      }
      out.println();
    }
    if (group.size() > FolderView.IN_FULL) {
      out.printf(
          Locale.ROOT,
          "(%,d more of this layout; --html shows them)%n%n",
          group.size() - FolderView.IN_FULL);
    }
  }

  private List<String> grid(SheetView sheet) {
    if (sheet.rows().isEmpty()) {
      return List.of();
    }
    List<List<String>> cells = new ArrayList<>();
    cells.add(line("", "", sheet.width(), SheetView::letters, ""));
    for (PreviewRow row : sheet.rows()) {
      IntFunction<String> cell =
          column ->
              row.loneColumn() == 0 ? "" : StringUtils.abbreviate(row.cell(column), WIDEST_CELL);
      cells.add(
          line(
              Long.toString(row.rowNumber()),
              row.role(),
              sheet.width(),
              cell,
              row.loneColumn() == 0 ? "" : reason(row)));
    }
    List<String> aligned = Terminal.align(cells, "  ");
    int start = aligned.get(0).indexOf('A');
    List<String> lines = new ArrayList<>(List.of(coloured("2", aligned.get(0).stripTrailing())));
    for (int i = 0; i < sheet.rows().size(); i++) {
      PreviewRow row = sheet.rows().get(i);
      Optional.ofNullable(sheet.gapAbove(i)).ifPresent(gap -> lines.add(coloured("2", gap)));
      String line = aligned.get(i + 1);
      // A long title runs on, and does not widen the first column.
      if (row.loneColumn() == 0) {
        line =
            line.substring(0, start)
                + Terminal.safe(
                    StringUtils.abbreviate(row.cell(0), WIDEST_TEXT) + "  " + reason(row));
      }
      lines.add(coloured(COLOURS.get(row.role()), line.stripTrailing()));
    }
    return lines;
  }

  private static String reason(PreviewRow row) {
    return row.reason() == null ? "" : "(" + row.reason() + ")";
  }

  private static List<String> line(
      String number, String role, int width, IntFunction<String> cell, String reason) {
    List<String> line = new ArrayList<>(List.of(number, role));
    IntStream.range(0, width).mapToObj(cell).forEach(line::add);
    line.add(reason);
    return line;
  }

  /** picocli knows whether the output is a terminal, and heeds NO_COLOR. */
  private String coloured(@Nullable String code, String line) {
    boolean shown = code != null && spec.commandLine().getColorScheme().ansi().enabled();
    return shown ? "\u001B[" + code + "m" + line + "\u001B[0m" : line;
  }
}
