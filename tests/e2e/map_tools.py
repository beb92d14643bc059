"""Makes Tiled and CharPad files, and reads the map stage's planes as a game would."""

import base64
import gzip
import json
import struct
import zlib
from xml.sax.saxutils import quoteattr

import jsonschema
from harness import ROOT, VICE_COLORS, Case
from picture_tools import cell_rows, join_cells, pens_of
from PIL import Image

MIRROR_X, MIRROR_Y, SWAP = 0x80000000, 0x40000000, 0x20000000
CLEAR = 16
ARRAYS = dict(kind=0, x=1, y=3, width=5, height=7, flags=9, tile=10, sprite=11, anims=12, anim=14)


def schema(name):
    return json.loads((ROOT / f"schemas/{name}.schema.json").read_text())


def paint(width, height, color_at):
    image = Image.new("RGBA", (width, height))
    pens = [(*rgb, 255) for rgb in VICE_COLORS] + [(0, 0, 0, 0)]
    image.putdata([pens[color_at(x, y)] for y in range(height) for x in range(width)])
    return image


def numbers(image):
    """An image as colour numbers, where what is clear shows black."""
    known = {rgb: number for number, rgb in enumerate(VICE_COLORS)}
    return bytes(known[pixel[:3]] if pixel[3] else 0 for pixel in image.convert("RGBA").getdata())


