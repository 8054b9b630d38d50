package io.rawfiles.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;

/** A local folder served as {@code remote://host/}, which counts requests and injects faults. */
public final class RemoteStore {
  /** The Hadoop setting, or read option, that makes the scheme known. */
  public static final Map<String, String> SETTINGS =
      Map.of("fs.remote.impl", RemoteFileSystem.class.getName());

  private static final Map<String, RemoteStore> BY_HOST = new ConcurrentHashMap<>();
  private static final AtomicInteger HOSTS = new AtomicInteger();

  /** What a client asks of the store. {@code CREATED} follows the close of a new file. */
  public enum Request {
    STATUS,
    LIST,
    OPEN,
    READ,
    CREATE,
    CREATED,
    DELETE
  }

  /** Runs before each request, and may throw, wait or change the folder. */
  public interface Fault {
    void before(Request request, String path, long position) throws IOException;
  }

  private record Call(Request request, String path) {}

  final AtomicInteger handles = new AtomicInteger();
  private final String host;
  private final Path folder;
  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private volatile Fault fault = (request, path, position) -> {};
  private volatile int longestRead = Integer.MAX_VALUE;

  public RemoteStore(Path folder) {
    this(folder, "store" + HOSTS.incrementAndGet());
  }

  public RemoteStore(Path folder, String host) {
    this.folder = folder;
    this.host = host;
    BY_HOST.put(host, this);
  }

  static RemoteStore at(String host) {
    return BY_HOST.get(host);
  }

  public static Configuration hadoop() {
    Configuration hadoop = new Configuration();
    SETTINGS.forEach(hadoop::set);
    return hadoop;
  }

  public String uri(String path) {
    return "remote://" + host + "/" + path;
  }

  public Path local(String path) {
    return folder.resolve(path);
  }

  public Path write(String path, byte[] content) {
    try {
      Files.createDirectories(local(path).getParent());
      return Files.write(local(path), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path write(String path, String text) {
    return write(path, text.getBytes(StandardCharsets.UTF_8));
  }

  public void inject(Fault next) {
    fault = next;
  }

  public void heal() {
    inject((request, path, position) -> {});
  }

  public void limitReadsTo(int bytes) {
    longestRead = bytes;
  }

  /** The paths of all such requests so far; reads are not kept. */
  public List<String> requests(Request request) {
    return calls.stream().filter(call -> call.request() == request).map(Call::path).toList();
  }

  public void forgetRequests() {
    calls.clear();
  }

  public int openHandles() {
    return handles.get();
  }

  int longestRead() {
    return longestRead;
  }

  void serve(Request request, String path, long position) throws IOException {
    if (request != Request.READ) {
      calls.add(new Call(request, path));
    }
    fault.before(request, path, position);
  }
}
