package io.rawfiles.it.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.auth.AWSStaticCredentialsProvider;
import com.amazonaws.auth.BasicAWSCredentials;
import com.amazonaws.client.builder.AwsClientBuilder.EndpointConfiguration;
import com.amazonaws.services.s3.AmazonS3;
import com.amazonaws.services.s3.AmazonS3ClientBuilder;
import io.rawfiles.it.WriteChecks;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

/** s3a:// against S3Proxy on loopback, which checks signatures. Only read options hold the keys. */
class S3IT extends WriteChecks {
  private static final String BUCKET = "landing";
  private static final String ACCESS_KEY = "test-access-key";
  private static final String SECRET_KEY = "test-secret-key";

  private Process server;
  private String endpoint;
  private AmazonS3 uploader;

  @Override
  protected void startStore() throws IOException, InterruptedException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      endpoint = "http://127.0.0.1:" + free.getLocalPort();
      // For core-site.xml.
      System.setProperty("s3.port", String.valueOf(free.getLocalPort()));
    }
    Path settings = scratch.resolve("s3proxy.properties");
    Files.writeString(
        settings,
        """
        s3proxy.endpoint=%s
        s3proxy.authorization=aws-v2-or-v4
        s3proxy.identity=%s
        s3proxy.credential=%s
        jclouds.provider=transient
        """
            .formatted(endpoint, ACCESS_KEY, SECRET_KEY));
    Path log = scratch.resolve("s3proxy.log");
    server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of(System.getProperty("build.folder"), "s3proxy.jar").toString(),
                "--properties",
                settings.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    for (int waits = 0; !Files.readString(log).contains("Started Server@"); waits++) {
      assertThat(server.isAlive() && waits < 600).as(Files.readString(log)).isTrue();
      Thread.sleep(200);
    }
    uploader =
        AmazonS3ClientBuilder.standard()
            .withEndpointConfiguration(new EndpointConfiguration(endpoint, "us-east-1"))
            .withCredentials(
                new AWSStaticCredentialsProvider(new BasicAWSCredentials(ACCESS_KEY, SECRET_KEY)))
            .enablePathStyleAccess()
            .build();
    uploader.createBucket(BUCKET);
  }

  @Override
  protected void stopStore() throws InterruptedException {
    if (uploader != null) {
      uploader.shutdown();
    }
    if (server != null) {
      server.destroyForcibly().waitFor();
    }
  }

  @Override
  protected String address(String name) {
    return "s3a://" + BUCKET + "/" + name;
  }

  @Override
  protected void put(Path file, String name) {
    uploader.putObject(BUCKET, name, file.toFile());
  }

  @Override
  protected Map<String, String> options() {
    return Map.of(
        "fs.s3a.endpoint", endpoint,
        "fs.s3a.endpoint.region", "us-east-1",
        "fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
        "fs.s3a.access.key", ACCESS_KEY,
        "fs.s3a.secret.key", SECRET_KEY);
  }

  /** Spark's sink does not see a read's options, so it could not sign in. */
  @Override
  protected String outputAddress(String name) {
    return super.address(name);
  }

  @Test
  void aStreamKnowsAFileThatIsSentAgain() throws Exception {
    put(SAMPLES.resolve("orders/2024-01.csv"), "again/january.csv");
    assertThat(ingest("again")).isEqualTo(2);
    put(SAMPLES.resolve("orders/2024-01.csv"), "again/january.csv");
    assertThat(ingest("again")).isEqualTo(2);
  }

  @Test
  void eachReadUsesItsOwnKeysAndShowsThemNowhere() throws IOException {
    String orders = upload(SAMPLES.resolve("orders"), "private");
    Dataset<Row> table = reader().load(orders);

    assertThat(table.count()).isEqualTo(6);
    assertThat(table.queryExecution().toString()).doesNotContain(SECRET_KEY);
    assertThatThrownBy(() -> reader().option("fs.s3a.secret.key", "mistyped").load(orders).count())
        .hasStackTraceContaining("403")
        .hasMessageNotContaining("mistyped");
  }
}
