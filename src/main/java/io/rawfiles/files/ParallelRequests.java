package io.rawfiles.files;

import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.util.ThreadUtils;

/** Overlaps requests to a store, whose cost is nearly all waiting. */
public final class ParallelRequests {
  private static final int THREADS = 16;

  private ParallelRequests() {}

  /** The results in the order of the inputs. */
  public static <T, R> List<R> map(List<T> inputs, Function<T, R> request) {
    if (inputs.size() < 2) {
      return inputs.stream().map(request).toList();
    }
    // New threads inherit the caller's class loader; a shared pool would not. Databricks' Unity
    // Catalog passes its credentials only to the pools that Spark's ThreadUtils makes.
    ExecutorService threads =
        ThreadUtils.newDaemonFixedThreadPool(Math.min(THREADS, inputs.size()), "rawfiles-request");
    try {
      // From Java 24 on, they no longer inherit its Hadoop user.
      UserGroupInformation user = UserGroupInformation.getCurrentUser();
      List<Future<R>> pending = new ArrayList<>();
      for (T input : inputs) {
        PrivilegedAction<R> action = () -> request.apply(input);
        pending.add(threads.submit(() -> user.doAs(action)));
      }
      List<R> results = new ArrayList<>();
      for (Future<R> result : pending) {
        results.add(result.get());
      }
      return results;
    } catch (IOException e) {
      throw StoreErrors.failed("the folders", e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw StoreErrors.cancelled("the folders", e);
    } finally {
      threads.shutdownNow();
    }
  }
}
