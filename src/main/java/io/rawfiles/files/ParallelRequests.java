package io.rawfiles.files;

import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.commons.collections4.ListUtils;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.util.ThreadUtils;

/** Overlaps requests to a store, whose cost is nearly all waiting. */
public final class ParallelRequests {
  private static final int THREADS = 16;

  /** A thread takes many requests in such shares, as one may cost less than handing it over. */
  private static final int MOST_SHARES = 4 * THREADS;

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
      List<Future<List<R>>> pending = new ArrayList<>();
      for (List<T> share : ListUtils.partition(inputs, inputs.size() / MOST_SHARES + 1)) {
        PrivilegedAction<List<R>> action = () -> share.stream().map(request).toList();
        pending.add(threads.submit(() -> user.doAs(action)));
      }
      List<R> results = new ArrayList<>();
      for (Future<List<R>> share : pending) {
        results.addAll(share.get());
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
