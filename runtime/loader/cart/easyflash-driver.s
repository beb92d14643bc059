; A driver for an EasyFlash's two flash chips, with the calling convention of EAPI. It runs at any
; address: copy it to RAM, call its start + 20 with $01 = $37, and then use the calls at $DF80.
; Flashers and emulators may put their own driver in its place. Each call leaves 16K mode on.

        .include "hardware.inc"

BANK_REGISTER   = $de00
SLOT_REGISTER   = $de01
MODE_REGISTER   = $de02
MODE_ULTIMAX    = $85           ; with the light on
MODE_16K        = $07
CALLS           = $df80
CALLS_ROOM      = 124
SIZE            = 768
BANKS           = 64
ERROR_RAM       = 1

UNLOCK_FIRST    = $0555
UNLOCK_SECOND   = $02aa
COMMAND_IDS     = $90
COMMAND_WRITE   = $a0
COMMAND_ERASE   = $80
COMMAND_SECTOR  = $30
COMMAND_READ    = $f0
STATUS_TOGGLE   = $40
STATUS_FAILED   = $20
WAS_STEADY      = $80

base            = $4b           ; borrowed, and put back

        .code
start:  .byte "eapi", "C64PACK 1"
        .res start + 20 - *, 0

; Outputs:  C clear, A = device, X = maker, Y = banks; or C set and A = ERROR_RAM
        php
        sei
        lda base
        pha
        lda base + 1
        pha
        lda #$60                ; an RTS, to learn where this code is
        sta base
        jsr base
origin = * - 1
        tsx
        lda STACK,x
        sta base + 1
        dex
        lda STACK,x
        sta base
        clv
        bvc install

in_cartridge:
        .org CALLS
calls:  jmp write - origin
        jmp erase - origin
        jmp set_bank - origin
        jmp get_bank - origin
        jmp set_pointer - origin
        jmp set_length - origin
        jmp read_next - origin
        jmp write_next - origin
        jmp set_slot - origin
        jmp get_slot - origin
calls_end:

; Sends the command A to the chip whose page `chip` names, and then selects the bank again.
command:
        pha
        ldx #0
        stx BANK_REGISTER
        lda #$aa
        jsr at_first
        lda #$55
        ldx #<UNLOCK_SECOND
        ldy #>UNLOCK_SECOND
        jsr in_chip
        pla
        beq select
        jsr at_first
select: lda #0
bank    = * - 1
        sta BANK_REGISTER
        rts

at_first:
        ldx #<UNLOCK_FIRST
        ldy #>UNLOCK_FIRST
; Writes A at the offset X/Y of the chip.
in_chip:
        pha
        tya
        and #$1f
        ora #$80
chip    = * - 1
        sta target + 1
        stx target
        pla
        ldx #MODE_ULTIMAX
        stx MODE_REGISTER
        sta a:0
target  = * - 2
        ldx #MODE_16K
        stx MODE_REGISTER
        rts

peek:   lda a:0
pointer = * - 2
        rts
in_cartridge_size = * - CALLS
        .reloc

value   = CALLS + in_cartridge_size
kept_x  = value + 1
kept_y  = value + 2
order   = value + 3
length  = value + 4
slot    = value + 7
        .assert slot < CALLS + CALLS_ROOM, error, "the driver outgrows the cartridge's RAM"

install:
        ldx #in_cartridge_size - 1
        ldy #in_cartridge + in_cartridge_size - 1 - origin
:       lda (base),y
        sta CALLS,x
        cmp CALLS,x
        bne @installed
        dey
        dex
        bpl :-
        ldx #calls_end - calls - 3
:       lda calls + 1,x
        clc
        adc base
        sta calls + 1,x
        lda calls + 2,x
        adc base + 1
        sta calls + 2,x
        dex
        dex
        dex
        bpl :-
@installed:
        pla
        sta base + 1
        pla
        sta base
        txa
        bmi :+
        plp
        lda #ERROR_RAM
        sec
        rts
:       lda #COMMAND_IDS
        jsr command
        lda $8000
        pha
        lda $8001
        pha
        lda #COMMAND_READ
        jsr at_first
        pla
        tay
        pla
        tax
        tya
        ldy #BANKS
        plp
        clc
        rts

.macro begin_command
        sta value
        stx kept_x
        sty kept_y
        php
        sei
        lda #$80                ; $8000 stays, and $a000 or $e000 is $e000 in Ultimax mode
        cpy #$a0
        bcc :+
        lda #$e0
:       sta chip
.endmacro

; Erases the sector of bank A in the chip at the page Y. Keeps the registers; C is set on failure.
erase:  begin_command
        lda #COMMAND_ERASE
        jsr command
        lda #0
        jsr command
        lda value
        sta BANK_REGISTER
        lda #COMMAND_SECTOR
        ldx #0
        ldy #0
        jsr in_chip
        ldx #20                 ; the chip waits 80 microseconds for more sectors
:       dex
        bne :-
        beq wait

; Writes A at X/Y in the current bank. Keeps the registers; C is set on failure.
write:  begin_command
        lda #COMMAND_WRITE
        jsr command
        lda value
        ldx kept_x
        ldy kept_y
        jsr in_chip

wait:   ldy #0
@poll:  bit chip
        bvs @high
        lda $8000
        tax
        eor $8000
        bvc @polled
@high:  lda $a000
        tax
        eor $a000
@polled:
        and #STATUS_TOGGLE
        bne @busy
        tya                     ; an emulator toggles by the clock, so a bad line can hide it once
        bmi @good
        ldy #WAS_STEADY
        bne @poll               ; always
@busy:  tya
        and #<~WAS_STEADY
        tay
        txa
        and #STATUS_FAILED
        beq @poll
        iny                     ; it may have finished just then, so look once more
        cpy #2
        bcc @poll
        lda #COMMAND_READ
        jsr at_first
        plp
        sec
        bcs @done
@good:  plp
        clc
@done:  jsr select
        ldx kept_x
        ldy kept_y
        lda value
        rts

set_bank:
        sta bank
        sta BANK_REGISTER
        rts

get_bank:
        lda bank
        rts

; A = the order of chips: $d0 both, $b0 the low one, $d4 the high one. X/Y = an address in 16K mode.
set_pointer:
        sta order
        stx pointer
        sty pointer + 1
        rts

set_length:
        stx length
        sty length + 1
        sta length + 2
        rts

set_slot:
        sta slot
        sta SLOT_REGISTER
        rts

get_slot:
        lda slot
        rts

; Writes A at the pointer and advances it. Keeps the registers; C is set on failure.
write_next:
        sta value
        txa
        pha
        tya
        pha
        jsr select
        lda value
        ldx pointer
        ldy pointer + 1
        jsr CALLS
        pla
        tay
        pla
        tax
        bcc advance
        lda value
        rts

; Reads A at the pointer and advances it. Keeps X and Y; C is set once the length is used up.
read_next:
        jsr select
        jsr peek
        sta value
        sec
        lda length
        bne @low
        lda length + 1
        bne @middle
        lda length + 2
        beq advance
        dec length + 2
@middle:
        dec length + 1
@low:   dec length
        clc
advance:
        php
        inc pointer
        bne @done
        inc pointer + 1
        lda order
        and #$e0
        cmp pointer + 1
        bne @done
        lda order
        asl
        asl
        asl
        sta pointer + 1
        inc bank
@done:  plp
        lda value
        rts

        .assert * - start <= SIZE, error, "the driver outgrows its place"
