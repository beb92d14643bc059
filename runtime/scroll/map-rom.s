; Completes the current map's charset with glyphs from the character ROM.
; Cycles: under a frame, once a level

.include "hardware.inc"
.include "scroll/map-tables.inc"

WANTS_ROM_GLYPHS = $01                  ; in cp_map_flags
CHARACTER_ROM    = $d000

.code

; cp_map_rom_glyphs: copy glyphs 0 to 63 into the charset, if the map wants them.
; It hides I/O for two bytes at a time, so interrupts go on.
; Clobbers: A, X, Y
cp_map_rom_glyphs:
        lda cp_map_flags
        and #WANTS_ROM_GLYPHS
        beq @done
        ldx cp_map_charset + 1
        stx @first + 2
        inx
        stx @second + 2
        ldx CPU_PORT
        ldy #0
@byte:  php
        sei
        lda #PORT_CHAR_ROM
        sta CPU_PORT
        lda CHARACTER_ROM,y
@first: sta $ff00,y
        lda CHARACTER_ROM + 256,y
@second:
        sta $ff00,y
        stx CPU_PORT
        plp
        iny
        bne @byte
@done:  rts
