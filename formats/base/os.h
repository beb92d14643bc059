/* os.h: everything that differs between operating systems. Failures leave their cause in errno. */
#ifndef CP_OS_H
#define CP_OS_H

#include <stdio.h>

#include "formats/base/ctx.h"

typedef enum { CP_NO_FILE, CP_PLAIN_FILE, CP_FOLDER, CP_DEVICE } cp_file_type;

cp_file_type cp_os_file_type(const char *path);
/* True for a symbolic link that leads nowhere, too. */
bool cp_os_name_is_taken(const char *path);
/* A string that is equal for all the names of one file, or NULL if there is no such file. */
const char *cp_os_file_identity(cp_ctx *ctx, const char *path);
/* Follows symbolic links. A path that does not exist comes back as it is. */
const char *cp_os_real_path(cp_ctx *ctx, const char *path);
/* The real, absolute path of the running program, or NULL. */
const char *cp_os_program_path(cp_ctx *ctx);
bool cp_os_is_absolute(const char *path);
/* Succeeds if the folder is there already. */
bool cp_os_make_folder(const char *path);
/* Gives `from` the name `to` in one step, replacing what had it. */
bool cp_os_replace(const char *from, const char *to);
/* The paths that match `pattern`, in no order. Its first `literal` bytes hold no wildcards; in
 * the rest, * and ? are. Hidden files match only a leading dot. */
cp_strings cp_os_match(cp_ctx *ctx, const char *pattern, size_t literal);
uint32_t cp_os_process_id(void);
uint32_t cp_os_core_count(void);
bool cp_os_is_terminal(FILE *stream);

#endif
