/* report_command.h: c64pack report. */
#ifndef CP_REPORT_COMMAND_H
#define CP_REPORT_COMMAND_H

#include "packer/cli/command.h"

extern const cp_command cp_report_command;

#endif
