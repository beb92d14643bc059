; Plays the plane `anims` of a sprites entry. See docs/runtime/actors.md.

.ifndef CP_ANIM_OWN_COLOR

CP_ANIM_OWN_COLOR = $ff                 ; in cp_anim_color: take the colour of each frame

; The plane starts with a word for each animation: its offset. An animation has this head,
CP_ANIM_OFFSET_X   = 0                  ; signed: from the origin to the sprite's corner
CP_ANIM_OFFSET_Y   = 1
CP_ANIM_BOX_X      = 2                  ; from the sprite's corner
CP_ANIM_BOX_Y      = 3
CP_ANIM_BOX_WIDTH  = 4
CP_ANIM_BOX_HEIGHT = 5
CP_ANIM_HEAD_SIZE  = 6
; then steps of duration, pointer, overlay, colour and flags, and last a duration of 0 with a
; word: how far back the next step is, or 0 to stop.
CP_ANIM_STEP_SIZE  = 5

.global cp_anim_init, cp_anim_use, cp_anim_play, cp_anim_restart, cp_anim_stop, cp_anim_update
.global cp_anim_number, cp_anim_done, cp_anim_color

.endif
