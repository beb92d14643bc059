; The overlay that finds an id in the index and sends its file.
;
; The bus takes a little longer for a sector than two sectors take to pass the head. So when the
; next sector is due, the drive cuts the piece short, moves the rest of it (the backlog) out of
; the way and reads. packer/media/disk/timing.c models these decisions.

; A page of the index is a row of each of these. Track 0 means that the size is an error code.
ROW_SIZE        = INDEX_SIZE / 5
ID_LOWS         = INDEX
ID_HIGHS        = ID_LOWS + ROW_SIZE
TRACKS          = ID_HIGHS + ROW_SIZE
SECTORS         = TRACKS + ROW_SIZE
SIZES           = SECTORS + ROW_SIZE    ; how many bytes of that sector are wanted

; Y is INDEX_SECTOR if the page in memory is searched, and 0 if it was just read.
not_on_page:
        tya
        beq :+
        jmp load_overlay
:       lda #CP_ERROR_ID
        ldx track
        bne next_page
index_error:
        jmp fail
next_page:
        jsr read
        lda #>INDEX
        jsr copy_sector
        ldy operation
        beq search
        jmp saver
search: ldx #ROW_SIZE + 1
        stx index_valid
@next:  dex
        beq not_on_page
        lda ID_LOWS,x
        cmp id
        bne @next
        lda ID_HIGHS,x
        cmp id + 1
        bne @next
        lda SECTORS,x
        sta sector
        lda SIZES,x
        ldy TRACKS,x
        beq index_error
        sty track
        lsr lateness

; Sends a file from the last A bytes of the wanted sector.
stream: sta pending
        jsr read
        ldx tries
        cpx #<-MISSED_TRIES
        bcs :+
        lda lesson              ; the sector was missed
        adc lateness
        bmi :+
        sta lateness
:       ldx #<-1                ; a miss with no timed piece: the backlog grew too fast
        stx lesson
        lda sector
        ldy track
        beq last_block
        cpy zone_track
        bne leave_track
        ldy zone
        sbc last_sector         ; C is set
        bcs :+
        adc zone_sectors,y
:       tax
        lda zone_gap_time,y
        clc
:       dex
        beq :+
        adc zone_slot_time,y
        bcc :-
        txa                     ; further than the timer reaches; as good as none
:       sta deadline

        jsr await_ask
        lda TIMER_HIGH
        sec
        adc deadline
        bcc send_rest           ; too late in any case
        sbc #<cp_drive_margin
        bcc send_rest
        sbc lateness
        bcc send_rest
        ldx #LATENESS_STEP      ; a miss after a timed piece: the game left less time
        cmp #(BLOCK_SIZE - SPILL_SIZE + 3) / 4
        bcc send_rest
        stx lesson
        cmp #64
        bcs send_rest
        asl                     ; a byte costs 64 cycles more to send than to move
        asl
        cmp pending
        bcs send_rest
        jsr send_piece
        lax pending
        sta backlog
        dex
        lda #$fc
        axs #0
:       .repeat 4, part
        lda STACK + 1 + part,x
        sta SPILL + 1 + part,x
        .endrepeat
        txa
        axs #4
        bcs :-
        bcc block_sent

last_block:
        jsr await_ask
        lda sector
        sec
        adc pending
        jsr send_piece
        lda #CP_ERROR_END
        jmp report

; The head moves and settles while the sector is sent.
leave_track:
        lda pending
        bpl :+
        jsr step
        jsr await_ask
        lda #STEP_PIECE
        jsr send_piece
        jsr step
:       jsr await_ask
send_rest:
        lda pending
        jsr send_piece
block_sent:
        lda #BLOCK_SIZE
        jmp stream
