; A camera: sets the scroller's goal so that a target stays within a zone of the view.
; Cycles: 344 a frame

.include "cp_scroll.inc"
.include "scroll/map-tables.inc"

.bss
cp_camera_x:      .res 2                ; the target, a pixel of the map
cp_camera_y:      .res 2
cp_camera_left:   .res 2                ; the dead zone, in pixels from the view's top left corner
cp_camera_top:    .res 2
cp_camera_right:  .res 2
cp_camera_bottom: .res 2

FAR_EDGE = cp_camera_right - cp_camera_left

bound = cp_map_pointer

.code

; cp_camera_follow: move the goal by the least that puts the target in the dead zone. The next
; cp_scroll_update keeps it within the map.
; Inputs:   cp_camera_x, cp_camera_y and the zone
; Outputs:  cp_scroll_goal_x, cp_scroll_goal_y
; Clobbers: A, X, Y. Main program only.
cp_camera_follow:
        ldx #AXIS_X
        jsr @follow
        ldx #AXIS_Y
@follow:
        txa
        tay
        jsr goal_for_edge
        lda bound
        cmp cp_scroll_goal_x,x
        lda bound + 1
        sbc cp_scroll_goal_x + 1,x
        bcc set_goal
        txa
        ora #FAR_EDGE
        tay
        jsr goal_for_edge
        lda cp_scroll_goal_x,x
        cmp bound
        lda cp_scroll_goal_x + 1,x
        sbc bound + 1
        bcc set_goal
        rts

; cp_camera_center: set the goal so that the target is in the middle of the dead zone, as before
; cp_scroll_start. Inputs, outputs and clobbers are those of cp_camera_follow.
cp_camera_center:
        ldx #AXIS_X
        jsr @center
        ldx #AXIS_Y
@center:
        clc
        lda cp_camera_left,x
        adc cp_camera_right,x
        sta bound
        lda cp_camera_left + 1,x
        adc cp_camera_right + 1,x
        lsr
        sta bound + 1
        ror bound
        jsr goal_for_bound
set_goal:
        lda bound
        sta cp_scroll_goal_x,x
        lda bound + 1
        sta cp_scroll_goal_x + 1,x
        rts

; `bound` = the goal that puts the target of axis X on the zone's edge Y, or 0 if that is less.
goal_for_edge:
        lda cp_camera_left,y
        sta bound
        lda cp_camera_left + 1,y
        sta bound + 1
goal_for_bound:
        sec
        lda cp_camera_x,x
        sbc bound
        sta bound
        lda cp_camera_x + 1,x
        sbc bound + 1
        bcs :+
        lda #0
        sta bound
:       sta bound + 1
        rts
