"""A map with all its layers, as one SVG document."""

from app.live.view import View
from app.strategic.scenario import Map
from app.web.atlas import svg
from app.web.atlas.geometry import WIDTH, view_box
from app.web.atlas.names import names_svg
from app.web.atlas.terrain import terrain_svg
from app.web.atlas.territory import territory_svg
from app.web.printing.tiling import Size, scale_for_one_page
from app.web.sheets import floods


def size_of(map: Map, hex: float) -> Size:
    """`hex` is the distance between a hex's flat sides."""
    _x, _y, width, height = view_box(map)
    return width * hex / WIDTH, height * hex / WIDTH


def hex_for_one_page(map: Map) -> float:
    return scale_for_one_page(size_of(map, 1))


def wall_map(view: View, map: Map, language: str, hex: float, *, realms: bool) -> str:
    scenario, box = view.position.world.scenario, view_box(map)
    width, height = size_of(map, hex)
    corner = svg.moved_to(box[:2])
    return svg.element(
        "svg",
        svg.element("g", terrain_svg(scenario, map.id, language), transform=corner),
        territory_svg(scenario, view.state.map.owners, map.id) if realms else "",
        floods(view, map),
        svg.element("g", names_svg(scenario, map.id, language), transform=corner),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(str(figure) for figure in box),
        width=f"{width:.2f}mm",
        height=f"{height:.2f}mm",
    )
