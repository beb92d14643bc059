; Actors against the map and against boxes. See docs/runtime/collision.md.

.ifndef CP_MATERIALS

.include "cp_motion.inc"

CP_CONTACT_LADDER   = $10
CP_CONTACT_DANGER   = $20
CP_CONTACT_EXIT     = $40
CP_CONTACT_OWN      = $80

CP_MATERIALS        = 32                ; the entries of cp_material_traits
CP_TRAIT_SOLID      = $01
CP_TRAIT_PLATFORM   = $02               ; $04 and $08 are the game's, for cp_sweep_floor
CP_TRAIT_LADDER     = CP_CONTACT_LADDER
CP_TRAIT_DANGER     = CP_CONTACT_DANGER
CP_TRAIT_EXIT       = CP_CONTACT_EXIT
CP_TRAIT_OWN        = CP_CONTACT_OWN

CP_SWEEP_DROP       = $01               ; pass down through platforms and the tops of ladders
CP_SWEEP_KEEP_SPEED = $02               ; do not clear the speed at a contact
CP_SWEEP_WALLS_ONLY = $04               ; do not look for ladders, danger and exits under the box

.global cp_sweep, cp_sweep_floor, cp_material_traits

.global cp_overlap_first, cp_overlap_actor, cp_overlap_next
.global cp_overlap_x, cp_overlap_y, cp_overlap_width, cp_overlap_height, cp_overlap_mask

.endif
