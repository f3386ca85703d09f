"""The pages that `coach.why` has worked out."""

from bullcow.scenes.coach.pages import Pages
from bullcow.ui.parts.evidence import Evidence


class Comparison(Pages):
    part = Evidence
