package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Inspections;
import io.rawfiles.report.Report;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.LocalEngine;
import io.rawfiles.testing.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Under any options and any damage, inspect says ok just where a read works, and counts alike. */
class InspectPropertiesTest {
  private static final List<List<String>> CHOICES =
      List.of(
          List.of("totalRows=drop", "totalRows=keep", "totalRows=check"),
          List.of("mode=PERMISSIVE", "mode=DROPMALFORMED"),
          List.of("header=false", "headerRows=2", "layout=plain"),
          List.of("skipFooter=1", "skipRows=1", "tableIndex=1", "tableIndex=*"),
          List.of("mergeSchema=true", "columnMatch=position"),
          List.of("keepEmptyRows=true", "stopAtEmptyRow=true", "normalizeNames=true"));
  private static final List<String> DAMAGE =
      List.of("\"", ",", ";", "\n", "\n\n", ",,x,y\n", "\nTotal,", "\0");

  @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
  void inspectAgreesWithTheRead(@ForAll int seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(new Layout(seed).text(",", random.nextBoolean()));
    for (int left = random.nextInt(3); left > 0; left--) {
      text.insert(random.nextInt(text.length()), DAMAGE.get(random.nextInt(DAMAGE.size())));
    }
    text.setLength(random.nextInt(8) == 0 ? random.nextInt(text.length()) : text.length());
    byte[] file = text.toString().getBytes(UTF_8);
    List<String> options = new ArrayList<>();
    for (List<String> choice : CHOICES) {
      if (random.nextInt(4) == 0) {
        options.add(choice.get(random.nextInt(choice.size())));
      }
    }

    assertThat(inspected(file, options)).as("%s%n%s", options, text).isEqualTo(read(file, options));
  }

  private static String read(byte[] file, List<String> options) {
    try {
      return new CoreRead(options.toArray(String[]::new)).file(file).rows().size() + " rows";
    } catch (ReadException e) {
      return "stops";
    }
  }

  private static String inspected(byte[] file, List<String> options) throws IOException {
    Path path = Files.write(Files.createTempFile("inspected", ".csv"), file);
    Map<String, String> all = new HashMap<>(Settings.of(options.toArray(String[]::new)));
    all.putAll(Map.of("operation", "inspect", "path", path.toString()));
    try {
      FolderRequest request = new FolderRequest(new LocalEngine(), all, false);
      List<Inspection> tables =
          Report.of(request, null).collect(request, request.files(), Inspection.class);
      return new Inspections(tables).wouldFail()
          ? "stops"
          : tables.stream().map(Inspection::rowCount).filter(Objects::nonNull).reduce(0L, Long::sum)
              + " rows";
    } catch (ReadException e) {
      return "stops";
    } finally {
      Files.delete(path);
    }
  }
}
