"""Reads folders of CSV and Excel files with Spark.

This module carries the jar and passes calls on to it. Start Spark with
``.config("spark.jars", rawfiles.jar_path())``. Options are those of the manual; a dict or a
list is passed as JSON, and None leaves an option unset.
"""

from __future__ import annotations

import html
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

__all__ = ["IngestResult", "Preview", "draft", "history", "ingest", "jar_path", "preview", "verify"]


@dataclass(frozen=True)
class IngestResult:
    """What one run added and left. Each owed or duplicate file has a file_path and a message."""

    status: str
    batches: int
    files: int
    rows: int
    files_waiting: int
    owed: list[dict[str, str]]
    not_read: dict[str, int]
    duplicates: list[dict[str, str]]
    new_columns: list[str]
    columns_left_out: list[str]


@dataclass(frozen=True)
class Preview:
    """A self-contained page, which Jupyter shows inline."""

    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and the notebook's apart.
        return (
            f'<iframe title="rawfiles preview" sandbox srcdoc="{html.escape(self.html)}"'
            ' style="width:100%;height:640px;border:0"></iframe>'
        )


def jar_path() -> str:
    """The jar inside this package, for the setting spark.jars."""
    return str(Path(__file__).with_name("rawfiles.jar"))


def ingest(
    spark: SparkSession,
    source: str | os.PathLike[str],
    table: str | os.PathLike[str],
    **options: object,
) -> IngestResult:
    """Adds the files that are new since the last call to a Parquet, Delta or Iceberg table."""
    result = _call(spark, "ingest", os.fspath(source), os.fspath(table), _texts(options))
    fields = json.loads(result.toString())
    del fields["error"]
    return IngestResult(**fields)


def history(spark: SparkSession, table: str | os.PathLike[str], **options: object) -> DataFrame:
    """The table's ledger: a row for each version of a file that a run met."""
    from pyspark.sql import DataFrame

    return DataFrame(_call(spark, "history", os.fspath(table), _texts(options)), spark)


def verify(spark: SparkSession, table: str | os.PathLike[str], **options: object) -> DataFrame:
    """A row for each file of which the table has other rows than its ledger says."""
    from pyspark.sql import DataFrame

    return DataFrame(_call(spark, "verify", os.fspath(table), _texts(options)), spark)


def draft(spark: SparkSession, path: str | os.PathLike[str], **options: object) -> str:
    """The text of a spec under which the files are one typed table."""
    return str(_call(spark, "draft", os.fspath(path), _texts(options)))


def preview(spark: SparkSession, path: str | os.PathLike[str], **options: object) -> Preview:
    """Shows what a read would make of each sheet and row."""
    return Preview(_call(spark, "preview", os.fspath(path), _texts(options)))


def _texts(options: dict[str, object]) -> dict[str, str]:
    return {
        key: json.dumps(value) if isinstance(value, (bool, dict, list)) else str(value)
        for key, value in options.items()
        if value is not None
    }


def _call(spark: SparkSession, method: str, *arguments: object) -> Any:
    if type(spark).__module__.startswith("pyspark.sql.connect"):
        raise NotImplementedError(
            f"rawfiles.{method} runs in the driver's JVM, which a Spark Connect session cannot"
            " reach. Use a classic session or the rawfiles command. Reading and writing with"
            ' format("rawfiles") do work over Spark Connect.'
        )
    from py4j.java_gateway import JavaClass  # type: ignore[import]

    jvm: Any = spark._jvm
    library = jvm.io.rawfiles.RawFiles
    if not isinstance(library, JavaClass):
        raise RuntimeError(
            "Spark was started without the rawfiles jar. Restart Python, and build the session"
            ' with .config("spark.jars", rawfiles.jar_path()).'
        )
    return getattr(library, method)(spark._jsparkSession, *arguments)
