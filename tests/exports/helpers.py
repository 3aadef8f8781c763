import json
from hashlib import sha256
from io import StringIO
from zipfile import ZipFile

from django.core.management import call_command

from league.backups import backups
from league.backups.schema import Schema
from league.exports.tables import TABLES


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=StringIO())
    return out.getvalue()


def table(name, *options, league="mud"):
    return json.loads(run("table", name, "--league", league, "--json", *options))


def all_tables(league="mud"):
    return {name: table(name, league=league) for name in TABLES}


def all_rows():
    """Every row of every table that a backup holds."""
    models = Schema.of_database().models()
    return {
        name: list(models[name]._base_manager.order_by("pk").values_list())
        for name in backups.layout(models)
    }


def unpack(path):
    """The manifest, and each table's rows as dictionaries."""
    with ZipFile(path) as package:
        manifest = json.loads(package.read("manifest.json"))
        return manifest, {
            name: [
                dict(zip(part["columns"], json.loads(line), strict=True))
                for line in package.read(f"{name}.jsonl").splitlines()
            ]
            for name, part in manifest["tables"].items()
        }


def edit_by_hand(path, change):
    """Change a package as a careful forger would, who also puts the checksums right."""
    manifest, tables = unpack(path)
    change(manifest, tables)
    with ZipFile(path, "w") as package:
        for name, part in manifest["tables"].items():
            lines = (json.dumps([row[key] for key in part["columns"]]) for row in tables[name])
            text = "".join(f"{line}\n" for line in lines).encode()
            part.update(rows=len(tables[name]), sha256=sha256(text).hexdigest())
            package.writestr(f"{name}.jsonl", text)
        package.writestr("manifest.json", json.dumps(manifest))


def setting(name, column, value, row=0):
    return lambda manifest, tables: tables[name][row].update({column: value})
