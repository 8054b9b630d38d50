package io.rawfiles.files;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Overlaps requests to a store, whose cost is nearly all waiting. */
final class ParallelRequests {
  private static final int THREADS = 16;

  private ParallelRequests() {}

  /** The results in the order of the inputs. */
  static <T, R> List<R> map(List<T> inputs, Function<T, R> request) {
    if (inputs.size() < 2) {
      return inputs.stream().map(request).toList();
    }
    // New threads inherit the caller's Hadoop user and class loader; a shared pool would not.
    ExecutorService threads = Executors.newFixedThreadPool(Math.min(THREADS, inputs.size()));
    try {
      List<Future<R>> pending = new ArrayList<>();
      for (T input : inputs) {
        pending.add(threads.submit(() -> request.apply(input)));
      }
      List<R> results = new ArrayList<>();
      for (Future<R> result : pending) {
        results.add(result.get());
      }
      return results;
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
