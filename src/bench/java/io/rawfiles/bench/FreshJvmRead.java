package io.rawfiles.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The first read of a new JVM, timed from when its Spark session is up. */
record FreshJvmRead(SparkRead read, Path folder, String classPath, int maxRuns)
    implements Contender {
  /** spark-excel gives numbers and dates as displayed, so only these columns can be compared. */
  private static final String[] TEXT_COLUMNS = {"customer", "city", "sku", "status", "email"};

  /** Takes the task, the folder, the format and its options; prints the result. */
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[1]);
    SparkRead read = new SparkRead("", args[2], List.of(args).subList(3, args.length));
    SparkRead.session();
    if (args[0].equals("time")) {
      System.out.println(read.allOf(folder).time());
    } else {
      Digest digest = textDigest(read, folder);
      System.out.println(digest.rows() + " " + digest.checksum());
    }
    SparkRead.session().stop();
  }

  static Digest textDigest(SparkRead read, Path folder) {
    return Digest.of(read.load(folder).selectExpr(TEXT_COLUMNS));
  }

  @Override
  public String name() {
    return read.name();
  }

  @Override
  public double time() throws IOException, InterruptedException {
    return Double.parseDouble(launch("time"));
  }

  @Override
  public Digest digest() throws IOException, InterruptedException {
    String[] numbers = launch("digest").split(" ");
    return new Digest(Long.parseLong(numbers[0]), Long.parseLong(numbers[1]));
  }

  @Override
  public boolean warmsUp() {
    return false;
  }

  private String launch(String task) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", classPath, FreshJvmRead.class.getName()));
    command.addAll(List.of(task, folder.toString(), read.format()));
    command.addAll(read.settings());
    Process process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException(name() + " failed in its own JVM: " + output);
    }
    // JVM flags such as a flight recording print lines of their own first.
    return output.substring(output.lastIndexOf('\n') + 1);
  }
}
