; The drive's tables. Five GCR bytes hold eight nibbles, A to H:
;   AAAAABBB BBCCCCCD DDDDEEEE EFFFFFGG GGGHHHHH
; Each has a sparse table, indexed by its bits wherever masking leaves them, and the tables are
; woven into each other. They yield bytes in wire order: inverted, and with the bits arranged so
; that the shifts of `send` put them on the bus lowest first.

HIGH_BIT_0      = $40           ; where the lowest bit of a high nibble goes
TABLE_E         = $00
TABLE_C         = $00
TABLES          = $0400
TABLE_A         = TABLES
TABLE_B         = TABLES
TABLE_D         = TABLES + 4
TABLE_F         = TABLES + 87
TABLE_G         = TABLES
TABLE_G_OFFSET  = 29
TABLE_H         = TABLES + 216
SWAP_LOW        = TABLES + $02  ; a low nibble into wire order, or out of it
TO_WIRE_HIGH    = TABLES + $12
FROM_WIRE_HIGH  = TABLES + $28

; Assembly fails if two entries fall on one address.
.macro table_entry address, value
.ident(.sprintf("table_at_%x", address)) = value
.endmacro

.repeat 16, nibble
    define_gcr code, nibble
    low .set ((nibble & 1) << 3 | nibble & 6 | nibble >> 3) ^ $0f
    high .set ((nibble & 1) << 6 | (nibble & 2) << 3 | (nibble & 4) << 5 | (nibble & 8) << 2) ^ $f0
    table_entry TABLE_A + (code << 3), high
    table_entry TABLE_B + (code >> 2) + ((code & 3) << 5), low
    table_entry TABLE_C + (code << 1), high
    table_entry TABLE_D + (code << 3), low
    ; E's last bit arrives with F. It only ever flips the nibble's lowest bit.
    .if (code & 3) = 2
        table_entry TABLE_E + (code >> 1), high
    .elseif (code & 3) = 1
        table_entry TABLE_E + (code >> 1), high ^ HIGH_BIT_0
    .endif
    table_entry TABLE_F + (code << 1), low
    table_entry TABLE_F + (code << 1) + $40, low ^ HIGH_BIT_0
    table_entry TABLE_G + TABLE_G_OFFSET + (code >> 3) + ((code & 7) << 5), high
    table_entry TABLE_H + code, low
    table_entry SWAP_LOW + nibble, low
    table_entry TO_WIRE_HIGH + nibble, high
    table_entry FROM_WIRE_HIGH + (high >> 4), nibble << 4
.endrepeat

; The speed zones, from the innermost, in more gaps. A slot is a sector's share of a turn, in
; 256 cycles.
.macro zone_table name, offset, inner, second, third, outer
name = TABLES + offset
        table_entry name, inner
        table_entry name + 1, second
        table_entry name + 2, third
        table_entry name + 3, outer
.endmacro
        zone_table zone_first_track, $38, 31, 25, 18, 0
        zone_table zone_sectors, $9d, 17, 18, 19, 21
        zone_table zone_slot_time, $a1, 45, 43, 41, 37
        zone_table zone_density, $f7, $00, $20, $40, $60

; Emits the tables from the address `first` up to `end`.
.macro table_bytes first, end
    .repeat end - (first), offset
        .if .defined(.ident(.sprintf("table_at_%x", first + offset)))
            .byte .ident(.sprintf("table_at_%x", first + offset))
        .else
            .byte 0
        .endif
    .endrepeat
.endmacro

; Puts A into wire order or out of it, by the table for its high nibble. Clobbers X and Y.
.macro convert high_table
        tay
        and #$0f
        tax
        tya
        lsr
        lsr
        lsr
        lsr
        tay
        lda SWAP_LOW,x
        ora high_table,y
.endmacro
