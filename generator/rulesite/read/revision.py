"""A project's content as it was at a git revision."""

import os
import subprocess
from pathlib import Path, PurePosixPath

from click import ClickException

from rulesite import limits
from rulesite.problems import quoted

_FILE_MODES = (b"100644", b"100755")


def copy_content(root: Path, revision: str, into: Path) -> None:
    """Write the revision's `content/` into a folder. Links, and files too large to be content, are left out."""
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        raise ClickException(_why_unknown(root, revision))
    files: dict[PurePosixPath, tuple[bytes, int]] = {}
    # Git gives the paths relative to the project, wherever that is in the repository.
    for record in (_git(root, "ls-tree", "-rlz", commit.decode().strip(), "--", "content/") or b"").split(b"\0")[:-1]:
        about, _, name = record.partition(b"\t")
        mode, _, blob, size = about.split()
        path = PurePosixPath(name.decode(errors="surrogateescape"))
        if mode in _FILE_MODES and ".." not in path.parts and int(size) <= limits.IMAGE_BYTES:
            files[path] = blob, int(size)
    blobs = _git(root, "cat-file", "--batch", given=b"".join(blob + b"\n" for blob, _ in files.values())) or b""
    end = -1
    for path, (_, length) in files.items():
        start = blobs.index(b"\n", end + 1) + 1
        end = start + length
        (into / path).parent.mkdir(parents=True, exist_ok=True)
        (into / path).write_bytes(blobs[start:end])


def _why_unknown(root: Path, revision: str) -> str:
    repository = _run(root, "rev-parse", "--is-shallow-repository")
    if b"not a git repository" in repository.stderr:
        return "this folder is not in a git repository, so there is no revision to compare with"
    if repository.returncode:
        return f"git cannot read this repository: {repository.stderr.decode(errors='replace').strip()}"
    if not _git(root, "rev-list", "--all", "--max-count=1"):
        return "this repository has no commits yet, so there is nothing to compare with; commit the rules first"
    unknown = f"git knows no revision {quoted(revision)}"
    if repository.stdout.strip() == b"true":
        advice = "run 'git fetch --unshallow', or set 'fetch-depth: 0' in a workflow"
        return f"{unknown} in this shallow clone, which has only part of the history; {advice}"
    return f"{unknown}; name a branch, tag or commit, such as HEAD"


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    done = _run(root, *arguments, given=given)
    return None if done.returncode else done.stdout


def _run(root: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    english = os.environ | {"LC_ALL": "C"}
    try:
        return subprocess.run(["git", *arguments], cwd=root, input=given, env=english, capture_output=True, check=False)
    except FileNotFoundError:
        raise ClickException("git is not installed, and is needed to read the revision") from None
