package io.rawfiles.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignedTextTest {
  /** A text has ¶ for a line end and a dot for a space. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          Item....In.Out¶------..--.---¶Oak.bed.14...3¶Lamp.........9   # fixedWidth=auto # Oak bed|14|3 Lamp|null|9
          Stock¶¶Item.....In..Out¶Oak.bed..14....3¶Bär...........9¶     # fixedWidth=auto # Oak bed|14|3 Bär|null|9
          When..............Qty¶2024-01-05.10:00....4¶2024-01-06.11:00...17 # fixedWidth=auto # 2024-01-05 10:00|4 2024-01-06 11:00|17
          ab...c¶---.--¶x....1¶yyyyy2¶                                  # fixedWidth=auto # fault: runs over
          a.b.¶ü.12¶x¶                                                  # fixedWidth=[2,2] # ü|12 x|null
          a.b.¶x.123¶                                                   # fixedWidth=[2,2] # fault: beyond
          a.bbbb¶x.7500¶y.7500¶z.75                                     # fixedWidth=[2,4] # fault: cut off
          Item.....In¶Oak.bed...4¶Lamp.....17                           # header=true     # fault: fixedWidth=auto
          Name¶Oak..bed¶Lamp¶Wall..clock                                # header=true     # Oak  bed Lamp Wall  clock
          a.b.c¶1.2.3¶4.6¶7.8.9¶                                        # sep=\\s+         # fault: which are blank
          +--+---+¶|.a|.b.|¶+--+---+¶|.x|1|2|¶|.y|.3.|¶+--+---+         # header=true     # x|1|2 y|3
          |.a.|.b.|¶|---|:-:|¶|.long.\\|.x.|.1.|¶|.--.|.--.|             # header=true     # long | x|1 --|--
          |a|b...|¶|------|¶|1|x¶yz|¶|2|w...|¶|3|w...|                  # header=true     # 1|x¶yz 2|w 3|w
          |a|b|¶|---|¶|1|2|¶|3|4|5|¶|6|7|                               # header=true     # fault: pipes
          """)
  void readsFieldsByTheirPlace(String text, String option, String expected) {
    CoreRead read = new CoreRead(option).file(text.replace('¶', '\n').replace('.', ' '));
    if (expected.startsWith("fault: ")) {
      assertThatThrownBy(read::rows).hasMessageContaining(expected.substring("fault: ".length()));
    } else {
      assertThat(String.join(" ", read.rows())).isEqualTo(expected.replace('¶', '\n'));
    }
  }

  @Test
  void linesMayStraddleTheBuffer() {
    List<String> rows =
        IntStream.range(0, 30_000).mapToObj(row -> "é" + row + "|" + row % 7).toList();
    String text =
        rows.stream()
            .map(row -> "%-8s%s\r\n".formatted((Object[]) row.split("\\|")))
            .collect(Collectors.joining());
    assertThat(new CoreRead("fixedWidth=[8,1]", "header=false").file(text).rows()).isEqualTo(rows);
  }

  private static byte[] tar(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        TarArchiveEntry entry = new TarArchiveEntry(namesAndTexts[i]);
        entry.setSize(namesAndTexts[i + 1].length());
        tar.putArchiveEntry(entry);
        tar.write(namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void aTarArchiveIsAFolderUnderTheLimitsOfAZip() throws IOException {
    byte[] tar = tar("z".repeat(200) + ".csv", "id\n2\n", "./a.csv", "id\n1\n", "._a.csv", "junk");
    assertThat(new CoreRead().file(tar).rows()).containsExactly("1", "2");
    assertThatThrownBy(new CoreRead().file(Arrays.copyOf(tar, 2048))::rows)
        .hasMessageContaining("cut off");
    assertThatThrownBy(new CoreRead("maxInflatedBytes=9").file(tar)::rows)
        .hasMessageContaining("maxInflatedBytes");
    assertThatThrownBy(new CoreRead().file(tar("a.csv", "id\n1\n", "a.csv", "id\n2\n"))::rows)
        .hasMessageContaining("twice");
  }
}
