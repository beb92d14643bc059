; A stand-in for the 1541's ROM, so that tests can run real drive code without Commodore's.
; It has the serial bus, M-R and M-E, reading files by name or "*", and the DOS's read job.
; It has no writing, no status channel and no time-outs. Any other call into it jams the drive.

        .include "loader/disk/drive/1541.inc"

DISK_TIMER      = $1c04
DISK_CONTROL    = $1c0b
DISK_INTERRUPTS = $1c0e
FILE_BUFFER     = $0400
GCR_OVERFLOW    = $0240
LISTEN          = $20
UNLISTEN        = $3f
TALK            = $40
CHANNEL         = $60
OPEN            = $f0

        .enum
        ack = $80               ; BUS_ATN_ACK while ATN is down
        role
        channel
        length
        value
        is_last                 ; in bit 7
        track
        bits
        count
        entry
        position                ; in FILE_BUFFER; 0 if no file is open
        wants_open
        device
        checksum
        address                 ; 2 bytes
        raw = address + 2       ; 2 bytes
        buffer = raw + 2        ; 2 bytes
        wanted = buffer + 2     ; 3 bytes: the GCR of a sector and a track
        .endenum

        .org $c000
reset:  sei
        cld
        lda #0
        tax
:       sta $00,x
        inx
        bne :-
        sta BUS
        sta HEAD_DIRECTION
        lda #$1a
        sta BUS + 2
        lda #$42
        sta MECHANISM
        lda #$6f
        sta MECHANISM + 2
        lda #MODE_READ
        sta HEAD_MODE
        lda #$41
        sta DISK_CONTROL
        sta DISK_TIMER + 1
        lda #$c0
        sta DISK_INTERRUPTS
        lda BUS
        and #$60                ; the address jumpers
        asl
        asl
        rol
        rol
        ora #8
        sta device

idle:   sei
        lda #0
        sta BUS
:       bit BUS
        bpl :-
attention:
        ldx #$ff
        txs
        lda #BUS_ATN_ACK
        sta ack
        ora #BUS_DATA_OUT
        sta BUS
        jsr pause               ; the C64 pulls CLK just after ATN
:       jsr get
        cmp #CHANNEL
        bcs :+
        sta role
        bcc :-
:       ldx role
        cpx #UNLISTEN
        beq :--
        sta channel
        bne :--

attention_over:
        ldx #0
        stx ack
        lda role
        stx role
        cmp #UNLISTEN
        beq run_command
        eor device
        cmp #TALK
        beq talk
        cmp #LISTEN
        beq :+
        stx channel
        bne idle
:       stx length
        lda channel
        cmp #OPEN
        bcc :+
        cmp #OPEN + 15
        beq :+
        sta wants_open
:       lda #BUS_DATA_OUT
        sta BUS
:       jsr get
        ldx length
        sta DOS_COMMAND,x
        inc length
        bne :-

run_command:
        stx BUS
        lda channel
        stx channel
        and #15
        cmp #15
        bne done
        lda DOS_COMMAND + 3
        sta address
        lda DOS_COMMAND + 4
        sta address + 1
        lda DOS_COMMAND + 2
        stx DOS_COMMAND + 2
        cmp #'E'
        bne done
        cli
        jsr :+
done:   jmp idle
:       jmp (address)

talk:   lda BUS
        and #BUS_CLK_IN
        bne talk
        lda #BUS_CLK_OUT
        sta BUS
        jsr pause
        lda channel
        and #15
        cmp #15
        bne send_file
        ldy #0
        lda (address),y
        sec
        jsr put
        jmp idle

send_file:
        lda wants_open
        beq :+
        jsr open_file
:       ldy position
        beq done
        clc
        lda FILE_BUFFER
        bne :+
        cpy FILE_BUFFER + 1
:       lda FILE_BUFFER,y
        jsr put
        bit is_last
        bpl :+
        lda #0
        sta position
        beq done
:       inc position
        bne send_file
        jsr next_block
        jmp send_file

