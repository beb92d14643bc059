; The drive code's first sector. The boot file has the DOS read it, and enters it with CLK pulled.
; It asks the C64 whether the bus is ours, fetches the other sectors and takes the drive over.

ZERO_PAGE_IMAGE = $0700

start:  lda #BUS_CLK_OUT | BUS_DATA_OUT ; this opcode is LOADER_MARK
        bne begin

; This comes first, since it overwrites the rest.
load_rest:
        jsr read
        ldx #<COMMANDS
:       lda STACK,x
        sta START,x
        inx
        bne :-
        lda #<fail
        sta on_failure
        lda #>fail
        sta on_failure + 1
        jsr read
        lda #>OVERLAY
        jsr copy_sector
        lda #HOME_TRACK
        sta track
        lda #INSTALLER_SECTOR
        sta sector
        lda #BLOCK_SIZE - 2     ; after its load address
        jmp stream
reset:  jmp ($fffc)

begin:  ldx DOS_JOBS
        dex
        bne refuse              ; the sector was not read cleanly
        tay
        lda DOS_MODEL
        cmp #'7'
        bne @ask
        lda SPEED_1571
        and #SPEED_2_MHZ
        bne refuse
@ask:   sei
        sty BUS
:       bit BUS
        bpl :-
        lda #BUS_ATN_ACK
        sta BUS                 ; if DATA stays low now, the C64 knows of a second device
:       lda BUS
        bmi :-
        cli
        and #BUS_CLK_IN
        bne fetch
refuse: lda #0
        sta BUS
        rts

; The next four sectors go to DOS buffers. If that fails the DOS carries on, and the C64
; takes its answer for an error.
fetch:  ldy #0
        sty BUS
@next:  lda buffers,y
        asl
        tax
@track: lda START
        sta DOS_JOB_SECTORS,x
@sector:
        lda START + 1
        sta DOS_JOB_SECTORS + 1,x
        ldx buffers,y
        lda #JOB_READ
        sta DOS_JOBS,x
:       lda DOS_JOBS,x
        bmi :-
        cmp #JOB_DONE
        bne refuse
        txa
        adc #>START - 1         ; C is set
        sta @track + 2
        sta @sector + 2
        iny
        cpy #4
        bne @next

        sei
        ldy DOS_JOB_SECTORS + 2 * 3
        ldx #0
:       lda ZERO_PAGE_IMAGE,x
        sta $00,x
        inx
        bne :-
        tya
        asl
        sta half_track
        lda $0600
        sta track
        lda $0601
        sta sector
        ldx #0
:       lda $0602,x             ; close the gap that the link leaves in the code
        sta $0600,x
        inx
        bne :-
        lda #MODE_READ
        sta HEAD_MODE
        lda #$ff
        sta TIMER_LOW
        lda MECHANISM
        and #WRITABLE
        sta sensor
        jmp load_rest

buffers:
        .byte 4, 1, 2, 3
