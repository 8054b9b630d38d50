"""Reads folders of CSV and Excel files with Spark.

This module carries the jar and passes calls on to it. Start Spark with
``.config("spark.jars", rawfiles.jar_path())``. Options are those of the manual; a dict or a
list is passed as JSON, and None leaves an option unset.
"""

from __future__ import annotations

import html
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

__all__ = [
    "IngestResult", "Preview", "RawFilesError",
    "draft", "history", "ingest", "jar_path", "preview", "verify",
]

_CATALOG = "rawfiles_procedures"


class RawFilesError(RuntimeError):
    """Why a call stopped: the file, the place, the cause and the fix, in one line."""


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
    arguments = os.fspath(source), os.fspath(table), _texts(options)
    if _is_remote(spark):
        fields = json.loads(_call(spark, "ingest", *arguments).collect()[0]["json"])
    else:
        fields = json.loads(_java(spark, "ingest", *arguments).toString())
    del fields["error"]
    return IngestResult(**fields)


def history(spark: SparkSession, table: str | os.PathLike[str], **options: object) -> DataFrame:
    """The table's ledger: a row for each version of a file that a run met."""
    from pyspark.sql import DataFrame

    if not _is_remote(spark):
        return DataFrame(_java(spark, "history", os.fspath(table), _texts(options)), spark)
    with _one_line_errors(spark):
        reader = spark.read.format("rawfiles").options(**_texts(options), operation="history")
        ledger = reader.load(os.fspath(table))
        # Now, so that it is the ledger as of this call, and a failure is this call's.
        return spark.createDataFrame(ledger.collect(), ledger.schema)


def verify(spark: SparkSession, table: str | os.PathLike[str], **options: object) -> DataFrame:
    """A row for each file of which the table has other rows than its ledger says."""
    from pyspark.sql import DataFrame

    if _is_remote(spark):
        return _call(spark, "verify", os.fspath(table), _texts(options))
    return DataFrame(_java(spark, "verify", os.fspath(table), _texts(options)), spark)


def draft(spark: SparkSession, path: str | os.PathLike[str], **options: object) -> str:
    """The text of a spec under which the files are one typed table."""
    return _text(spark, "draft", os.fspath(path), _texts(options))


def preview(spark: SparkSession, path: str | os.PathLike[str], **options: object) -> Preview:
    """Shows what a read would make of each sheet and row."""
    return Preview(_text(spark, "preview", os.fspath(path), _texts(options)))


def _texts(options: dict[str, object]) -> dict[str, str]:
    return {
        key: json.dumps(value) if isinstance(value, (bool, dict, list)) else str(value)
        for key, value in options.items()
        if value is not None
    }


def _is_remote(spark: SparkSession) -> bool:
    return type(spark).__module__.startswith("pyspark.sql.connect")


def _text(spark: SparkSession, method: str, *arguments: str | dict[str, str]) -> str:
    if _is_remote(spark):
        return str(_call(spark, method, *arguments).collect()[0][0])
    return str(_java(spark, method, *arguments))


def _call(spark: SparkSession, procedure: str, *arguments: str | dict[str, str]) -> DataFrame:
    """Under Spark Connect, only SQL reaches the driver's JVM."""
    if spark.version.startswith("3."):
        raise RawFilesError(
            f"Under Spark Connect, rawfiles.{procedure} needs Spark 4. Use a classic session."
        )
    spark.conf.set(f"spark.sql.catalog.{_CATALOG}", "io.rawfiles.RawFilesProcedures")
    with _one_line_errors(spark):
        return spark.sql(f"CALL {_CATALOG}.{procedure}({', '.join(map(_literal, arguments))})")


def _literal(value: str | dict[str, str]) -> str:
    if isinstance(value, dict):
        return f"map({', '.join(_literal(text) for entry in value.items() for text in entry)})"
    # As bytes, no text can end the literal or be taken for a variable, under any setting.
    return f"CAST(X'{value.encode().hex()}' AS STRING)"


def _java(spark: SparkSession, method: str, *arguments: object) -> Any:
    from py4j.java_gateway import JavaClass  # type: ignore[import]

    jvm: Any = spark._jvm
    library = jvm.io.rawfiles.RawFiles
    if not isinstance(library, JavaClass):
        raise RawFilesError(
            "Spark was started without the rawfiles jar. Restart Python, and build the session"
            ' with .config("spark.jars", rawfiles.jar_path()).'
        )
    with _one_line_errors(spark):
        return getattr(library, method)(spark._jsparkSession, *arguments)


@contextmanager
def _one_line_errors(spark: SparkSession) -> Iterator[None]:
    try:
        yield
    except Exception as failure:
        in_java = getattr(failure, "java_exception", None) or getattr(failure, "_origin", None)
        if in_java is not None:
            jvm: Any = spark._jvm
            raise RawFilesError(jvm.io.rawfiles.RawFiles.messageOf(in_java)) from None
        if type(failure).__module__.startswith("pyspark.errors"):
            line = str(failure).strip().partition("\n")[0]
            raise RawFilesError(re.sub(r"^(\([\w.$]+\) |[\w.]+Exception: )+", "", line)) from None
        raise
