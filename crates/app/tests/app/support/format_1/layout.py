"""Dumps a database as SQL, and breaks its long rows into lines without changing a value."""

import json
import re
import sqlite3
import subprocess
from pathlib import Path

WIDTH, PIECE = 110, 90
# A quoted value may have line breaks in it.
INSERT = re.compile(r"^INSERT (?:[^'\n]|'[^']*')*$", re.MULTILINE)
TOKEN = re.compile(r"X?'(?:[^']|'')*'|[\w.+-]+|.", re.DOTALL)
# An index of over 160 characters, up to its condition.
LONG_INDEX = re.compile(r"^(?=.{161})(CREATE INDEX .*?) WHERE ", re.MULTILINE)


def split_value(value: str, joiner: str) -> str:
    prefix, text = value[:-1].split("'", 1)
    # An escaped quote is two characters, which must stay together.
    pieces = re.findall(rf"(?:''|[^']){{1,{PIECE}}}", text)
    joined = f"{joiner}\n    ".join(f"{prefix}'{piece}'" for piece in pieces)
    return f"CAST({joined} AS BLOB)" if prefix and len(pieces) > 1 else joined


def split_row(statement: str, joiner: str) -> str:
    if len(statement) <= WIDTH:
        return statement
    laid = ""
    for token in TOKEN.findall(statement):
        if token.endswith("'") and len(token) > PIECE + 3:
            token = split_value(token, joiner)
        column = len(laid) - laid.rfind("\n")
        if token not in ",); " and column + len(token.split("\n")[0]) > WIDTH:
            laid = laid.rstrip(" ") + "\n    "
        laid += token
    return laid


def lay_out(dump: str, joiner: str) -> str:
    """`joiner` goes between the pieces of a long value: " ||" for SQLite, and "" for PostgreSQL."""
    dump = LONG_INDEX.sub(r"\1\n    WHERE ", dump)
    return INSERT.sub(lambda row: split_row(row[0], joiner), dump)


def dump(database: Path, postgres_url: str, made: object, to: Path) -> None:
    """Writes one database from SQLite and from PostgreSQL, and what is known of it."""
    with sqlite3.connect(database) as file:
        lines = [line for line in file.iterdump() if line not in ("BEGIN TRANSACTION;", "COMMIT;")]
    (to / "sqlite.sql").write_text(
        lay_out("\n".join(["PRAGMA foreign_keys = OFF;", *lines, ""]), " ||")
    )
    options = ["--inserts", "--no-owner", "--no-privileges", "--no-comments"]
    text = subprocess.check_output(["pg_dump", *options, postgres_url], text=True)
    # A test opens it in a schema of its own.
    is_kept = re.compile(r"(?!--|SET |SELECT pg_catalog\.set_config|\\|$)").match
    lines = filter(is_kept, text.replace("public.", "").splitlines())
    (to / "postgres.sql").write_text(lay_out("\n".join([*lines, ""]), ""))
    (to / "made.json").write_text(json.dumps(made, indent=1) + "\n")
