; Glyphs from the character ROM for cc65.

.include "cp_map.inc"

.export _cp_map_rom_glyphs := cp_map_rom_glyphs
