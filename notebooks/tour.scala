// A short tour for spark-shell. From this folder:
//   SPARK_CONF_DIR=../spark-conf spark-shell --jars ../target/rawfiles.jar -I tour.scala

def rawfiles = spark.read.format("rawfiles")

// Commas, semicolons with the columns in another order, and a workbook with a title: one table.
val orders = rawfiles.load("data/orders")
orders.select($"*", $"_metadata.file_name", $"_metadata.row_number").show(false)

// The second file of this folder has a new column. Inspect it, then take the column in.
rawfiles.option("operation", "inspect").load("data/drift").select("file_name", "status", "extra_columns").show(false)
rawfiles.option("mergeSchema", "true").load("data/drift").show(false)

// A schema picks columns by name and gives them types.
rawfiles.schema("ordered_on date, amount decimal(10,2)").load("data/orders").selectExpr("min(ordered_on)", "sum(amount)").show()

// SQL on a path needs the catalog line of spark-defaults.conf.
spark.sql("SELECT max(order_id) AS last_order FROM rawfiles.`data/orders`").show()
