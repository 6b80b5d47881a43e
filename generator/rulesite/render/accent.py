"""A game's colours, all from its accent: that made readable on a light and a dark page, and the header's deep shade."""

import colorsys

DEFAULT = "#8c2f24"
_LIGHT_PAGE, _DARK_PAGE = (0.96, 0.95, 0.92), (0.14, 0.14, 0.15)
_CONTRAST = 6.0
"""Above the 4.5 that text needs, because the accent is also set on a tint of itself."""

Rgb = tuple[float, float, float]


def accent_css(colour: str | None) -> str:
    rgb = _rgb(colour or DEFAULT)
    hue, lightness, saturation = colorsys.rgb_to_hls(*rgb)
    pastel = colorsys.hls_to_rgb(hue, max(lightness, 0.6), min(saturation, 0.55))  # A full colour glares in the dark.
    return f"light-dark({_readable(rgb, _LIGHT_PAGE, -0.01)},{_readable(pastel, _DARK_PAGE, 0.01)})"


def band_colour(colour: str | None) -> str:
    """Dark enough, whatever the hue, for pale text in both schemes."""
    hue, _, saturation = colorsys.rgb_to_hls(*_rgb(colour or DEFAULT))
    return _readable(colorsys.hls_to_rgb(hue, 0.18, min(saturation, 0.45)), _LIGHT_PAGE, -0.01, 2 * _CONTRAST)


def _rgb(colour: str) -> Rgb:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue


def _readable(colour: Rgb, page: Rgb, step: float, contrast: float = _CONTRAST) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while _contrast(colour, page) < contrast:
        lightness = min(1.0, max(0.0, lightness + step))
        colour = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * channel) for channel in colour).hex()


def _contrast(first: Rgb, second: Rgb) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
