package io.rawfiles.bench;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiPredicate;

/**
 * A row of the table. Its contenders are rawfiles and then the peers, of which the fastest counts;
 * asking for them makes the input.
 */
record Scenario(
    String name,
    String description,
    Callable<List<Contender>> contenders,
    BiPredicate<Digest, Digest> agree) {

  Scenario(String name, String description, Callable<List<Contender>> contenders) {
    this(name, description, contenders, Digest::equals);
  }

  /** spark-excel takes minutes, and needs libraries of its own. */
  boolean onRequestOnly() {
    return name.startsWith("spark-excel");
  }
}
