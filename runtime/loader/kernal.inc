; The KERNAL's calls and variables that the boot code and the loaders use.

STATUS          = $90
OPEN_FILES      = $98
OUTPUT_DEVICE   = $9a
SERIAL_BYTE     = $a4
NAME_LENGTH     = $b7
DEVICE          = $ba
NAME_ADDRESS    = $bb
VARIABLES_SIZE  = NAME_ADDRESS + 2 - STATUS
LAST_PRINTED    = $d7           ; Open ROMs writes it for a drive too
FILE_TABLES     = $0259         ; Open ROMs moves all of their rows at a CLOSE
FILE_TABLES_SIZE = 30
RS232_STATE     = $02a1
IO_VECTORS      = $031a         ; OPEN to CHROUT
IO_VECTORS_SIZE = 14
OPENING_VECTORS_SIZE = 8        ; OPEN to CHKOUT

CINT            = $ff81
IOINIT          = $ff84
RESTOR          = $ff8a
SECOND          = $ff93
TKSA            = $ff96
ACPTR           = $ffa5
UNTLK           = $ffab
UNLSN           = $ffae
LISTEN          = $ffb1
TALK            = $ffb4
SETLFS          = $ffba
SETNAM          = $ffbd
OPEN            = $ffc0
CLOSE           = $ffc3
CHKIN           = $ffc6
CHKOUT          = $ffc9
CLRCHN          = $ffcc
CHRIN           = $ffcf
CHROUT          = $ffd2
LOAD            = $ffd5
RESET_VECTOR    = $fffc

STATUS_END      = $40
SCREEN_DEVICE   = 3
FIRST_DRIVE     = 8
USE_CHANNEL     = $60
CLOSE_CHANNEL   = $e0

; Each is also its file's number, because Open ROMs mixes the two up. It can only close channel 0,
; and only under this name.
READ_CHANNEL    = $60
WRITE_CHANNEL   = 1
COMMAND_CHANNEL = 15

PIECE_SIZE      = 42
