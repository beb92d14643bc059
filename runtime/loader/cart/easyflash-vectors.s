; The end of a high bank that is selected while the flash driver is in Ultimax mode. An NMI that
; comes just then is noted for the loader.
; Import: cp_nmi_state, or any unused address; cp_easyflash_reset.

        .import cp_nmi_state, cp_easyflash_reset

        .code
note_nmi:
        inc a:cp_nmi_state
ignore: rti
        .addr note_nmi, cp_easyflash_reset, ignore

        .assert * = $10000, lderror, "the vectors must end the bank"
