#include "formats/base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/base/text.h"

/* A turn takes milliseconds. A longer wait means that something else holds the lock. */
enum { LONGEST_TURN_MS = 3000 };

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <process.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, REPLACE_ATTEMPTS = 100, REPLACE_PAUSE_MS = 10 };
enum { AS_BYTES = O_BINARY };

const char cp_os_separators[] = "/\\";

/* Opens a file, folder or device only to ask about it. */
static HANDLE inspect(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static cp_file_type describe(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE) return CP_NO_FILE;
    const bool is_stored =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about);
    CloseHandle(file);
    if (!is_stored) return CP_DEVICE;
    return about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? CP_FOLDER : CP_PLAIN_FILE;
}

cp_file_type cp_os_file_type(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    return describe(path, &about);
}

bool cp_os_name_is_taken(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

const char *cp_os_file_identity(cp_ctx *ctx, const char *path)
{
    BY_HANDLE_FILE_INFORMATION about = {0};
    if (describe(path, &about) == CP_NO_FILE) return NULL;
    return cp_format(ctx, "%lx:%lx:%lx", about.dwVolumeSerialNumber, about.nFileIndexHigh,
                     about.nFileIndexLow);
}

const char *cp_os_real_path(cp_ctx *ctx, const char *path)
{
    HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE) return path;
    char real[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (!length || length >= sizeof real) return path;
    for (char *slash = real; (slash = strchr(slash, '\\'));) *slash = '/';
    /* The answer has the form //?/C:/folder or //?/UNC/server/folder. */
    if (cp_starts_with(cp_text_span(real), "//?/UNC/")) return cp_format(ctx, "/%s", real + 7);
    return cp_format(ctx, "%s", real + 4);
}

bool cp_os_is_absolute(const char *path)
{
    return path[0] && (strchr(cp_os_separators, path[0]) || path[1] == ':');
}

bool cp_os_make_folder(const char *path)
{
    return mkdir(path) == 0 || errno == EEXIST;
}

/* A file cannot be replaced while a parallel run or a virus scanner is reading it. */
static bool replace(const char *from, const char *to)
{
    for (int attempt = 0; attempt < REPLACE_ATTEMPTS; attempt++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING)) return true;
        const DWORD cause = GetLastError();
        errno = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES : EIO;
        if (errno != EACCES) break;
        Sleep(REPLACE_PAUSE_MS);
    }
    return false;
}

bool cp_os_replace_all(const cp_renaming *files, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!replace(files[i].from, files[i].to)) return false;
    return true;
}

/* A folder cannot be locked, so all runs take turns. */
void cp_os_undisturbed(const char *folder, void (*work)(void *), void *data)
{
    if (!folder) {
        work(data);
        return;
    }
    HANDLE turn = CreateMutexA(NULL, FALSE, "c64pack-outputs");
    WaitForSingleObject(turn, LONGEST_TURN_MS);
    SetConsoleCtrlHandler(NULL, TRUE);
    work(data);
    SetConsoleCtrlHandler(NULL, FALSE);
    ReleaseMutex(turn);
    CloseHandle(turn);
}

const char *cp_os_program_path(cp_ctx *ctx)
{
    char *path = CP_NEW(ctx, char, LONGEST_PATH);
    return GetModuleFileNameA(NULL, path, LONGEST_PATH) ? cp_os_real_path(ctx, path) : NULL;
}

/* A program gets one string and splits it itself. Backslashes are special only before a quote. */
static const char *quoted(cp_ctx *ctx, const char *word)
{
    cp_buf text = {0};
    cp_put_byte(ctx, &text, '"');
    size_t backslashes = 0;
    for (; *word; word++) {
        if (*word == '"') cp_fill(ctx, &text, '\\', backslashes + 1);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        cp_put_byte(ctx, &text, (uint8_t)*word);
    }
    cp_fill(ctx, &text, '\\', backslashes);
    cp_put_byte(ctx, &text, '"');
    return cp_buf_text(ctx, &text);
}

void cp_os_hand_over(cp_ctx *ctx, const char *const *words)
{
    cp_strings line = {0};
    for (size_t i = 0; words[i]; i++) CP_PUSH(ctx, line, quoted(ctx, words[i]));
    CP_PUSH(ctx, line, NULL);
    const intptr_t status = _spawnvp(_P_WAIT, words[0], line.at);
    if (status != -1) _exit((int)status);
}

