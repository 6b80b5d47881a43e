"""A project's `build/` folder, which one build has at a time, and the way from there to the site's own folder."""

import logging
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from rulesite.engines.prune import pruned
from rulesite.render.offline import sealed
from rulesite.write import LEDGER, FolderError, claim_build_folder, names_in, own_names, read_files, replace_files

log = logging.getLogger("mkdocs.plugins.rulesite")


class Workspace:
    def __init__(self, root: Path, site: Path | None = None) -> None:
        self.folder = root / "build"
        self.docs = self.folder / "docs"
        self.scratch = self.folder / "rulesite-scratch"
        self.new_site = self.scratch / "site"
        """The site builder writes here, so that it never empties the real folder."""
        self.site = site
        self._lock = FileLock(self.folder / f"{LEDGER}.lock")

    def __enter__(self) -> Self:
        claim_build_folder(self.folder)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            log.info("Waiting for another build of this project to finish...")
            self._lock.acquire()
        try:
            if self.site:
                self._check_site(self.site)
            shutil.rmtree(self.scratch, ignore_errors=True)
        except BaseException:
            self._lock.release()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        if self._lock.is_locked:
            shutil.rmtree(self.scratch, ignore_errors=True)
            self._lock.release()

    def _check_site(self, site: Path) -> None:
        real = site.resolve()
        ours = (self.docs.resolve(), self.scratch.resolve())
        if any(real.is_relative_to(folder) or folder.is_relative_to(real) for folder in ours):
            raise FolderError(f"rulesite works in {self.folder}, so the site cannot go in {site}; change site_dir")
        if ".git" in real.parts:
            raise FolderError(f"{site} belongs to git, so the site cannot go there; change site_dir")
        own_names(real)

    def publish(self, more: Mapping[str, bytes] = {}) -> None:
        """The site builder's files, and any `more` that were built beside it."""
        assert self.site
        replace_files(self.site, sealed(pruned(read_files(self.new_site, names_in(self.new_site)) | dict(more))))
