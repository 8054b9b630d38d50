package io.rawfiles.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class JarContentsIT {
  @AutoClose private final ZipFile jar = new ZipFile("target/rawfiles.jar");

  JarContentsIT() throws IOException {}

  @Test
  void holdsNothingThatCouldClashWithAnotherJar() {
    List<String> outsideOurPackage =
        jar.stream()
            .filter(entry -> !entry.isDirectory())
            .map(ZipEntry::getName)
            .filter(name -> !name.startsWith("io/rawfiles/"))
            .filter(name -> !name.matches("META-INF/.*(LICENSE|NOTICE|THIRD-PARTY)(\\.txt)?"))
            .toList();

    assertThat(outsideOurPackage)
        .containsExactlyInAnyOrder(
            "META-INF/MANIFEST.MF",
            "META-INF/services/org.apache.spark.sql.sources.DataSourceRegister");
  }

  @ParameterizedTest
  @CsvSource({
    "NOTICE, Apache POI",
    "NOTICE, Jackson JSON processor",
    "NOTICE, FastDoubleParser",
    "NOTICE.txt, Apache Commons Codec",
    "NOTICE.txt, Apache Commons Collections",
    "NOTICE.txt, Apache Commons Compress",
    "NOTICE.txt, Apache Commons IO",
    "NOTICE.txt, Apache Commons Lang",
    "NOTICE.txt, Apache Commons Math",
    "LICENSE, MIT License",
    "LICENSE.txt, Apache License",
    "jsoup/LICENSE, MIT License",
    "THIRD-PARTY.txt, picocli",
    "THIRD-PARTY.txt, SparseBitSet"
  })
  void keepsTheLicencesAndNotices(String file, String text) throws IOException {
    byte[] content = jar.getInputStream(jar.getEntry("META-INF/" + file)).readAllBytes();

    assertThat(new String(content, UTF_8)).contains(text);
  }

  @Test
  void installsAPomThatPullsNothing() throws Exception {
    Document pom =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new File("dependency-reduced-pom.xml"));
    String pulled =
        "/project/dependencies/dependency[not(scope='provided' or scope='test')]"
            + " | //dependency[scope='import'] | /project/parent";

    assertThat(XPathFactory.newDefaultInstance().newXPath().evaluate(pulled, pom)).isEmpty();
  }
}
