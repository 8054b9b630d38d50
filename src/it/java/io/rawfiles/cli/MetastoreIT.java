package io.rawfiles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStore;
import org.apache.hadoop.hive.metastore.IHMSHandler;
import org.apache.hadoop.hive.metastore.RetryingHMSHandler;
import org.apache.hadoop.hive.metastore.TSetIpAddressProcessor;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.thrift.server.TServer;
import org.apache.thrift.server.TThreadPoolServer;
import org.apache.thrift.transport.TServerSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cluster example of the manual, under spark-submit and against a Hive metastore server. */
class MetastoreIT {
  @TempDir static Path folder;
  private static IHMSHandler metastore;
  private static TServer server;
  private static String uri;

  @BeforeAll
  static void startMetastore() throws Exception {
    System.setProperty("derby.stream.error.file", folder.resolve("derby.log").toString());
    HiveConf conf = new HiveConf();
    conf.set("javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true");
    conf.set("datanucleus.schema.autoCreateAll", "true");
    conf.set("hive.metastore.schema.verification", "false");
    conf.set("hive.metastore.warehouse.dir", folder.resolve("lake").toString());
    metastore =
        RetryingHMSHandler.getProxy(conf, new HiveMetaStore.HMSHandler("test", conf), false);
    metastore.create_database(new Database("shop", "", null, null));
    // Hive's own main method would listen on every interface.
    ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    uri = "thrift://127.0.0.1:" + socket.getLocalPort();
    server =
        new TThreadPoolServer(
            new TThreadPoolServer.Args(new TServerSocket(socket))
                .processor(new TSetIpAddressProcessor<>(metastore)));
    new Thread(server::serve).start();
  }

  @AfterAll
  static void stopMetastore() {
    server.stop();
  }

  @Test
  void theTableLandsInTheMetastore() throws Exception {
    Path source = Files.createDirectory(folder.resolve("sales"));
    Files.writeString(source.resolve("a.csv"), "id,unit price\n1,2.50\n2,4.00\n");
    assertThat(submitExample()).contains("Added 1 file, 2 rows");
    Files.writeString(source.resolve("a.csv"), "id,unit price\n3,1.25\n");
    assertThat(submitExample()).contains("Batch 1: 1 file, 1 row");

    assertThat(metastore.get_table("shop", "sales").getParameters())
        .containsEntry("spark.sql.sources.provider", "delta");
    assertThat(folder.resolve("lake/shop.db/sales/_delta_log/00000000000000000001.json"))
        .content()
        .contains("MERGE");
    assertThat(folder.resolve("spark-warehouse")).doesNotExist();
  }

  /** With local folders for the buckets, and the libraries on the class path already. */
  private static String submitExample() throws IOException, InterruptedException {
    String manual = Files.readString(Path.of("docs/landing-folder.md"));
    String example = manual.substring(manual.indexOf("\nspark-submit "));
    String arguments =
        example
            .substring("\nspark-submit ".length(), example.indexOf("\n```"))
            .replaceFirst("--packages \\S+", "--master local[2]")
            .replaceFirst("thrift://\\S+", uri)
            .replace("target/", Path.of("target").toAbsolutePath() + "/")
            .replace("s3a://landing", folder.toString())
            .replace("s3a://state", folder + "/state");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of("-Dspark.ui.enabled=false", "-cp", System.getProperty("java.class.path")));
    command.add("org.apache.spark.deploy.SparkSubmit");
    command.addAll(List.of(arguments.split("[\\s\\\\]+", -1)));
    Process run =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertThat(run.waitFor()).as(output).isZero();
    return output;
  }
}
