package io.rawfiles.format.workbook;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsbFixture;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damage that a parser would pass over. */
class DamageTest {
  private static final String HTML = "<tr><td>100<td><![CDATA[]]>Lyon</tr>\n";
  private static final String XML =
      "<Row><Cell><Data>100</Data></Cell><Cell><Data><![CDATA[Lyon]]></Data></Cell></Row>\n";

  static Stream<String> pages() {
    return Stream.of(
        "<html><table>" + HTML.repeat(3) + "</table></html>",
        "<Workbook><Worksheet ss:Name='S'><Table>%s</Table></Worksheet></Workbook>"
            .formatted(XML.repeat(3)));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aRunOfNulsIsDamageUnlessItPadsTheEnd(String page) {
    for (Charset charset : List.of(UTF_8, UTF_16)) {
      for (int length : new int[] {2, HTML.length(), XML.length()}) {
        for (int at = page.indexOf("Lyon"); at + length < page.lastIndexOf("Lyon"); at++) {
          String damaged =
              page.substring(0, at) + "\0".repeat(length) + page.substring(at + length);
          assertThatThrownBy(read(damaged.getBytes(charset))::rows, "at %d", at)
              .hasFieldOrPropertyWithValue("kind", ReadException.Kind.CORRUPT);
        }
      }
      assertThat(read((page + "\n" + "\0".repeat(9000)).getBytes(charset)).rows()).hasSize(3);
    }
  }

  @Test
  void nulsAfterATableMayHaveBeenAnother() {
    String page = "<table>" + HTML + "</table>" + "\0".repeat(100);

    assertThatThrownBy(read(page.getBytes(UTF_8))::rows).hasMessageContaining("NUL");
  }

  @Test
  void stylesMayBeMissingOnlyIfNoNumberNeedsThem() {
    Object[] plain = {"a", 1};
    Object[] dated = {"a", LocalDate.of(2024, 1, 5)};
    for (ZipFixture zip :
        List.of(
            new XlsxFixture().sheet("S", plain).sheet("T", dated).zip().without("xl/styles.xml"),
            new XlsbFixture().sheet("S", plain).sheet("T", dated).zip().without("xl/styles.bin"))) {
      assertThat(new CoreRead("header=false", "sheetName=S").file(zip.bytes()).rows())
          .containsExactly("a|1");
      assertThatThrownBy(new CoreRead("header=false", "sheetName=T").file(zip.bytes())::rows)
          .hasMessageContainingAll("xl/styles", "is missing");
    }
  }

  private static CoreRead read(byte[] content) {
    return new CoreRead("header=false").file(content);
  }
}
