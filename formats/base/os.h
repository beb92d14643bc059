/* os.h: everything that differs between operating systems. Failures leave their cause in errno.
 *
 * Paths are UTF-8. On Windows the program's manifest makes that so for the C library too. */
#ifndef CP_OS_H
#define CP_OS_H

#include <stdio.h>

#include "formats/base/ctx.h"

typedef enum { CP_NO_FILE, CP_PLAIN_FILE, CP_FOLDER, CP_DEVICE } cp_file_type;

typedef struct {
    const char *from, *to;
} cp_renaming;

/* The characters that the system takes as the end of a folder's name. */
extern const char cp_os_separators[];

cp_file_type cp_os_file_type(const char *path);
/* True for a symbolic link that leads nowhere, too. */
bool cp_os_name_is_taken(const char *path);
/* A string that is equal for all the names of one file, or NULL if there is no such file. */
const char *cp_os_file_identity(cp_ctx *ctx, const char *path);
/* Follows symbolic links. A path that does not exist comes back as it is. */
const char *cp_os_real_path(cp_ctx *ctx, const char *path);
bool cp_os_is_absolute(const char *path);
/* The names in a folder, in no order and without . and ..; none if it cannot be read. */
cp_strings cp_os_list_folder(cp_ctx *ctx, const char *path);
/* Succeeds if the folder is there already. */
bool cp_os_make_folder(const char *path);
/* Opens a new file for writing bytes. Fails with EEXIST if the name is taken. */
FILE *cp_os_create(const char *path);
/* Renames the files in order, each in one step that replaces what had the name, and stops at the
 * first failure. Once begun it goes on even if this process is killed, where the system allows. */
bool cp_os_replace_all(const cp_renaming *files, size_t count);
/* Calls work(data) with Ctrl-C and like requests to stop put off until it returns. If `folder` is
 * not NULL, other runs that name it wait their turn. */
void cp_os_undisturbed(const char *folder, void (*work)(void *), void *data);

/* The real path of the running program, or NULL. */
const char *cp_os_program_path(cp_ctx *ctx);
/* Looks words[0] up in PATH and runs it in this process's place, with the NULL-ended words as
 * its command line. Returns only if it cannot. */
void cp_os_hand_over(cp_ctx *ctx, const char *const *words);
uint32_t cp_os_process_id(void);
uint32_t cp_os_core_count(void);

/* Makes standard output pass bytes unchanged, and a console take UTF-8 and escape sequences. */
void cp_os_prepare_streams(void);
/* The columns of the terminal behind `stream`; 0 if it is none, or takes no escape sequences. */
uint32_t cp_os_terminal_width(FILE *stream);

#endif