uint32_t cp_os_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(fileno(stream));
}

void cp_os_prepare_streams(void)
{
    _setmode(fileno(stdout), O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stderr), &mode))
        SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

uint32_t cp_os_terminal_width(FILE *stream)
{
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleMode(handle_of(stream), &mode) || !(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) ||
        !GetConsoleScreenBufferInfo(handle_of(stream), &screen))
        return 0;
    return (uint32_t)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

#else

#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { AS_BYTES = 0, USUAL_COLUMNS = 80 };

const char cp_os_separators[] = "/";

cp_file_type cp_os_file_type(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return CP_NO_FILE;
    if (S_ISDIR(status.st_mode)) return CP_FOLDER;
    return S_ISREG(status.st_mode) ? CP_PLAIN_FILE : CP_DEVICE;
}

bool cp_os_name_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

const char *cp_os_file_identity(cp_ctx *ctx, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    return cp_format(ctx, "%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

const char *cp_os_real_path(cp_ctx *ctx, const char *path)
{
    char *real = realpath(path, NULL);
    if (!real) return path;
    cp_defer(ctx, free, real);
    return real;
}

bool cp_os_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool cp_os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

static bool rename_each(const cp_renaming *files, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (rename(files[i].from, files[i].to) != 0) return false;
    return true;
}

/* No call renames several files at once. A child in a session of its own outlives any kill that
 * is aimed at this process or its group. */
bool cp_os_replace_all(const cp_renaming *files, size_t count)
{
    const pid_t child = count > 1 ? fork() : -1;
    if (child < 0) return rename_each(files, count);
    if (!child) {
        setsid();
        _exit(rename_each(files, count) ? 0 : errno);
    }
    int status = 0;
    /* Where SIGCHLD is ignored there is no status, but the last file still tells. */
    waitpid(child, &status, 0);
    const bool is_done = !cp_os_name_is_taken(files[count - 1].from);
    errno = WIFEXITED(status) && status ? WEXITSTATUS(status) : EIO;
    return is_done;
}

void cp_os_undisturbed(const char *folder, void (*work)(void *), void *data)
{
    const int lock = folder ? open(folder, O_RDONLY) : -1;
    for (int waited = 0; lock >= 0 && waited < LONGEST_TURN_MS; waited++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    work(data);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (lock >= 0) close(lock);
}

const char *cp_os_program_path(cp_ctx *ctx)
{
    char *path = CP_NEW(ctx, char, PATH_MAX + 1);
#ifdef __APPLE__
    if (_NSGetExecutablePath(path, &(uint32_t){PATH_MAX}) != 0) return NULL;
#else
    if (readlink("/proc/self/exe", path, PATH_MAX) < 0) return NULL;
#endif
    return cp_os_real_path(ctx, path);
}

void cp_os_hand_over(cp_ctx *ctx, const char *const *words)
{
    CP_VEC(char *) line = {0};
    for (size_t i = 0; words[i]; i++) CP_PUSH(ctx, line, cp_format(ctx, "%s", words[i]));
    CP_PUSH(ctx, line, NULL);
    execvp(words[0], line.at); // NOLINT(clang-analyzer-core.NonNullParamChecker): there is a first
}

uint32_t cp_os_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

void cp_os_prepare_streams(void)
{
}

uint32_t cp_os_terminal_width(FILE *stream)
{
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || cp_equal(getenv("TERM"), "dumb")) return 0;
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

#endif

cp_strings cp_os_list_folder(cp_ctx *ctx, const char *path)
{
    cp_strings names = {0};
    DIR *folder = opendir(path);
    if (!folder) return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!cp_equal(entry->d_name, ".") && !cp_equal(entry->d_name, ".."))
            CP_PUSH(ctx, names, cp_format(ctx, "%s", entry->d_name));
    closedir(folder);
    return names;
}

FILE *cp_os_create(const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | AS_BYTES, 0666);
    return file < 0 ? NULL : fdopen(file, "wb");
}

uint32_t cp_os_process_id(void)
{
    return (uint32_t)getpid();
}
