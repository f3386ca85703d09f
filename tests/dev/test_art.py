import pytest

from bullcow.ui.paint import theme
from bullcow_dev.artwork import sheets
from bullcow_dev.artwork.pictures import enlarge, read


def test_the_committed_art_is_what_its_generator_makes():
    for name, content in sheets.files().items():
        assert (sheets.FOLDER / name).read_bytes() == content, "run 'make art'"


@pytest.mark.parametrize("name", ["chips", "icons", "thin_chips", "animals", "signs"])
def test_a_large_picture_has_a_small_twin_and_the_size_of_its_enlargement(name):
    for key, picture in read("large_" + name).items():
        twin = enlarge(read(name)[key])
        assert list(map(len, picture)) == list(map(len, twin)), key


def luminance(ink):
    """As WCAG 2 defines it."""
    levels = [byte / 255 for byte in theme.COLORS[ink].to_bytes(3, "big")]
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("ink", [theme.DIM, theme.TAN, *theme.SEAT_INKS])
def test_text_on_a_panel_is_legible_in_grey(ink):
    assert (luminance(ink) + 0.05) / (luminance(theme.PANEL) + 0.05) >= 4.5
