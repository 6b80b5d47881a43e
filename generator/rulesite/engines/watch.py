"""What a server watches for changes."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from watchdog.events import FileModifiedEvent
from watchdog.observers.api import BaseObserver, EventEmitter

from rulesite.generator import Stamp, stamp_of

_SECONDS_BETWEEN_LOOKS = 0.05


def watch_project(server: LiveReloadServer, config: MkDocsConfig, named: list[Path]) -> None:
    """By looking again and again, which also works on a shared drive, and after a folder is moved and put back."""
    path = Path(config.config_file_path)
    sources = [path, path.parent / "content", path.parent / "overrides", *named]
    sources += map(Path, filter(None, [config.theme.custom_dir]))

    class Looking(EventEmitter):
        """watchdog's own polling takes five times as long for each look."""

        def look(self) -> list[Stamp]:
            watched = Path(self.watch.path)
            return list(map(stamp_of, sources if watched == path.parent.absolute() else [watched]))

        def on_thread_start(self) -> None:
            self.seen = self.look()

        def queue_events(self, timeout: float) -> None:
            if not self.stopped_event.wait(timeout) and (now := self.look()) != self.seen:
                self.seen = now
                self.queue_event(FileModifiedEvent(self.watch.path))

    server.unwatch(config.docs_dir)
    server.observer = BaseObserver(Looking, timeout=_SECONDS_BETWEEN_LOOKS)  # type: ignore[assignment]
    server.watch(str(path.parent))
