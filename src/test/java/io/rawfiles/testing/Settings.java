package io.rawfiles.testing;

import java.util.LinkedHashMap;
import java.util.Map;

/** Read options written as key=value. */
public final class Settings {
  private Settings() {}

  public static Map<String, String> of(String... options) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String option : options) {
      String[] parts = option.split("=", 2);
      settings.put(parts[0], parts[1]);
    }
    return settings;
  }
}
