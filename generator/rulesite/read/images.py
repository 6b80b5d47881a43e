"""Loading images. An SVG, unlike the others, can carry script."""

import re
from pathlib import Path
from xml.etree import ElementTree

from rulesite import limits
from rulesite.problems import Place, Problem
from rulesite.read.files import load_bytes

_ACTIVE_ELEMENTS = {"script", "foreignobject", "set", "animate", "handler", "listener"}
_OUTSIDE_STYLE = re.compile(r"""@import|\\|url\(\s*['"]?+(?!#|data:)""", re.IGNORECASE)
_INSIDE_LINK = re.compile(r"#|data:image/(?:png|jpeg|gif|webp)[;,]")


class _StillImage(ElementTree.TreeBuilder):
    """Raises ValueError at the first thing that is more than a drawing."""

    def start(self, tag: str, attrs: dict[str, str], /) -> ElementTree.Element:
        if _local(tag) in _ACTIVE_ELEMENTS or tag.startswith("{http://www.w3.org/1999/xhtml}"):
            raise ValueError(f"<{_local(tag)}>")
        for name, value in attrs.items():
            if _local(name).startswith("on") or (_local(name) == "href" and not _INSIDE_LINK.match(value)):
                raise ValueError(f"the attribute '{_local(name)}'")
            if not name.startswith("{") and _OUTSIDE_STYLE.search(value):
                raise ValueError("a link to another file")
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> ElementTree.Element:
        element = super().end(tag)
        if _local(tag) == "style" and _OUTSIDE_STYLE.search("".join(element.itertext())):
            raise ValueError("a link to another file")
        return element

    def pi(self, target: str, text: str | None = None, /) -> ElementTree.Element:
        raise ValueError(f"<?{target}?>")


def load_image(root: Path, path: str, problems: list[Problem]) -> bytes | None:
    data = load_bytes(root, path, limits.IMAGE_BYTES, problems)
    if data is not None and path.lower().endswith(".svg") and (fault := _svg_fault(data)):
        problems.append(Problem(Place(path), f"{fault}; save it as a plain SVG or a PNG"))
        return None
    return data


def _svg_fault(data: bytes) -> str | None:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        return "an image cannot declare entities"
    try:
        ElementTree.fromstring(data, ElementTree.XMLParser(target=_StillImage()))
    except ElementTree.ParseError as error:
        return f"this image cannot be read ({error})"
    except (ValueError, LookupError) as error:
        return f"an image cannot hold {error}"
    return None


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
