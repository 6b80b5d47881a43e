"""A game's accent colour, made readable on both the light and the dark page."""

import colorsys

DEFAULT = "#5a48c8"
_LIGHT_PAGE, _DARK_PAGE = (0.97, 0.96, 0.94), (0.11, 0.12, 0.2)
_CONTRAST = 6.0
"""Above the 4.5 that text needs, because the accent is also set on a tint of itself."""

Rgb = tuple[float, float, float]


def accent_css(colour: str | None) -> str:
    digits = (colour or DEFAULT)[1:]
    red, green, blue = (
        byte / 255 for byte in bytes.fromhex(digits if len(digits) == 6 else "".join(2 * d for d in digits))
    )
    rgb = (red, green, blue)
    return f"light-dark({_readable(rgb, _LIGHT_PAGE, -0.01)},{_readable(rgb, _DARK_PAGE, 0.01)})"


def _readable(colour: Rgb, page: Rgb, step: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while _contrast(colour, page) < _CONTRAST:
        lightness = min(1.0, max(0.0, lightness + step))
        colour = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * channel) for channel in colour).hex()


def _contrast(first: Rgb, second: Rgb) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
