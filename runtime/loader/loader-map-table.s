; The entry points for entries that stay in ROM. They follow those that every loader has.

        .export cp_map, cp_unmap
        .import cp_map_bank, cp_unmap_bank

        .segment "STARTUP"
; cp_map: show the bank A at $8000-$9fff, and set $01 to $37. See docs/loader.md.
; Clobbers: A, X
cp_map: jmp cp_map_bank
; cp_unmap: hide it, and put $01 back.
; Clobbers: A, X
cp_unmap:
        jmp cp_unmap_bank
