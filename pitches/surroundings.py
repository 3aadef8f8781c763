"""The land around a pitch, as SVG: sand and cacti, water and reeds, or snow and firs."""

from typing import NamedTuple

from league.rulebooks.rules.base import Track


class _Land(NamedTuple):
    ground: str
    # A plant, drawn upwards from where it stands.
    plant: str
    style: str


_LANDS: dict[Track | None, _Land] = {
    "dry": _Land(
        "#e6c27a",
        "v-26m0 16h-7v-9m7 5h7v-9",
        'stroke="#3d6b2f" stroke-width="4.5"',
    ),
    "wet": _Land(
        "#34687a",
        "q-1-14-8-22m8 22v-28m0 28q1-13 9-20m-9 20q-3-8-12-11",
        'stroke="#d3dc8e" stroke-width="2"',
    ),
    "icy": _Land(
        "#f1f8fd",
        "h10l-6-9h4l-5-9h3l-6-11-6 11h3l-5 9h4l-6 9z",
        'fill="#1f4d3f" stroke="#fff" stroke-width="1"',
    ),
}
# A ragged band along the edges, which is widest in the corners.
_BAND = (
    "M0 0v170h280V0zm44 9q48-5 96 0t96 0q36 2 35 40v72q1 38-35 40-48 5-96 0t-96 0"
    "q-36-2-35-40V49q-1-38 35-40"
)
_PLANTS = ((14, 33), (266, 35), (15, 166), (265, 165))


def surroundings(track: Track | None) -> str:
    if (land := _LANDS.get(track)) is None:
        return ""
    plants = "".join(f"M{x} {y}{land.plant}" for x, y in _PLANTS)
    band = f'<path fill="{land.ground}" fill-rule="evenodd" d="{_BAND}"/>'
    return f'{band}<path {land.style} d="{plants}"/>'
