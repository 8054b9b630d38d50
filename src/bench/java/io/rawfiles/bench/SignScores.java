package io.rawfiles.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.FileTables;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.OpenTable;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.LocalEngine;
import io.rawfiles.table.Sign;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores a folder of labelled tables with each sign of the layout judge turned off in turn.
 *
 * <p>The folder's roles.json has {@code options}, and in {@code files} a letter for each line of
 * each file. A read must return the lines marked D, and none of those with a letter in {@code
 * stray}.
 */
final class SignScores {
  private record Labelled(FolderRequest request, String roles) {}

  private final List<Labelled> files = new ArrayList<>();
  private final String stray;

  SignScores(Path folder) throws IOException {
    JsonNode labels = new ObjectMapper().readTree(folder.resolve("roles.json").toFile());
    stray = labels.path("stray").asText("THN");
    for (var names = labels.get("files").fieldNames(); names.hasNext(); ) {
      String name = names.next();
      Map<String, String> options = new HashMap<>(Map.of("path", folder.resolve(name).toString()));
      labels
          .path("options")
          .fieldNames()
          .forEachRemaining(key -> options.put(key, labels.get("options").get(key).asText()));
      FolderRequest request = new FolderRequest(new LocalEngine(), options, false);
      files.add(new Labelled(request, labels.get("files").get(name).asText()));
    }
  }

  /** Prints how many files are right, and then how that changes without each sign. */
  void print(PrintWriter out) throws ReflectiveOperationException {
    long right = countRight();
    out.printf("%d of %d files are right%n", right, files.size());
    Field field = Sign.class.getDeclaredField("weights");
    field.setAccessible(true);
    for (Sign sign : Sign.values()) {
      double[] weights = (double[]) field.get(sign);
      double[] given = weights.clone();
      Arrays.fill(weights, 0);
      out.printf("%-20s %+d%n", sign, countRight() - right);
      System.arraycopy(given, 0, weights, 0, given.length);
    }
  }

  private long countRight() {
    return files.parallelStream().filter(this::isRight).count();
  }

  private boolean isRight(Labelled file) {
    FolderRequest request = file.request();
    InputFile input = FilePart.input(request.files().get(0), request.newOpener());
    BitSet returned = new BitSet();
    try (FileTables tables = new FileTables(input, request.options(), outcome -> {})) {
      for (OpenTable table;
          (table = tables.next(ColumnIndex.EMPTY, TextRange.WHOLE, true)) != null; ) {
        for (Row row; (row = table.rows().next()) != null; ) {
          returned.set((int) row.number() - 1);
        }
      }
    } catch (IOException | ReadException question) {
      return false;
    }
    String roles = file.roles();
    return IntStream.range(0, roles.length())
        .noneMatch(
            line ->
                returned.get(line)
                    ? stray.indexOf(roles.charAt(line)) >= 0
                    : roles.charAt(line) == 'D');
  }
}