def marked(count, columns=16, ink=lambda tile: 1):
    """A sheet of 8x8 tiles, each with its own lopsided pattern on black."""

    def color_at(x, y):
        tile = y // 8 * columns + x // 8
        rows = [0xF0, 0x80, tile & 255, 0, tile >> 8, 0, 0, 0]
        return ink(tile) if rows[y % 8] >> 7 - x % 8 & 1 else 0

    return paint(columns * 8, -(-count // columns) * 8, color_at)


def properties(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    return [{"name": name, "type": types[type(value)], "value": value} for name, value in values.items()]


def layer(data, name="ground", **more):
    return {"type": "tilelayer", "name": name, "data": list(data), **more}


def objects(*items, **more):
    items = [{"id": i + 1, **item} for i, item in enumerate(items)]
    return {"type": "objectgroup", "name": "things", "objects": items, **more}


def tileset(image="sheet.png", size=8, **more):
    return {"firstgid": 1, "name": "set", "image": image, "tilewidth": size, "tileheight": size, **more}


def tiled(width, height, *layers, tilesets=None, size=8, **more):
    def sized(item):
        if "layers" in item:
            return {**item, "layers": [sized(child) for child in item["layers"]]}
        return {"width": width, "height": height, **item} if "data" in item else item

    return {
        "type": "map", "orientation": "orthogonal", "width": width, "height": height,
        "tilewidth": size, "tileheight": size, "layers": [sized(item) for item in layers],
        "tilesets": [tileset(size=size)] if tilesets is None else tilesets, **more,
    }


def encode(cells, compression):
    raw = struct.pack(f"<{len(cells)}I", *cells)
    # A zstd frame of one segment with one stored block.
    zstd = b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(raw))
    zstd += (len(raw) << 3 | 1).to_bytes(3, "little") + raw
    packed = {"": raw, "zlib": zlib.compress(raw), "gzip": gzip.compress(raw), "zstd": zstd}
    return base64.b64encode(packed[compression]).decode()


def xml(node, tag="map"):
    """The XML that Tiled saves for a tree in the shape of its JSON."""

    def spell(value, key):
        if isinstance(value, bool):
            return str(value).lower() if key == "value" else str(int(value))
        return str(value)

    def cells(data):
        return data if isinstance(data, str) else ",\n".join(map(str, data))

    node, body = dict(node), ""
    if tag in ("map", "layer", "group", "objectgroup", "imagelayer", "tileset", "template"):
        node.pop("type", None)
    if "properties" in node:
        body += f"<properties>{''.join(xml(p, 'property') for p in node.pop('properties'))}</properties>"
    if "image" in node:
        key = f' trans="{node.pop("transparentcolor")[1:]}"' if "transparentcolor" in node else ""
        body += f'<image source="{node.pop("image")}"{key}/>'
    if "animation" in node:
        body += f"<animation>{''.join(xml(f, 'frame') for f in node.pop('animation'))}</animation>"
    for key in ("tileoffset", "objectgroup", "tileset", "object"):
        body += xml(node.pop(key), key) if key in node else ""
    for key in ("point", "ellipse", "capsule"):
        body += f"<{key}/>" * node.pop(key, False)
    for key in {"polygon", "polyline"} & set(node):
        body += f"""<{key} points="{' '.join(f"{p['x']},{p['y']}" for p in node.pop(key))}"/>"""
    for key in ("tilesets", "tiles", "objects"):
        body += "".join(xml(child, key[:-1]) for child in node.pop(key, []))
    for child in node.pop("layers", []):
        body += xml(child, child["type"].replace("tilelayer", "layer"))
    if tag == "chunk":
        body = cells(node.pop("data"))
    if tag == "layer":
        body += f'<data encoding="{node.pop("encoding", "csv")}"'
        body += f' compression="{node.pop("compression", "")}">\n{cells(node.pop("data", []))}'
        body += "".join(xml(chunk, "chunk") for chunk in node.pop("chunks", [])) + "\n</data>"
    attributes = "".join(f" {key}={quoteattr(spell(value, key))}" for key, value in node.items())
    return f"<{tag}{attributes}>{body}</{tag}>\n"


def words(values):
    return struct.pack(f"<{len(values)}H", *values)


def charpad(version, glyphs, width, cells, tiles=None, size=(2, 2), mode=1, method=2,
            colors=None, materials=None, names=None, expanded=False):
    """`version` may be "early8". `colors` holds a record for each character or tile."""
    backgrounds, count, early = bytes([6, 11, 15, 2]), len(glyphs), version == "early8"
    materials, has_tiles = materials or [0] * count, tiles is not None
    records = b"".join(bytes(3) + bytes([c]) if early else bytes(c if mode > 2 else [c]) for c in colors or [])
    attributes = bytes(m << 4 | (records[i] if method == 2 else 0) for i, m in enumerate(materials))
    tile_cells = words([code for tile in tiles or [] for code in tile])
    extent = words([width, len(cells) // width])
    if version == 5:
        head = backgrounds[:3] + bytes([13, method, has_tiles | expanded << 1 | mode << 2])
        head += words([count - 1, len(tiles or [0]) - 1]) + bytes(size) + extent
        body = b"".join(glyphs) + attributes + tile_cells * (not expanded) + records * (method == 1)
        return b"CTM\5" + head + body + words(cells)
    start = bytes([mode, method, has_tiles])
    head = {
        6: backgrounds[:3] + bytes([13, method, mode | has_tiles << 1]),
        7: backgrounds + bytes([13, method, mode, has_tiles]),
        9: start + bytes(5) + backgrounds + bytes([13, 4, 5]),
        "early8": start + backgrounds + bytes([0, 5, 4, 13]),
    }.get(version, start + backgrounds + bytes([13, 4, 5]))
    blocks = [words([count - 1]) + b"".join(glyphs)]
    blocks += [attributes] if version in (6, 7) else [bytes(materials)] + [records] * (method == 2)
    if has_tiles:
        blocks += [words([len(tiles) - 1]) + bytes(size) + tile_cells] + [records] * (method == 1)
        names = names or [""] * len(tiles)
        blocks += [bytes(map(len, names)), b"".join(name.encode() + b"\0" for name in names)]
    blocks.append(extent + words(cells))
    body = b"".join(bytes([0xDA, 0xB0 + i]) + block for i, block in enumerate(blocks))
    return b"CTM" + bytes([8 if early else version]) + head + body


class Level:
    def __init__(self, folder, prefix):
        self.meta = json.loads((folder / f"{prefix}.meta.json").read_text())
        self.planes = {path.suffixes[-2][1:]: path.read_bytes() for path in folder.glob(f"{prefix}.*.bin")}
        self.cells = self.values("map")

    def values(self, plane):
        return list(memoryview(self.planes[plane]).cast("BH"[self.meta["cell_bytes"] - 1]))

    def materials(self):
        return [self.planes["materials"][cell] for cell in self.cells]

    def array(self, name, size=1):
        plane = self.planes["objects"]
        count = int.from_bytes(plane[:2], "little")
        first = ARRAYS[name] if name in ARRAYS else self.meta["property_arrays"][name]["array"]
        return [int.from_bytes(plane[4 + first * count + i :: count][:size], "little") for i in range(count)]

    def pixels(self, color_per="cell"):
        """Draws the whole map from the planes alone."""
        meta, codes, drawn = self.meta, self.values("tiles"), []
        columns, rows, colors = meta["tile_columns"], meta["tile_rows"], self.planes.get("color")
        for y in range(meta["height"] * rows):
            for x in range(meta["width"] * columns):
                tile = self.cells[y // rows * meta["width"] + x // columns]
                place = y % rows * columns + x % columns
                striped = meta["tile_order"] == "striped"
                at = place * meta["tile_count"] + tile if striped else tile * columns * rows + place
                glyph = codes[at] % 64 if meta["mode"] == "chars-ecm" else codes[at]
                index = {"cell": at, "tile": tile, "char": glyph}.get(color_per)
                color = colors[index] if colors else meta.get("fixed_color")
                screen = self.planes["screen"][at] if "screen" in self.planes else codes[at] & 255
                bits = self.planes["charset"][(glyph - meta["first_code"]) * 8 :][:8]
                drawn.append(cell_rows(bits, pens_of(meta, screen, color)))
        return join_cells(drawn, meta["width"] * columns)


class MapCase(Case):
    meta_schema = jsonschema.Draft202012Validator(schema("map-meta"))

    def save(self, source, name=None):
        """Writes a Tiled tree as JSON or, by its name, XML; or bytes as they are."""
        if isinstance(source, Image.Image):
            source.save(self.dir / (name or "sheet.png"))
            return name
        name = name or ("level.tmj" if isinstance(source, dict) else "level.ctm")
        if isinstance(source, dict):
            tag = {"tmx": "map", "tsx": "tileset", "tx": "template"}.get(name.rsplit(".")[-1])
            source = xml(source, tag) if tag else json.dumps(source, indent=1)
        self.write(name, source)
        return name

    def level(self, prefix):
        level = Level(self.dir, prefix)
        self.meta_schema.validate(level.meta)
        return level

    def convert(self, source, *options, name=None):
        for old in self.dir.glob("out.*"):
            old.unlink()
        self.c64pack("map", self.save(source, name), "-o", "out", *options)
        return self.level("out")

    def preview(self, name, *options):
        self.c64pack("map", name, "-o", "preview.png", *options)
        with Image.open(self.dir / "preview.png") as image:
            return image.convert("RGB")

    def not_converted(self, source, *options, saying, name=None):
        return self.refused("map", self.save(source, name), "-o", "out", *options, saying=saying)
