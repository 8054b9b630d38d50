package io.rawfiles.spark.plan;

import io.rawfiles.model.ReadListener.Count;
import java.util.Arrays;
import org.apache.commons.text.CaseUtils;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.metric.CustomSumMetric;

/** A count of the read, as the Spark UI shows it on the scan. */
public final class ScanMetric extends CustomSumMetric {
  private final Count count;

  /** The UI makes one by reflection, only to add up the tasks' values. */
  public ScanMetric() {
    this(Count.FILES_READ);
  }

  private ScanMetric(Count count) {
    this.count = count;
  }

  public static CustomMetric[] all() {
    return Arrays.stream(Count.values()).map(ScanMetric::new).toArray(CustomMetric[]::new);
  }

  static String nameOf(Count count) {
    return CaseUtils.toCamelCase(count.label(), false);
  }

  @Override
  public String name() {
    return nameOf(count);
  }

  @Override
  public String description() {
    return count.label();
  }
}
