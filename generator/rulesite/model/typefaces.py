"""The kinds of type that a game may name. Each is a list of fonts that readers' devices already have."""

FONT_SUFFIX = ".woff2"
TYPEFACES = {
    "serif": '"Iowan Old Style","Palatino Linotype",Palatino,P052,"Noto Serif",Georgia,serif',
    "sans": '-apple-system,"Segoe UI",Roboto,"Helvetica Neue",Arial,sans-serif',
    "mono": 'ui-monospace,Menlo,Consolas,"Liberation Mono",monospace',
    "classic": '"Century Schoolbook",Charter,C059,Cambria,"Noto Serif",Georgia,serif',
    "slab": 'Superclarendon,Rockwell,"Bookman Old Style","URW Bookman","Roboto Slab",serif',
    "geometric": '"Avenir Next",Futura,"Century Gothic","URW Gothic",sans-serif',
    "script": '"Apple Chancery",Noteworthy,"Segoe Print",Z003,cursive',
}
