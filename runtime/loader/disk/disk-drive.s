; The fastloader's half in the 1541, as the sectors that the drive loads it from.
; Import: cp_drive_margin, the time to keep in hand before a sector is due, in 256 cycles.
;
; The drive's 2 KB:
;   $0000  variables, two tables, the decoding loop    $0381  code
;   $0100  the sector that was read last               $0400  tables
;   $0200  a page of the index, then the backlog;      $0500  code
;          or the saver                                $0700  an overlay

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "protocol.inc"
        .include "drive/1541.inc"
        .include "drive/tables.inc"

        .import cp_drive_margin

INDEX           = $0200
INDEX_SIZE      = 200
SPILL           = INDEX + INDEX_SIZE
SPILL_SIZE      = 184
START           = $0300         ; the DOS's first buffer
COMMANDS        = SPILL + SPILL_SIZE + 1
CODE            = $0502
OVERLAY         = $0700
LOW_STACK       = $0f

; In units of 1.3 ms.
SPIN_UP_TIME    = 235
STEP_TIME       = 3
SETTLE_TIME     = 6

STEP_PIECE      = 52            ; bytes that take as long to send as half a track takes to move
MISSED_TRIES    = 24            ; passing so many sync marks means that a sector was missed
LATENESS_STEP   = 3

; Variables fill the gaps between the two tables in zero page, and start at 0.
        .enum
        tries = $02
        block_start
        piece_size = $08
        block_size = $10
        checksum
        link_track = $13                ; in wire order
        link_sector = $15               ; in wire order
        track = $17                     ; the wanted one
        sector
        last_sector
        zone = $1b
        zone_track = $1d                ; the one that the speed zone is set for
        half_track = $1f
        lateness                        ; what this game needs on top of the margin
        pending                         ; bytes of the sector that are not sent yet
        backlog
        deadline = $25                  ; from the end of one sector to the next, or too small
        lesson = $27                    ; what a missed sector adds to `lateness`
        status
        first_size
        sensor = $2b                    ; of write protection, which a change of disk passes
        idle_time = $2d
        id = $2f                        ; 2 bytes
        index_valid = $31
        operation = $33
        received = $35
        caller = $37                    ; 2 bytes
        own_track = $39
        writing = $3b                   ; write, not read, when the wanted header has passed
        on_failure = $3d                ; 2 bytes
        .endenum
; The saver's.
left            = id                    ; bytes still to be received
counter         = first_size
entry           = pending
own_sector      = status
gcr_bits        = deadline
pointer         = caller

; Fills the rest of a sector, whose first byte the drive keeps at `start`.
.macro end_sector start
        .assert * <= start + BLOCK_SIZE, error, "the drive code has outgrown a sector"
        .res start + BLOCK_SIZE - *
.endmacro

; The order is that of cp_drive_sector in packer/media/disk/code.c.
        .rodata
        .org START + 2
        .include "drive/start.inc"
        end_sector START + 2

        .org $02
        table_bytes $02, on_failure
        .addr reset
motor_bit:
        .byte MOTOR
        .include "drive/decode.inc"
        .include "drive/head.inc"
        end_sector $02

        .org TABLES + 2
        table_bytes TABLES + 2, TABLES + $100

        .org CODE
        .include "drive/read.inc"
        .include "drive/bus.inc"
        end_sector CODE + BLOCK_SIZE

; The drive reads the others itself and keeps them as they lie, so the host stores them backwards
; and out of wire order.
        .org START + 1
        .res COMMANDS - *
        .include "drive/command.inc"
        end_sector START + 1

        .org OVERLAY + 1
        .include "drive/stream.inc"
        end_sector OVERLAY + 1

        .org INDEX + 1
        .include "drive/save.inc"
        end_sector INDEX + 1

        .org OVERLAY + 1
        .include "drive/write.inc"
        end_sector OVERLAY + 1
