"""The `rulesite` command. Each command imports what it needs when it runs, so that none waits for the others."""

import json
import logging
import sys
from pathlib import Path
from typing import Any, Literal

import click

from rulesite.problems import ContentError, Problem, has_errors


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
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)


def _report(problems: list[Problem], *, github: bool = False) -> None:
    for problem in problems:
        click.echo(problem.as_annotation() if github else problem)
    errors = sum(problem.severity == "error" for problem in problems)
    counts = {"error": errors, "warning": len(problems) - errors}
    found = " and ".join(f"{count} {word}{'s' * (count > 1)}" for word, count in counts.items() if count)
    click.echo(f"Found {found or 'no problems'}.", err=True)


@main.command()
@click.option("--format", "form", type=click.Choice(["text", "github"]), default="text", help="How to print problems.")
def check(form: str) -> None:
    """Report every problem in the content."""
    from rulesite import api

    problems = api.check()
    _report(problems, github=form == "github")
    sys.exit(1 if has_errors(problems) else 0)


@main.command()
def generate() -> None:
    """Write only the Markdown and assets, into build/docs/."""
    from rulesite import api

    click.echo(f"Wrote {api.generate()}")


@main.command()
@click.option("--site-url", metavar="URL", help="Where the site will be published, for canonical links.")
@click.option("--engine", type=click.Choice(["mkdocs", "zensical"]), default="mkdocs", help="The site builder.")
def build(site_url: str | None, engine: Literal["mkdocs", "zensical"]) -> None:
    """Check the content, and build the site into site/."""
    from rulesite import api

    click.echo("Checking the content and building the site...", err=True)
    click.echo(f"Built {api.build(site_url=site_url, engine=engine)}")


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Serve the site on 127.0.0.1, and rebuild it as the content changes."""
    from rulesite.engines.serve import serve_site
    from rulesite.load import project_root

    logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
    click.echo("Checking the content and building the site...", err=True)
    serve_site(project_root(Path.cwd()), port)


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("expression", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a chart.")
def odds(expression: tuple[str, ...], as_json: bool) -> None:
    """Show the exact odds of dice, such as 2d20kh1+3."""
    from rulesite.dice.parse import ExpressionError, parse
    from rulesite.dice.report import chart, summary

    try:
        tree = parse(" ".join(expression))
        click.echo(json.dumps(summary(tree)) if as_json else chart(tree))
    except ExpressionError as error:
        raise click.ClickException(error.message) from None
