# Databricks notebook source
# MAGIC %md
# MAGIC # rawfiles on Databricks
# MAGIC This notebook has not been run on Databricks. Before you start, install the jar and the wheel on the
# MAGIC cluster as `docs/installing.md` describes, and copy `notebooks/data` to cloud storage that
# MAGIC the cluster can reach. Databricks says that custom data sources cannot read `/Volumes` paths.

# COMMAND ----------

import rawfiles

dbutils.widgets.text("data", "", "Folder that holds orders/ and drift/")
dbutils.widgets.text("state", "", "Folder for the checkpoint and the ledger")
dbutils.widgets.text("table", "rawfiles_orders", "Table to fill")

# COMMAND ----------

# MAGIC %md ## Look first, then read

# COMMAND ----------

data = dbutils.widgets.get("data")
display(spark.read.format("rawfiles").option("operation", "inspect").load(f"{data}/orders"))

# COMMAND ----------

orders = spark.read.format("rawfiles").load(f"{data}/orders")
display(orders.select("*", "_metadata.file_name", "_metadata.row_number"))

# COMMAND ----------

# MAGIC %md ## Take in a new column

# COMMAND ----------

display(spark.read.format("rawfiles").option("mergeSchema", True).load(f"{data}/drift"))

# COMMAND ----------

# MAGIC %md
# MAGIC ## Add only the new files to a Delta table
# MAGIC Schedule this cell. `normalizeNames` keeps the column names valid for Delta. The standard
# MAGIC access mode speaks Spark Connect, where this needs a runtime with Spark 4.

# COMMAND ----------

state, table = dbutils.widgets.get("state"), dbutils.widgets.get("table")
print(rawfiles.ingest(spark, f"{data}/orders", table, format="delta", state=state, normalizeNames=True))
display(rawfiles.history(spark, table, state=state))
