; The 1541's hardware, the few things in its DOS that the start-up uses, and the disk's code.

BUS             = $1800
BUS_DATA_OUT    = $02
BUS_CLK_IN      = $04
BUS_CLK_OUT     = $08
BUS_ATN_ACK     = $10           ; the hardware pulls DATA while this differs from ATN
TIMER_LOW       = $1804
TIMER_HIGH      = $1805
SPEED_1571      = $180f
SPEED_2_MHZ     = $20

MECHANISM       = $1c00         ; bit 7 is clear during a sync mark
STEPPER         = $03
MOTOR           = $04
LED             = $08
WRITABLE        = $10
DENSITY         = $60
HEAD            = $1c01
HEAD_DIRECTION  = $1c03
HEAD_MODE       = $1c0c
MODE_READ       = $ee
MODE_WRITE      = $ce

DOS_JOBS        = $00           ; one for each buffer from $0300
DOS_JOB_SECTORS = $06           ; a track and a sector for each
DOS_COMMAND     = $0200
DOS_MODEL       = $e5c6         ; the third digit of "1541" or "1571"
JOB_READ        = $80
JOB_DONE        = $01

LAST_TRACK      = 35
HEADER_START    = $52           ; the first GCR byte after a sync mark
DATA_START      = $55
DATA_MARK       = $07

; The five bits that stand for a nibble on the disk.
.macro define_gcr name, nibble
name .set .strat("JKRSNOVWIYZ[M]^U", nibble) & $1f
.endmacro
