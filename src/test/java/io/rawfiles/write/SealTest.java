package io.rawfiles.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;

class SealTest {
  @Test
  void breaksWhenAToolThatKeepsCommentsChangesOrAddsAPart() {
    ZipEntry styles = new ZipEntry(Seal.PART);
    ZipEntry sheet = new ZipEntry("xl/worksheets/sheet1.xml");
    styles.setComment(Seal.of(List.of(styles, sheet), List.of(OutputStyles.TEXT_HEADER, "0%")));

    assertThat(Seal.styles(List.of(sheet, styles))).containsExactly(OutputStyles.TEXT_HEADER, "0%");
    assertThat(Seal.styles(List.of(sheet, styles, new ZipEntry("logo.png")))).isNull();
    sheet.setCrc(1);
    assertThat(Seal.styles(List.of(sheet, styles))).isNull();
  }
}
