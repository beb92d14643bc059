; What the loader's core, its media and packer/media agree on. docs/image-formats.md has the records.
;
; A medium exports three routines. Each is entered with $01 = PORT_IO and the caller's I flag, and
; may change $01 and the registers, or jump to cp_fail:
;   cp_medium_seek   A/X and cp_dst = id. Points cp_src at the load's first byte, in a piece that
;                    runs to the end of its page. It may come in the middle of an earlier load.
;   cp_medium_next   Points cp_src at the next piece. It may be asked for one past a load's end.
;   cp_medium_leave  Comes before each return to the game, and must not fail.
;
; A record's routine is entered with its address in cp_dst, its argument in A, cp_src at its
; payload and $01 = PORT_RAM, or PORT_IO for colour RAM.

.ifndef CP_CALL_LOAD

; A record's first byte: the calls that may start here, and which end they run to.
CP_CALL_LOAD_TO = $80
CP_CALL_OPEN    = $40
CP_CALL_LOAD    = $20
CP_CALL_RUN     = $10
CP_CALL_SAVE    = $08
CP_CALL_BOOT    = $04
RECORD_ENDS     = $03

; Its second byte: the ends that it is, four times its operation, and in bit 7 colour RAM.
RECORD_OPERATION = $3c
OPERATION_OPEN  = 1

CP_ERROR_ID      = 1
CP_ERROR_KIND    = 2
CP_ERROR_NO_SAVE = 3
CP_ERROR_READ    = 4
CP_ERROR_WRITE   = 5
CP_ERROR_END     = 6
CP_ERROR_GONE    = 7

PORT_KERNAL_BIT = $02
NMI_DEFERRING   = $80           ; in cp_nmi_state: note NMIs, until cp_deliver_nmi
NO_BANK         = $ff           ; what cp_directory_find gives for an unknown id

; Skips the two bytes that follow, and keeps the flags.
.macro skip_two
        .byte $0c
.endmacro

.endif
