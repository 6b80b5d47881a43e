"""Calling the command line within the test's own process, and committing a project."""

import subprocess
from contextlib import chdir

from click.testing import CliRunner

from rulesite.cli import main


def rulesite(folder, *arguments):
    with chdir(folder):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def commit(folder):
    """Commit everything in a folder, which becomes a repository if it is not one."""
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Save", "--allow-empty"]):
        subprocess.run(["git", *who, *command], cwd=folder, check=True, capture_output=True)
