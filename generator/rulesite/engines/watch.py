"""What a server watches for changes."""

import os
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

_SECONDS_BETWEEN_LOOKS = 0.1


def watch_project(server: LiveReloadServer, config: MkDocsConfig, named: list[Path]) -> None:
    """A watch on `content/` itself would end if the folder were moved. So watch the project, and look only at these."""
    root = Path(config.config_file_path).parent
    sources = {"content", "overrides", Path(config.config_file_path).name}
    sources |= {path.relative_to(root).parts[0] for path in named if path.is_relative_to(root)}

    def entries(folder: str | None) -> Iterator[os.DirEntry[str]]:
        return (entry for entry in os.scandir(folder) if folder != str(root) or entry.name in sources)

    server.unwatch(config.docs_dir)
    server.observer = PollingObserverVFS(os.stat, entries, polling_interval=_SECONDS_BETWEEN_LOOKS)  # type: ignore[assignment]
    server.watch(str(root))
    if config.theme.custom_dir:
        server.watch(config.theme.custom_dir)