; Reads the bus, and leaves if ATN has changed.
poll:   lda BUS
        bmi :+
        ldx ack
        bne :++
        rts
:       ldx ack
        beq :++
        rts
:       jmp attention_over
:       jmp attention

get:    jsr poll
        and #BUS_CLK_IN
        bne get
        jsr pause               ; Open ROMs lets go of CLK a moment before ATN
        jsr poll
        lda ack
        sta BUS
:       jsr poll
        lsr
        bcs :-
        ldx #18
:       lda BUS
        and #BUS_CLK_IN
        bne @byte
        dex
        bne :-
        jsr acknowledge         ; the last byte is announced by a delay
        jsr pause
        lda ack
        sta BUS
:       jsr poll
        and #BUS_CLK_IN
        beq :-
@byte:  ldx #8
@bit:   lda BUS
        and #BUS_CLK_IN | 1
        cmp #BUS_CLK_IN
        bcs @bit
        lsr
        ror value
        lda #BUS_CLK_IN
:       bit BUS
        beq :-
        dex
        bne @bit
        jsr acknowledge
        lda value
        eor #$ff
        rts

acknowledge:
        lda ack
        ora #BUS_DATA_OUT
        sta BUS
        rts

; Sends A, which is the last byte if C is set.
put:    sta value
        ror is_last
        jsr pause
        jsr poll
        stx BUS
:       jsr poll
        lsr
        bcs :-
        jsr poll
        bit is_last
        bpl @byte
:       jsr poll
        lsr
        bcc :-
:       jsr poll
        lsr
        bcs :-
@byte:  lda #BUS_CLK_OUT
        sta BUS
        sta bits
        jsr pause               ; a badline may hide a shorter pulse
@bit:   lda #BUS_CLK_OUT
        lsr value
        bcs :+
        lda #BUS_CLK_OUT | BUS_DATA_OUT
:       sta BUS
        jsr pause
        and #BUS_DATA_OUT
        sta BUS
        jsr pause
        lda #BUS_CLK_OUT
        sta BUS
        dec bits
        bne @bit
:       lda BUS
        lsr
        bcc :-
        rts

pause:  ldx #12
:       dex
        bne :-
        rts

open_file:
        lda #0
        sta wants_open
        lda #18
        sta FILE_BUFFER
        lda #1
        sta FILE_BUFFER + 1
@page:  jsr next_block
        lda #0
        sta position
@entry: sta entry
        tay
        lda FILE_BUFFER + 2,y
        bpl @other
        ldx #0
:       lda DOS_COMMAND,x
        cmp #'*'
        beq @found
        cmp FILE_BUFFER + 5,y
        bne @other
        iny
        inx
        cpx length
        bne :-
        cpx #16
        beq @found
        lda FILE_BUFFER + 5,y
        cmp #$a0
        beq @found
@other: lda entry
        clc
        adc #32
        bcc @entry
        lda FILE_BUFFER
        bne @page
        rts
@found: ldy entry
        lda FILE_BUFFER + 3,y
        sta FILE_BUFFER
        lda FILE_BUFFER + 4,y
        sta FILE_BUFFER + 1

next_block:
        lda FILE_BUFFER
        ldx FILE_BUFFER + 1
        ldy #>FILE_BUFFER
        jsr read_sector
        bne :+
        lda #2
        sta position
        rts
:       lda #0
        sta position
        jmp idle

interrupt:
        pha
        txa
        pha
        tya
        pha
        lda DISK_TIMER
        ldx #4
@job:   lda DOS_JOBS,x
        cmp #JOB_READ
        bne @next
        txa
        pha
        asl
        tay
        ldx DOS_JOB_SECTORS + 1,y
        lda DOS_JOB_SECTORS,y
        sta value
        pla
        pha
        adc #3
        tay
        lda value
        jsr read_sector
        beq :+
        lda #4
:       tay
        iny
        pla
        tax
        sty DOS_JOBS,x
@next:  dex
        bpl @job
        pla
        tay
        pla
        tax
        pla
        rti

