; The C64's registers and vectors.

.ifndef CPU_PORT

CPU_PORT_DIRECTION  = $00
CPU_PORT            = $01
PORT_RAM            = $34               ; RAM everywhere
PORT_IO             = $35               ; and I/O at $D000
PORT_KERNAL         = $36               ; and the KERNAL
PORT_BASIC          = $37               ; and BASIC, and a cartridge's ROM
PORT_CHAR_ROM       = $33               ; the character ROM in place of I/O

STACK               = $0100
KERNAL_IRQ_VECTOR   = $0314
KERNAL_NMI_VECTOR   = $0318
NMI_VECTOR          = $fffa
IRQ_VECTOR          = $fffe

VIC_SPRITE_X        = $d000             ; every other byte
VIC_SPRITE_Y        = $d001
VIC_SPRITE_X_HIGH   = $d010
VIC_CONTROL_Y       = $d011
VIC_RASTER          = $d012
VIC_SPRITE_ENABLE   = $d015
VIC_CONTROL_X       = $d016
VIC_SPRITE_EXPAND_Y = $d017
VIC_MEMORY          = $d018
VIC_IRQ_STATUS      = $d019
VIC_IRQ_ENABLE      = $d01a
VIC_SPRITE_BEHIND   = $d01b
VIC_SPRITE_MULTI    = $d01c
VIC_SPRITE_EXPAND_X = $d01d
VIC_HIT_SPRITE      = $d01e
VIC_HIT_BACKGROUND  = $d01f
VIC_BORDER          = $d020
VIC_BACKGROUND      = $d021             ; four of them
VIC_SPRITE_SHARED   = $d025             ; two
VIC_SPRITE_COLOR    = $d027             ; eight
SPRITE_POINTERS     = $03f8             ; from a screen's start

SID                 = $d400
SID_VOLUME          = $d418
COLOR_RAM           = $d800

CIA1_PORT_A         = $dc00
CIA1_PORT_B         = $dc01
CIA1_DIRECTION_A    = $dc02
CIA1_DIRECTION_B    = $dc03
CIA1_TIMER_A        = $dc04
CIA1_INTERRUPT      = $dc0d
CIA1_CONTROL_A      = $dc0e
CIA2_PORT_A         = $dd00
CIA2_DIRECTION_A    = $dd02
CIA2_INTERRUPT      = $dd0d

.endif
