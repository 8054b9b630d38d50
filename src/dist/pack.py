"""Writes the archive and the wheel. Usage: pack.py VERSION SPARK_CLASS_PATH"""

import base64
import hashlib
import io
import re
import sys
import tarfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / "target"
JAR = TARGET / "rawfiles.jar"
NOTICE = re.compile(r"(?i)(.*/)?(licenses/.+|[^/]*(LICEN[CS]E|NOTICE|THIRD-PARTY)[^/]*)")
FROM_CHECKOUT = [
    "README.md",
    "CHANGELOG.md",
    "docs",
    "notebooks/data",
    "spark-conf",
    "bin/support/run.sh",
    "bin/support/log4j2.properties",
]


def notices(jar: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(jar) as content:
        return {
            name.removeprefix("META-INF/"): content.read(name)
            for name in content.namelist()
            if NOTICE.fullmatch(name) and not name.endswith(("/", ".class"))
        }


def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def write_archive(version: str, libraries: list[Path]) -> None:
    top = f"rawfiles-{version}"
    files = {name: ROOT / name for name in FROM_CHECKOUT}
    files["bin/rawfiles"] = ROOT / "src/dist/rawfiles"
    files["licenses/THIRD-PARTY.txt"] = TARGET / "dist/THIRD-PARTY.txt"
    texts = {"lib/class-path": "".join(f"{jar.name}\n" for jar in libraries).encode()}
    for jar in [JAR, *libraries]:
        if files.setdefault(f"lib/{jar.name}", jar) != jar:
            sys.exit(f"Two libraries are called {jar.name}.")
        texts |= {f"licenses/{jar.stem}/{name}": text for name, text in notices(jar).items()}
    # Nearly all of it is jars, which are compressed already.
    with tarfile.open(TARGET / f"{top}-bin.tar.gz", "w:gz", compresslevel=1) as archive:
        for name, path in files.items():
            archive.add(path, f"{top}/{name}", filter=for_anyone)
        for name, text in texts.items():
            entry = tarfile.TarInfo(f"{top}/{name}")
            entry.size, entry.mtime = len(text), int(time.time())
            archive.addfile(entry, io.BytesIO(text))


def write_wheel(version: str) -> None:
    version = version.replace("-SNAPSHOT", ".dev0")
    info = f"rawfiles-{version}.dist-info"
    module = ROOT / "src/main/python/rawfiles"
    files = {f"rawfiles/{path.name}": path.read_bytes() for path in module.glob("*.*")}
    files["rawfiles/rawfiles.jar"] = JAR.read_bytes()
    files |= {f"{info}/licenses/{name}": text for name, text in notices(JAR).items()}
    # It does not require PySpark, which a cluster supplies.
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: rawfiles\nVersion: {version}\nRequires-Python: >=3.8\n"
        "Summary: Reads a folder of CSV and Excel files as one Spark table.\n"
    ).encode()
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: rawfiles\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    record = ""
    with zipfile.ZipFile(TARGET / f"rawfiles-{version}-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
            record += f"{name},sha256={digest.decode()},{len(content)}\n"
        wheel.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")


write_archive(sys.argv[1], [Path(jar) for jar in sys.argv[2].split(":")])
write_wheel(sys.argv[1])