; Reads track A, sector X into page Y. A is 0, and Z set, if the checksum is right.
read_sector:
        sty buffer + 1
        pha
        txa
        jsr encode
        lda MECHANISM
        ora #MOTOR
        sta MECHANISM
        lda track
        bne :++
:       jsr read_header         ; the head may be anywhere after a reset
        bne :-
        jsr rewind
        jsr decode
        jsr decode
        jsr decode
        sta track
:       pla
        jsr seek
        lda track
        jsr encode
@hunt:  jsr read_header
        bne @hunt
        dey
        lda (buffer),y
        cmp wanted + 2
        bne @hunt
        dey
        lda (buffer),y
        cmp wanted + 1
        bne @hunt
        dey
        lda (buffer),y
        eor wanted
        and #15
        bne @hunt
        jsr await_sync
:       bvc *
        clv
        lda HEAD
        sta (buffer),y
        iny
        bne :-
:       bvc *
        clv
        lda HEAD
        sta GCR_OVERFLOW,y
        iny
        cpy #70
        bne :-
        lda #0
        sta count
        sta checksum
        jsr rewind
        jsr decode
        sty entry
:       ldy count
        sta (buffer),y
        eor checksum
        sta checksum
        ldy entry
        jsr decode
        sty entry
        inc count
        bne :-
        eor checksum
        rts

; Reads five GCR bytes after a sync mark. Z is set if they begin a header.
read_header:
        jsr await_sync
:       bvc *
        clv
        lda HEAD
        sta (buffer),y
        iny
        cpy #5
        bne :-
        ldx #0
        lda (buffer,x)
        cmp #HEADER_START
        rts

await_sync:
        bit MECHANISM
        bmi await_sync
        lda HEAD
        clv
        ldy #0
        rts

; Starts to decode the buffer, and skips its first byte.
rewind: lda buffer + 1
        sta raw + 1
        ldy #0
        sty raw
        lda #$80
        sta bits
decode: jsr @nibble
        asl
        asl
        asl
        asl
        sta value
        jsr @nibble
        ora value
        rts
@nibble:
        lda #8
@bit:   asl bits
        bne @shift
        tax
        lda (raw),y
        rol
        sta bits
        iny
        bne :+
        lda #<GCR_OVERFLOW
        sta raw
        lda #>GCR_OVERFLOW
        sta raw + 1
:       txa
@shift: rol
        bcc @bit
        tax
        lda nibbles,x
        rts

; Shifts the GCR of A into `wanted`.
encode: pha
        lsr
        lsr
        lsr
        lsr
        jsr :+
        pla
        and #15
:       tax
        lda codes,x
        ldx #5
:       asl
        rol wanted + 2
        rol wanted + 1
        rol wanted
        dex
        bne :-
        rts

seek:   sta count
@track: lda track
        cmp count
        beq @there
        lda #1
        bcc :+
        lda #$ff
:       sta bits
        clc
        adc track
        sta track
        jsr step
        jsr step
        jmp @track
@there: ldx #$ff
:       inx
        cmp zone_starts,x
        bcc :-
        lda MECHANISM
        and #<~DENSITY
        ora densities,x
        sta MECHANISM
        rts

step:   lda MECHANISM
        clc
        adc bits
        and #STEPPER
        ora #MOTOR
        sta MECHANISM
        ldy #100
:       jsr pause
        dey
        bne :-
        rts

zone_starts:
        .byte 31, 25, 18, 0
densities:
        .byte $00, $20, $40, $60
codes:  .repeat 16, nibble
        define_gcr code, nibble
        .byte code << 3
        .endrepeat
nibbles:
        .repeat 32, pattern
        found .set 0
        .repeat 16, nibble
        define_gcr code, nibble
        .if code = pattern
        found .set nibble
        .endif
        .endrepeat
        .byte found
        .endrepeat

JAM = $02
        .res DOS_MODEL - *, JAM
        .byte '4'
        .res $fffa - *, JAM
        .addr reset, reset, interrupt
