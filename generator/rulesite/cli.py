"""The `rulesite` command. Each command imports what it needs when it runs, so that none waits for the others."""

import atexit
import gc
import json
import logging
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from rulesite.problems import ContentError, Problem, has_errors, report_lines

_SUMMARY_BYTES = 1_000_000
"""GitHub drops a longer job summary."""
_SECRETS = click.option(
    "--secrets", is_flag=True, help="Include what is marked secret, for the game master's own copy."
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            _report(error.problems)
            ctx.exit(1)
        except OSError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="rulesite")
def main() -> None:
    """Turn the YAML tables and Markdown in content/ into a rules site."""
    gc.set_threshold(1_000_000)  # Nearly all that a build allocates is kept, so collecting often only wastes time.
    atexit.register(gc.freeze)  # Nor need anything be collected on the way out.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)


def _project() -> Path:
    """This folder or, as with git, the nearest project above it."""
    here = Path.cwd()
    if not (here / "content").exists():
        for folder in here.parents:
            if any(folder.glob("content/*/game.y*ml")):
                click.echo(f"Using the project in {folder}", err=True)
                return folder
    return here


def _report(problems: list[Problem], lines: Iterable[str] | None = None) -> None:
    for line in report_lines(problems) if lines is None else lines:
        click.echo(line)
    errors = sum(problem.severity == "error" for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    found = " and ".join(f"{count} {word}{'s' * (count > 1)}" for word, count in counts.items() if count)
    click.echo(f"Found {found or 'no problems'}.", err=True)


def _job_summary(problems: list[Problem]) -> str:
    """GitHub shows only ten annotations a step. This has all the problems, errors first, as a block of code."""
    lines = "".join(f"    {problem}\n" for problem in sorted(problems, key=lambda problem: problem.severity))
    kept = lines.encode()[:_SUMMARY_BYTES].decode(errors="ignore").rpartition("\n")[0] + "\n"
    return f"# Problems in the content\n\n{kept}\n" + ("" if kept == lines else "The rest are in the log.\n")


@main.command()
@click.option("--format", "form", type=click.Choice(["text", "github"]), default="text", help="How to print problems.")
@click.option("--all", "every", is_flag=True, help="Print every warning, and not only the first few of each kind.")
def check(form: str, every: bool) -> None:
    """Report every problem in the content."""
    from rulesite import api

    problems = api.check(_project())
    if form == "github":
        _report(problems, map(Problem.as_annotation, problems))
        if problems and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            with Path(summary).open("a", encoding="utf-8") as file:
                file.write(_job_summary(problems))
    else:
        _report(problems, map(str, problems) if every else None)
    sys.exit(1 if has_errors(problems) else 0)


@main.command()
@_SECRETS
def generate(secrets: bool) -> None:
    """Write only the Markdown and assets, into build/docs/."""
    from rulesite import api

    click.echo(f"Wrote {api.generate(_project(), secrets=secrets)}")


@main.command()
@click.option("--site-url", metavar="URL", help="Where the site will be published, for canonical links.")
@click.option("--engine", type=click.Choice(["mkdocs", "zensical"]), default="mkdocs", help="The site builder.")
@click.option("--since", metavar="REV", help="Add errata: what changed since this git revision.")
@_SECRETS
def build(**options: Any) -> None:
    """Check the content, and build the site into site/."""
    from rulesite import api

    click.echo("Checking the content and building the site...", err=True)
    click.echo(f"Built {api.build(_project(), **options)}")


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@_SECRETS
def serve(port: int, secrets: bool) -> None:
    """Serve the site on 127.0.0.1, and rebuild it as the content changes."""
    from rulesite.commands.apply.run import apply_file
    from rulesite.engines.serve import serve_site
    from rulesite.load import project_root
    from rulesite.render.options import Options

    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    click.echo("Checking the content and building the site...", err=True)
    root = project_root(_project())
    serve_site(root, port, Options(secrets=secrets), lambda file: apply_file(root, file))


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("expression", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a chart.")
def odds(expression: tuple[str, ...], as_json: bool) -> None:
    """Show the exact odds of dice, such as 2d20kh1+3."""
    from rulesite.dice.parse import ExpressionError, parse_dice
    from rulesite.dice.report import chart, summary

    try:
        tree = parse_dice(" ".join(expression))
        click.echo(json.dumps(summary(tree)) if as_json else chart(tree))
    except ExpressionError as error:
        raise click.ClickException(error.message) from None


@main.command()
@click.argument("name", metavar="GAME/ID")
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many results.")
@click.option("--seed", help="Any text. The same seed gives the same results.")
@click.option("--json", "as_json", is_flag=True, help="Print each result as a line of JSON.")
def roll(name: str, count: int, seed: str | None, as_json: bool) -> None:
    """Roll a table or a generator, one result a line."""
    from rulesite.commands.roll import results
    from rulesite.load import project_root

    for result in results(project_root(_project()), name, count, seed):
        click.echo(json.dumps(result, ensure_ascii=False) if as_json else result["text"])


@main.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", required=True, help="The game's folder in content/.")
@click.option("--table", required=True, help="The table's id, which names its file.")
@click.option("--replace", is_flag=True, help="Replace a table's rows, keeping its settings, ids and aliases.")
@click.option("--origin", type=click.Choice(["book", "related", "house"]), help="Where the rows come from.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook, or the heading or number of a page's table.")
@click.option("--header", metavar="LINE", type=click.IntRange(1), help="The line that holds the headings.")
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark, where 1.234 is ambiguous.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, such as cp1250, if letters come out wrong.")
def import_(**options: Any) -> None:
    """Turn a CSV, TSV, xlsx or Markdown file, or a pasted list, into a table."""
    from rulesite.commands.importer.run import Request, import_table
    from rulesite.commands.schema.run import has_schemas, write_schemas
    from rulesite.load import project_root

    root = project_root(_project())
    imported = import_table(root, Request(**options))
    table = imported.table
    columns = ", ".join(f"{key} ({column.type})" for key, column in table.columns.items())
    click.echo(f"Wrote {table.document.path}: {len(table.rows)} row{'s' * (len(table.rows) != 1)} of {columns}.")
    for note in imported.notes:
        click.echo(" ".join(note.split()))
    if imported.broken:
        click.echo("The change leaves these to mend before the site will build:")
        _report(imported.broken)
    if has_schemas(root):
        write_schemas(root)


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def apply(file: Path) -> None:
    """Make the changes that a file suggests: all of them, or none."""
    from rulesite.commands.apply.run import apply_file
    from rulesite.load import project_root

    try:
        told = apply_file(project_root(_project()), file)
    except ContentError as error:
        _report(error.problems)
        click.echo("Nothing was changed.", err=True)
        sys.exit(1)
    click.echo("\n".join(told))


@main.command()
@click.argument("revision", metavar="REV")
def diff(revision: str) -> None:
    """Report, as Markdown, what changed in the rules since a git revision."""
    from rulesite.commands.diff.run import rules_diff

    report = rules_diff(_project(), revision)
    click.echo(report if sys.stdout.isatty() else report.encode())  # A Markdown file is UTF-8 on any system.


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "game", metavar="GAME|FOLDER", help="Copy a bundled game, or a folder of Markdown.")
@click.option("--extends", "base", metavar="GAME", help="Start a layer of house rules over a bundled game.")
def init(folder: Path, game: str | None, base: str | None) -> None:
    """Start a project for a new game."""
    from rulesite.commands.init import start_project

    for line in start_project(folder, game, base):
        click.echo(line)


@main.command()
def schema() -> None:
    """Write the JSON Schemas with which an editor completes and checks the YAML."""
    from rulesite.commands.schema.run import write_schemas
    from rulesite.load import project_root

    changes = write_schemas(project_root(_project()))
    click.echo(f"The schemas are current: {len(changes.written)} written, {len(changes.removed)} removed.")
