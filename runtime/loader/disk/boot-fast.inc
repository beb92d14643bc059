; The boot file's attempt with the fastloader.

buffer          = cp_disk_installer - $100
piece           = $fb
atn_lines       = $fc
target          = $fd
CLK_LEVEL       = $40

; Starts the installer, or returns with the drive as it was.
load_fast:
        lda #read_model_end - read_model
        ldx #<read_model
        ldy #>read_model
        jsr command
        bcs @no
        ldx #COMMAND_CHANNEL
        jsr CHKIN
        bcs @no
        jsr CHRIN
        pha
        jsr CLRCHN
        pla
        cmp #'4'
        beq :+
        cmp #'7'
        bne @no
:       lda #execute_end - execute
        ldx #<execute
        ldy #>execute
        jsr command
        lda CIA2_PORT_A
        and #3
        sta CIA2_PORT_A
        ldx #40                 ; 120 ms, in which a drive that runs our code pulls CLK
:       bit CIA2_PORT_A
        bvc @running
        dey
        bne :-
        dex
        bne :-
@no:    lda #0
        sta OPEN_FILES
        rts

@running:
        lda CIA2_PORT_A         ; the loader pulls DATA too; if it is not found, CLK comes back
        bpl :+
        and #CLK_LEVEL
        beq @running
        bne @no
:       lda #LINES_ATN_CLK
        sta CIA2_DIRECTION_A
        jsr pause
        lda #LINES_IDLE
        bit CIA2_PORT_A         ; a second device answers ATN, which would spoil the transfer
        bmi :+
        ldx #LINES_ATN
        stx CIA2_DIRECTION_A
        sta CIA2_DIRECTION_A
        jsr pause
        beq @no
:       ldx #LINES_CLK
        stx CIA2_DIRECTION_A
        jsr pause
        sta CIA2_DIRECTION_A
        jsr pause

        lda #>cp_disk_installer
        sta target + 1
        stx target
@piece: jsr ask
        bvs @ended
        ldx piece
        ldy #0
:       lda buffer,x
        sta (target),y
        iny
        inx
        bne :-
        tya
        clc
        adc target
        sta target
        bcc @piece
        inc target + 1
        bcs @piece
@ended: cmp #CP_ERROR_END
        bne @no
        jmp cp_disk_installer   ; with C set

; Waits 1.3 ms, and leaves X at 0.
pause:  ldx #0
:       dex
        bne :-
        rts

; Sends the A bytes at X/Y to the drive. They go as a file's name, which every KERNAL gets right.
command:
        jsr SETNAM
        lda #0
        sta OPEN_FILES
        lda #COMMAND_CHANNEL
        tay
        ldx DEVICE
        jsr SETLFS
        jmp OPEN

        .include "receive.inc"

read_model:
        .byte "M-R", <DOS_MODEL, >DOS_MODEL
read_model_end:

; The code after the command runs in the drive's command buffer.
execute:
        .byte "M-E", <(DOS_COMMAND + 5), >(DOS_COMMAND + 5)
        lda #BUS_CLK_OUT
        sta BUS
        lda #HOME_TRACK
        sta DOS_JOB_SECTORS
        .assert LOADER_SECTOR = HOME_TRACK, error
        sta DOS_JOB_SECTORS + 1
        lda #JOB_READ
        sta DOS_JOBS
:       lda DOS_JOBS
        bmi :-
        lda $0302
        cmp #LOADER_MARK
        bne :+
        jmp $0302
:       lda #0
        sta BUS
        rts
execute_end:
        .assert execute_end - execute <= 41, error, "too long for the DOS"
