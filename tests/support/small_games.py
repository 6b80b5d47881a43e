"""Steps that the browser tests of the four small games share."""

from playwright.sync_api import expect

from support.dice import script_dice


def tap(within, name, *faces):
    """Press a button, with the faces that any dice it rolls will show."""
    button = within.get_by_role("button", name=name, exact=True)
    script_dice(button.page, faces)
    button.click()


def answer(sheet, name, number):
    """Press a button that asks for a number, and give it in one tap."""
    tap(sheet, name)
    tap(sheet.page.get_by_role("dialog"), str(number))


def double_tap(within, name):
    """Tap twice on the same spot, whatever is there the second time."""
    within.get_by_role("button", name=name, exact=True).dblclick(delay=30)


def report(tool):
    return tool.locator(".rs-report")


def expect_fields(sheet, **values):
    for key, value in values.items():
        field = sheet.locator(f'[data-field="{key}"]')
        (expect(field).to_have_text if key.startswith("max_") else expect(field).to_have_value)(str(value))


def expect_chance(widget, fraction):
    expect(widget.locator(".rs-headline [data-exact]")).to_have_attribute("data-exact", fraction)


def expect_last_roll(page, total):
    expect(page.locator("[role=log] [data-total]").first).to_have_attribute("data-total", str(total))


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
