package io.rawfiles;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to the package table in docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

  /** Small libraries that the jar relocates; they tie no package to a framework. */
  private static final List<String> ANYWHERE =
      List.of(
          "java..",
          "javax..",
          "org.jspecify..",
          "org.apache.commons..",
          "com.fasterxml.jackson.core..");

  private static final String[] PUBLIC_SPARK = {
    "org.apache.spark",
    "org.apache.spark.api.java..",
    "org.apache.spark.broadcast",
    "org.apache.spark.sql",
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
          "org.apache.spark.util.TaskCompletionListener");

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          model      | model                                       | java..
          csv        | model csv                                   | java..
          excel..    | model excel..                               | org.apache.poi.. org.jsoup.. ch.randelshofer..
          read       | model csv excel.. read                      | java..
          files      | model files                                 | org.apache.hadoop..
          checkpoint | model files checkpoint                      | org.apache.hadoop..
          spark.scan | model read files checkpoint spark.scan      | org.apache.hadoop.. org.apache.spark.. scala.. org.slf4j..
          spark      | model read files checkpoint spark..         | org.apache.spark.. scala..
          cli        | model cli                                   | org.apache.spark.. org.apache.hadoop.. picocli..
          """)
  void packagesImportOnlyWhatLiesBelowThem(String name, String own, String libraries) {
    String[] allowed =
        Stream.of(
                Stream.of(own.split(" +")).map(part -> "io.rawfiles." + part),
                Stream.of(libraries.split(" +")),
                ANYWHERE.stream())
            .flatMap(packages -> packages)
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage("io.rawfiles." + name)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(MAIN);
  }

  @Test
  void onlyOneClassReachesIntoSpark() {
    noClasses()
        .that()
        .doNotHaveSimpleName("SparkInternals")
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
