"""Runs the commands in the console blocks of some pages, and compares their output with the page.

Usage: python docs.py [--update] PAGE...

Each page runs in a new folder that has the sample data, with bin/ on the path.
"""
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)


def rerun(block: str, folder: Path) -> str:
    environment = {**os.environ, "PATH": f"{ROOT / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    text = ""
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        done = subprocess.run(
            command, shell=True, cwd=folder, env=environment, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )
        lines = done.stdout.replace(f"{folder}/", "").splitlines()
        text += f"$ {command}\n" + "".join(line.rstrip() + "\n" for line in lines)
    return text


def main(arguments: list[str]) -> int:
    stale = 0
    for page in (Path(name) for name in arguments if name != "--update"):
        written = page.read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch).resolve()
            shutil.copytree(ROOT / "notebooks/data", folder / "notebooks/data")
            real = BLOCK.sub(lambda block: rerun(block.group(), folder), written)
        if "--update" in arguments:
            page.write_text(real, encoding="utf-8")
        elif real != written or not BLOCK.search(written):
            changes = difflib.unified_diff(written.splitlines(), real.splitlines(), lineterm="")
            print(page, *changes, sep="\n")
            stale += 1
    return 1 if stale else 0


sys.exit(main(sys.argv[1:]))
