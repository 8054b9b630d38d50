package io.rawfiles.table;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The signs that one line shows, each from 0 to 1. None decides: a claim weighs them all. */
public final class Evidence {
  private final Map<Sign, Double> signs = new EnumMap<>(Map.of(Sign.PRIOR, 1.0));

  public Evidence add(Sign sign, boolean shown) {
    return shown ? add(sign, 1, 1) : this;
  }

  /** A sign that is shown in part. */
  public Evidence add(Sign sign, long part, long whole) {
    if (part > 0) {
      signs.put(sign, Math.min(1, (double) part / whole));
    }
    return this;
  }

  public void remove(Sign... settled) {
    signs.keySet().removeAll(List.of(settled));
  }

  public boolean has(Sign sign) {
    return signs.containsKey(sign);
  }

  public double weigh(Claim claim) {
    double sum = 0;
    for (Map.Entry<Sign, Double> sign : signs.entrySet()) {
      sum += sign.getKey().weight(claim) * sign.getValue();
    }
    return sum;
  }

  public boolean supports(Claim claim) {
    return weigh(claim) > 0;
  }

  @Override
  public String toString() {
    return signs.toString();
  }
}
