; Spawns actors from the plane `objects` of a map.
; Cycles: at most 1,889 for an actor

.include "cp_sprites.inc"
.include "cp_actors.inc"

; The plane's arrays.
KIND       = 0
LEFT       = 1
WIDTH      = 5
FLAGS      = 9
ANIMS      = 12
HEAD_SIZE  = 4
HIDDEN     = $01                        ; in FLAGS

.bss
cp_actor_object_low:  .res CP_SPRITES   ; the number of the object that an actor came from
cp_actor_object_high: .res CP_SPRITES
arrays: .res 2
count:  .res 2
object: .res 2

.code

; cp_actor_use_objects: A, X = low and high address of an `objects` plane. Clobbers A, X, Y.
cp_actor_use_objects:
        sta source
        stx source + 1
        clc
        adc #HEAD_SIZE
        sta arrays
        bcc :+
        inx
:       stx arrays + 1
        jsr read
        sta count
        inc source
        bne :+
        inc source + 1
:       jsr read
        sta count + 1
        rts

; cp_actor_object_value: read a byte of the object that an actor came from.
; Inputs:   X = the actor; Y = the array, such as ENTRY_property_NAME
; Outputs:  A, with N and Z
; Clobbers: Y. Keeps X.
cp_actor_object_value:
        lda cp_actor_object_low,x
        clc
        adc arrays
        sta source
        lda cp_actor_object_high,x
        jmp seek

; The same for the object `object`.
value:  lda object
        clc
        adc arrays
        sta source
        lda object + 1
seek:   adc arrays + 1
        sta source + 1
        iny
@array: dey
        beq read
        jsr cp_actor_object_next
        jmp @array

; cp_actor_object_next: read the same object's byte of the next array into A. Keeps X, Y.
cp_actor_object_next:
        lda source
        clc
        adc count
        sta source
        lda source + 1
        adc count + 1
        sta source + 1
read:   lda $ffff
source = * - 2
        rts

; cp_actor_spawn_objects: spawn all objects that have a kind or a sprite and are not hidden.
; Outputs:  C set if the pool was too small
; Clobbers: A, X, Y
cp_actor_spawn_objects:
        lda #0
        sta object
        sta object + 1
@next:  lda object
        cmp count
        lda object + 1
        sbc count + 1
        bcs @all
        ldy #FLAGS
        jsr value
        and #HIDDEN
        bne @skip
        ldy #KIND
        jsr value
        bne @spawn
        ldy #ANIMS + 1
        jsr value
        beq @skip
@spawn: jsr spawn
        bcs @done
@skip:  inc object
        bne @next
        inc object + 1
        bne @next
@all:   clc
@done:  rts

; cp_actor_spawn_object: make an actor of an object's kind (255 if it has none), with its sprite
; and animation. One with no sprite is invisible, and has the object's size as its box.
; Inputs:   A, X = low and high byte of the object's number
; Outputs:  X = the actor and C clear, or C set if the pool is full
; Clobbers: A, Y
cp_actor_spawn_object:
        sta object
        stx object + 1
spawn:  ldy #KIND
        jsr value
        bne :+
        lda #$ff
:       jsr cp_actor_spawn
        bcs @done
        lda object
        sta cp_actor_object_low,x
        lda object + 1
        sta cp_actor_object_high,x
        ldy #0
:       jsr cp_actor_object_next
        sta cp_actor_at_x,y             ; and on into cp_actor_at_y
        iny
        cpy #WIDTH - LEFT
        bcc :-
        jsr side
        sta cp_actor_box_width,x
        jsr side
        sta cp_actor_box_height,x
        ldy #ANIMS - FLAGS + 1
:       jsr cp_actor_object_next
        dey
        bne :-
        pha
        jsr cp_actor_object_next
        tay
        pla
        cpy #0
        beq @place
        jsr cp_actor_dress
        jsr cp_actor_object_next
        jsr cp_actor_play
@place: jsr cp_actor_place
        clc
@done:  rts

; Reads a width or height, as 1 to 255.
side:   jsr cp_actor_object_next
        tay
        jsr cp_actor_object_next
        beq :+
        ldy #$ff
:       tya
        bne :+
        lda #1
:       rts
