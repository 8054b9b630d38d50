package io.rawfiles;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the code to the package table in docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes/io");

  /** Small libraries that the jar relocates; they tie no package to a framework. */
  private static final List<String> ANYWHERE =
      List.of(
          "java..", "javax..", "org.jspecify..", "org.apache.commons..", "com.fasterxml.jackson..");

  private static final String[] PUBLIC_SPARK = {
    "org.apache.spark",
    "org.apache.spark.api.java..",
    "org.apache.spark.broadcast",
    "org.apache.spark.sql",
    "org.apache.spark.sql.catalog",
    "org.apache.spark.sql.connector..",
    "org.apache.spark.sql.sources",
    "org.apache.spark.sql.streaming",
    "org.apache.spark.sql.types",
    "org.apache.spark.sql.util",
    "org.apache.spark.sql.vectorized"
  };

  /** Outside those packages, but part of the data source interfaces or marked for developers. */
  private static final Set<String> EXPOSED_SPARK =
      Set.of(
          "org.apache.spark.rdd.RDD",
          "org.apache.spark.sql.catalyst.InternalRow",
          "org.apache.spark.unsafe.types.UTF8String",
          "org.apache.spark.util.SerializableConfiguration",
          // Databricks tells libraries to take their thread pools from it.
          "org.apache.spark.util.ThreadUtils",
          "org.apache.spark.util.TaskCompletionListener");

  /** From the bottom up. A layer may use those before it, and the libraries named with it. */
  private static final List<String> LAYERS =
      """
      text
      model..
      options..         org.apache.poi.. org.apache.hadoop.fs org.yaml.snakeyaml..
      files             org.apache.hadoop.. com.github.luben.. org.apache.spark.util
      format
      format.csv
      format.zip
      format.workbook.. org.apache.poi.. org.jsoup.. ch.randelshofer.. org.apache.james..
      value..
      table..
      schema
      reshape
      read..
      checkpoint        org.apache.hadoop..
      survey            org.apache.hadoop.. org.slf4j..
      parquet           org.apache.hadoop.. org.apache.parquet..
      report
      draft..           org.yaml.snakeyaml..
      preview
      write..           org.apache.hadoop.. org.apache.poi..
      spark.*..         org.apache.hadoop.. org.apache.spark.. scala.. org.slf4j..
      ingest..          org.apache.hadoop.. org.apache.spark.. scala.collection.immutable
      spark             org.apache.hadoop.. org.apache.spark.. scala.. org.slf4j..
      .                 org.apache.spark..
      cli..             org.apache.hadoop.. org.apache.spark.. scala picocli..
      """
          .lines()
          .toList();

  static List<String> layers() {
    return LAYERS;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("layers")
  void packagesImportOnlyWhatLiesBelowThem(String layer) {
    String[] allowed =
        Stream.of(
                LAYERS.stream().limit(LAYERS.indexOf(layer) + 1).map(ArchitectureTest::packageOf),
                Stream.of(layer.split(" +")).skip(1),
                ANYWHERE.stream())
            .flatMap(packages -> packages)
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(packageOf(layer))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .allowEmptyShould(true)
        .check(MAIN);
  }

  private static String packageOf(String layer) {
    return layer.startsWith(". ") ? "io.rawfiles" : "io.rawfiles." + layer.split(" ")[0];
  }

  @Test
  void everyPackageHasALayerAndFewFiles() {
    classes()
        .should()
        .resideInAnyPackage(LAYERS.stream().map(ArchitectureTest::packageOf).toArray(String[]::new))
        .check(MAIN);
    Map<String, Long> files =
        MAIN.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
    assertThat(files)
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(20));
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("io.rawfiles.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void onlyTheListOfFormatsKnowsThem() {
    noClasses()
        .that()
        // The writer edits the parts of an xlsx file, and shares their rules with the reader.
        .resideOutsideOfPackages("io.rawfiles.format..", "io.rawfiles.write.book")
        .and()
        .doNotHaveSimpleName("Formats")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.rawfiles.format.*..")
        .check(MAIN);
  }

  @Test
  void theReadKnowsNoReport() {
    noClasses()
        .that()
        .resideInAnyPackage(
            Stream.of("format", "value", "table", "schema", "reshape", "read")
                .map(layer -> "io.rawfiles." + layer + "..")
                .toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .haveSimpleName("Operation")
        .check(MAIN);
  }

  @Test
  void onlyOneClassReachesIntoSpark() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.SparkInternals(\\$.*)?")
        .should()
        .dependOnClassesThat(describe("are internal to Spark", ArchitectureTest::isInternal))
        .check(MAIN);
  }

  private static boolean isInternal(JavaClass type) {
    return type.getName().startsWith("org.apache.spark.")
        && !resideInAnyPackage(PUBLIC_SPARK).test(type)
        && !EXPOSED_SPARK.contains(type.getName());
  }

  /** Seq is another class in Scala 2.13, so one such call would tie the jar to one Scala. */
  @Test
  void noCallHasAScalaSeqInItsSignature() {
    noClasses()
        .should()
        .callCodeUnitWhere(
            describe(
                "a Seq is passed or returned",
                call ->
                    Stream.concat(
                            call.getTarget().getRawParameterTypes().stream(),
                            Stream.of(call.getTarget().getRawReturnType()))
                        .anyMatch(type -> type.getName().matches("scala\\..*Seq"))))
        .check(MAIN);
  }
}
