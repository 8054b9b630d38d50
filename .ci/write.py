"""Writes in every save mode and calls the library from PySpark, then through Spark Connect.

Usage: python write.py JAR FOLDER
"""
import datetime
import decimal
import pathlib
import socket
import subprocess
import sys

import rawfiles
from pyspark.sql import SparkSession

SCHEMA = "id BIGINT, note STRING, net DECIMAL(10,2), day DATE, region STRING"
ROWS = [
    (i, f"=München {i}", decimal.Decimal(i) / 4, datetime.date(2024, 1, 1 + i), f"R{i % 2}")
    for i in range(6)
]


def check_library(spark: SparkSession, source: str, folder: str) -> None:
    table, spec = f"{folder}/it's ${{a}} table", pathlib.Path(folder, "spec.yaml")
    spec.write_text(rawfiles.draft(spark, source))
    assert rawfiles.ingest(spark, source, table, spec=spec).rows == 3
    assert rawfiles.ingest(spark, source, table, spec=spec).files == 0
    assert sum(row["rows"] for row in rawfiles.history(spark, table).collect()) == 3
    assert rawfiles.verify(spark, table).count() == 0
    assert "München" in rawfiles.preview(spark, source).html
    for call in (
        lambda: rawfiles.ingest(spark, source, table, heder=True),
        lambda: rawfiles.history(spark, source),
    ):
        try:
            call()
        except rawfiles.RawFilesError as refusal:
            assert "\n" not in str(refusal) and "Exception" not in str(refusal), refusal
        else:
            raise AssertionError("no error")


def check(spark: SparkSession, folder: str) -> None:
    def read(path: str) -> list[tuple[object, ...]]:
        table = spark.read.format("rawfiles").schema(SCHEMA).option("sheetName", "*").load(path)
        return sorted(tuple(row) for row in table.collect())

    orders = spark.createDataFrame(ROWS, SCHEMA)
    for path, partitions in ((f"{folder}/report.xlsx", []), (f"{folder}/parts", ["region"])):

        def save(condition: str, mode: str, **options: str) -> None:
            writer = orders.where(condition).write
            writer.save(path, "rawfiles", mode, partitions or None, **options)

        save("id = 5", "error")
        try:
            save("true", "error")
        except Exception as refusal:
            assert "already exists" in str(refusal), refusal
        save("true", "ignore")
        assert read(path) == ROWS[5:], read(path)
        save("id < 3", "overwrite")
        save("id >= 3", "append", sheetName="More")
        assert read(path) == ROWS, read(path)
    check_library(spark, f"{folder}/parts/region=R0", folder)
    print("Wrote through", type(spark).__module__)


jar, folder, *server = sys.argv[1:]
if server:
    check(SparkSession.builder.remote(server[0]).getOrCreate(), folder + "/connect")
else:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "spark.jars": jar,
        "spark.ui.enabled": "false",
        "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": port,
    }
    classic = SparkSession.builder.master("local[2]").config(map=settings)
    check(classic.getOrCreate(), folder + "/classic")
    subprocess.run([sys.executable, __file__, jar, folder, f"sc://127.0.0.1:{port}"], check=True)
