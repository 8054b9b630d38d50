package io.rawfiles.ingest;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** A table's name, as the caller's session and its catalogs understand it. */
record TableName(List<String> parts) {
  static final String SESSION_CATALOG = "spark_catalog";

  private static final Pattern PART = Pattern.compile("[\\p{L}\\p{N}_-]+|`(?:[^`]|``)+`");
  private static final Pattern NAME = Pattern.compile("(?:%1$s)(?:\\.(?:%1$s))*".formatted(PART));
  private static final Pattern METASTORE_SETTING =
      Pattern.compile(".*(hive\\.metastore\\.(uris|client\\.factory)|javax\\.jdo\\.option\\.).*");

  /** Null for text that can only be a folder. */
  static @Nullable TableName parse(String text) {
    return NAME.matcher(text).matches()
        ? new TableName(
            PART.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(part -> StringUtils.unwrap(part, '`').replace("``", "`"))
                .toList())
        : null;
  }

  static boolean isMetastoreConfigured(Set<String> settings) {
    return settings.stream().anyMatch(METASTORE_SETTING.asMatchPredicate())
        || Thread.currentThread().getContextClassLoader().getResource("hive-site.xml") != null;
  }

  String catalog(SparkSession session) {
    return namesItsCatalog(session) ? parts.get(0) : session.catalog().currentCatalog();
  }

  private boolean namesItsCatalog(SparkSession session) {
    return parts.size() > 2 || (parts.size() == 2 && !classOf(parts.get(0), session).isEmpty());
  }

  static String classOf(String catalog, SparkSession session) {
    return session.conf().get("spark.sql.catalog." + catalog, "");
  }

  /**
   * With the session's current catalog and database, which the run's own session does not share.
   */
  String qualified(SparkSession session) {
    if (namesItsCatalog(session)) {
      return toString();
    }
    String database = parts.size() == 1 ? session.catalog().currentDatabase() : "";
    return SqlTable.quoted(catalog(session))
        + (database.isEmpty() ? "" : "." + database)
        + "."
        + this;
  }

  /**
   * Spark's built-in catalog lasts one session, so a table that it does not know is kept by its
   * folder instead. That must not happen where a lasting catalog was meant.
   *
   * @return the folder below the warehouse, or null if a catalog keeps the table
   */
  @Nullable String inWarehouse(SparkSession session, TableFormat format, Set<String> settings)
      throws IOException {
    String plugin = classOf(SESSION_CATALOG, session);
    if (!catalog(session).equals(SESSION_CATALOG)
        || !Set.of("", "builtin", TableFormat.DELTA_CATALOG).contains(plugin)) {
      return null;
    }
    boolean lasting = !session.conf().get("spark.sql.catalogImplementation").equals("in-memory");
    if (format == TableFormat.ICEBERG && (lasting || isMetastoreConfigured(settings))) {
      throw new IOException(
          "No Iceberg catalog holds %s. Start its name with one, or set spark.sql.catalog.%s to %s."
              .formatted(this, SESSION_CATALOG, "org.apache.iceberg.spark.SparkSessionCatalog"));
    }
    if (!lasting && isMetastoreConfigured(settings)) {
      throw new IOException(
          "A Hive metastore is configured, but this session would not put %s there. Use a Spark with Hive's libraries, and set spark.sql.catalogImplementation=hive."
              .formatted(this));
    }
    if (lasting || namesItsCatalog(session) || session.catalog().tableExists(toString())) {
      return null;
    }
    String database = parts.size() == 2 ? parts.get(0) : session.catalog().currentDatabase();
    return (database.equals("default") ? "" : database + ".db/") + parts.get(parts.size() - 1);
  }

  @Override
  public String toString() {
    return parts.stream().map(SqlTable::quoted).collect(Collectors.joining("."));
  }
}
