"""Building with Zensical, which runs no MkDocs plugins and so is given the generated files and a config of its own."""

import logging
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from rulesite.assets import shipped
from rulesite.engines.look import look_of
from rulesite.engines.settings import KEEP_IN_DOCS, MARKDOWN_EXTENSIONS, options_of
from rulesite.engines.theme import ENGINE_BASE
from rulesite.engines.workspace import Workspace
from rulesite.generator import Generator
from rulesite.problems import report_lines
from rulesite.render.options import Options

log = logging.getLogger("mkdocs.plugins.rulesite")

_PASSED_ON = ("site_name", "site_url", "site_description", "site_author", "copyright", "extra_css")


def build_with_zensical(config: MkDocsConfig, asked: Options) -> None:
    if find_spec("zensical") is None:
        raise Abort("Zensical is not installed. Install it with: pip install zensical")
    root = Path(config.config_file_path).parent
    with Workspace(root, Path(config.site_dir)) as workspace:
        generator = Generator(root, options_of(config, asked), workspace.docs)
        look = look_of(config, config.theme)
        generator.run(look.files)
        for line in report_lines(generator.warnings + look.warnings):
            log.info(line)
        _run_zensical(config, look.extra(config, generator.home), workspace)
        workspace.publish()


def _run_zensical(config: MkDocsConfig, extra: dict[str, Any], workspace: Workspace) -> None:
    from zensical.config import get_theme_dir

    folder = workspace.scratch  # Zensical reads nothing outside the folder of its config.
    shutil.copytree(workspace.docs, folder / "docs", ignore=shutil.ignore_patterns(".*"))
    for templates in filter(None, (str(shipped("overrides") / "templates"), config.theme.custom_dir)):
        shutil.copytree(templates, folder / "templates", dirs_exist_ok=True)
    shutil.copy(Path(get_theme_dir("material"), "base.html"), folder / "templates" / ENGINE_BASE)
    settings = {key: config[key] for key in _PASSED_ON} | {
        "extra": extra,
        "docs_dir": "docs",
        "site_dir": workspace.new_site.name,
        "theme": {"variant": "classic", "custom_dir": "templates", "font": False},
        "exclude_docs": KEEP_IN_DOCS,
        "nav": ["index.md"],
        "plugins": [{"search": {"enabled": False}}],
        "markdown_extensions": [{name: options} for name, options in MARKDOWN_EXTENSIONS.items()],
    }
    path = folder / "zensical.yml"
    path.write_text(yaml.dump({key: value for key, value in settings.items() if value}), encoding="utf-8")
    command = [sys.executable, "-m", "zensical", "build", "--clean", "--strict", "--config-file", path.name]
    if subprocess.run(command, cwd=folder, check=False).returncode:
        raise Abort("Zensical could not build the site.")
