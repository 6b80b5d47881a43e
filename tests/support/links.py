"""Following every link, asset and anchor of a built site, on disk."""

from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

_BASE = "http://site.invalid/under/here/"


class _Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.terms = [], [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids += [attributes["id"]] if "id" in attributes else []
        self.terms |= {attributes["data-term"]} if "data-term" in attributes else set()
        self.links += [(tag, attributes[name]) for name in ("href", "src") if name in attributes]


def link_faults(site):
    """What is wrong, and how many links were followed."""
    read = cache(_Page)
    faults, count = [], 0
    for path in sorted(site.rglob("index.html")):
        name, page = path.relative_to(site).as_posix(), read(path)
        if len(page.ids) != len(set(page.ids)):
            faults.append(f"{name}: repeats the ids {sorted({i for i in page.ids if page.ids.count(i) > 1})}")
        if page.terms:
            glossary = read(site / name.split("/")[0] / "glossary" / "index.html")
            faults += [f"{name}: no preview for {term}" for term in page.terms - set(glossary.ids)]
        for tag, link in set(page.links):
            count += 1
            if urlsplit(link).scheme:
                faults += [] if tag == "a" else [f"{name}: loads {link} from another host"]
                continue
            url = urljoin(_BASE + name, link)
            address = urlsplit(url.removeprefix(_BASE))
            target = site / unquote(address.path)
            target = target / "index.html" if address.path[-1:] in ("/", "") else target
            if not url.startswith(_BASE) or not target.is_file():
                faults.append(f"{name}: {link} leads nowhere")
            elif address.fragment and unquote(address.fragment) not in read(target).ids:
                faults.append(f"{name}: {link} has no such anchor")
    return faults, count
