/* platform.h for Windows 7 and later. Names are converted between the command's UTF-8 and the
 * system's UTF-16 at each call, so the code page never matters. */
#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): it asks stdlib.h for rand_s() */
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    EXIT_PIPE_CLOSED = 141, /* what a Unix shell reports, since Windows has no such status */
    LONGEST_PATH = 32768,   /* in UTF-16 units */
    CONSOLE_UNITS = 4096,   /* read from a console, or written to it, at a time */
    LARGEST_TRANSFER = 1 << 30,
    CTRL_Z = 0x1A,
};

/* Sets errno from the system's last error, so that messages are the same as on other systems. */
static bool succeeded(bool success) {
    if (success)
        return true;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        errno = EPIPE;
        break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_FILE_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        errno = ENAMETOOLONG;
        break;
    case ERROR_INVALID_HANDLE:
        errno = EBADF;
        break;
    default:
        errno = EIO;
    }
    return false;
}

/* Windows drops the dots at the end of a name, so it would take an empty puzzle, typed as 81 dots,
 * for the current folder. No file can have such a name. */
static bool to_utf16(const char *path, wchar_t wide[LONGEST_PATH]) {
    size_t length = strlen(path);
    if (length >= 3 && strcmp(path + length - 3, "...") == 0) {
        errno = ENOENT;
        return false;
    }
    return succeeded(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH));
}

/* Allocates the first `prefix_length` bytes of `prefix`, followed by `wide` as UTF-8. */
static char *join_as_utf8(const char *prefix, size_t prefix_length, const wchar_t *wide) {
    int bytes = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc(prefix_length + (size_t)bytes);
    if (text) {
        memcpy(text, prefix, prefix_length);
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text + prefix_length, bytes, NULL, NULL);
    }
    return text;
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr) */
}

/* ---- The process ---------------------------------------------------------------------------- */

bool os_start(int *argc, char ***argv) {
    for (int stream = OS_STDIN; stream <= OS_STDERR; stream++)
        _setmode(stream, _O_BINARY);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = wide ? calloc((size_t)*argc + 1, sizeof **argv) : NULL;
    bool converted = *argv != NULL;
    for (int i = 0; converted && i < *argc; i++)
        converted = ((*argv)[i] = join_as_utf8("", 0, wide[i])) != NULL;
    LocalFree(wide);
    return converted;
}

static int compare_paths(const void *first, const void *second) {
    return _stricmp(*(char *const *)first, *(char *const *)second);
}

/* As in `dir` and `copy`, wildcards work in the last part of a path, and skip hidden files. */
char **os_expand_wildcards(const char *pattern) {
    wchar_t wide[LONGEST_PATH];
    WIN32_FIND_DATAW found;
    if (!strpbrk(pattern, "*?") || !to_utf16(pattern, wide))
        return NULL;
    HANDLE search = FindFirstFileW(wide, &found);
    if (search == INVALID_HANDLE_VALUE)
        return NULL;
    size_t folder_length = strlen(pattern), count = 0;
    while (folder_length && !strchr(OS_PATH_SEPARATORS ":", pattern[folder_length - 1]))
        folder_length--;
    char **paths = NULL;
    do {
        if (found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN))
            continue;
        char **longer = realloc(paths, (count + 2) * sizeof *paths);
        if (!longer || !(longer[count] = join_as_utf8(pattern, folder_length, found.cFileName)))
            abort(); /* going on would silently leave files out */
        paths = longer;
        paths[++count] = NULL;
    } while (FindNextFileW(search, &found));
    FindClose(search);
    if (paths)
        qsort(paths, count, sizeof *paths, compare_paths);
    return paths;
}

static void (*interrupt_handler)(int signal_number);

/* Windows calls this on a new thread for Ctrl-C, Ctrl-Break and the closing of the console. */
static BOOL WINAPI on_console_event(DWORD event) {
    (void)event;
    interrupt_handler(SIGINT);
    return TRUE;
}

void os_on_interrupt(void (*handler)(int signal_number)) {
    interrupt_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void os_exit_interrupted(int signal_number) {
    (void)signal_number;
    ExitProcess(CONTROL_C_EXIT);
}

void os_exit_pipe_closed(void) {
    ExitProcess(EXIT_PIPE_CLOSED);
}

uint64_t os_random(void) {
    unsigned high = 0, low = 0;
    if (rand_s(&high) != 0 || rand_s(&low) != 0)
        return (uint64_t)(os_seconds() * 1e9) ^ (uint64_t)GetCurrentProcessId() << 24;
    return (uint64_t)high << 32 | low;
}

/* The current folder is left out of the search, since it may hold anyone's files. */
void *os_load_library(const char *name, int version) {
    char file[128];
    snprintf(file, sizeof file, "lib%s-%d.dll", name, version);
    SetDllDirectoryW(L"");
    return LoadLibraryA(file);
}

void *os_find_function(void *library, const char *name) {
    return (void *)GetProcAddress(library, name);
}

/* ---- Time ----------------------------------------------------------------------------------- */

double os_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

static double to_seconds(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

double os_thread_seconds(void) {
    FILETIME created, exited, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user);
    return to_seconds(kernel) + to_seconds(user);
}

void os_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}

/* ---- Threads -------------------------------------------------------------------------------- */

_Static_assert(sizeof(os_mutex) == sizeof(SRWLOCK) &&
                   sizeof(os_condition) == sizeof(CONDITION_VARIABLE),
               "platform.h declares each as one pointer, to keep windows.h out of other files");

static unsigned __stdcall run_thread(void *argument) {
    struct os_thread *thread = argument;
    thread->body(thread->argument);
    return 0;
}

bool os_thread_start(struct os_thread *thread, size_t stack_bytes) {
    uintptr_t handle = _beginthreadex(NULL, (unsigned)stack_bytes, run_thread, thread,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    thread->handle = (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr) */
    return handle != 0;
}

void os_thread_join(struct os_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void os_lock(os_mutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

bool os_try_lock(os_mutex *mutex) {
    return TryAcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void os_unlock(os_mutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

void os_wait(os_condition *condition, os_mutex *mutex) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, INFINITE, 0);
}

void os_wait_at_most(os_condition *condition, os_mutex *mutex, int milliseconds) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex,
                              (DWORD)milliseconds, 0);
}

void os_wake_all(os_condition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}

/* ---- Memory --------------------------------------------------------------------------------- */

void *os_allocate_large(size_t bytes, size_t busy_bytes) {
    (void)busy_bytes; /* huge pages need a privilege that few users have */
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void os_free_large(void *memory) {
    VirtualFree(memory, 0, MEM_RELEASE);
}

uint64_t os_address_limit(void) {
    return 0;
}

void os_conserve_addresses(void) {
}

/* ---- Files by name -------------------------------------------------------------------------- */

/* Every kind of sharing is allowed, so that an open file can be deleted, as it can elsewhere. */
static HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    wchar_t wide[LONGEST_PATH];
    if (!to_utf16(path, wide))
        return NULL;
    HANDLE handle =
        CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    disposition, flags, NULL);
    if (succeeded(handle != INVALID_HANDLE_VALUE))
        return handle;
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY))
        errno = EISDIR;
    return NULL;
}

static bool describe(HANDLE handle, struct os_file_info *info) {
    BY_HANDLE_FILE_INFORMATION facts;
    DWORD type = GetFileType(handle);
    *info = (struct os_file_info){0};
    if (type != FILE_TYPE_DISK)
        return succeeded(type != FILE_TYPE_UNKNOWN);
    if (!succeeded(GetFileInformationByHandle(handle, &facts)))
        return false;
    info->regular = !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    info->size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    info->device = facts.dwVolumeSerialNumber;
    info->id = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    info->links = facts.nNumberOfLinks;
    info->modified =
        (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 | facts.ftLastWriteTime.dwLowDateTime;
    return true;
}

bool os_file_info(int file, struct os_file_info *info) {
    return describe(handle_of(file), info);
}

bool os_path_info(const char *path, struct os_file_info *info) {
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    bool described = handle && describe(handle, info);
    if (handle)
        CloseHandle(handle);
    return described;
}

bool os_link_info(const char *path, struct os_file_info *info) {
    FILE_ATTRIBUTE_TAG_INFO tag = {0};
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    if (!handle)
        return false;
    bool described = describe(handle, info);
    if (GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag) &&
        tag.ReparseTag == IO_REPARSE_TAG_SYMLINK)
        info->regular = false;
    CloseHandle(handle);
    return described;
}

/* Only opening a file tells whether another program, such as a spreadsheet, has locked it. */
static bool may_open(const char *path, DWORD access) {
    HANDLE handle = open_handle(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return handle && CloseHandle(handle);
}

bool os_may_read(const char *path) {
    return may_open(path, GENERIC_READ);
}

bool os_may_write(const char *path) {
    return may_open(path, GENERIC_WRITE);
}

char *os_resolve_path(const char *path) {
    wchar_t wide[LONGEST_PATH];
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING, 0);
    if (!handle)
        return NULL;
    bool resolved = succeeded(GetFinalPathNameByHandleW(handle, wide, LONGEST_PATH, 0));
    CloseHandle(handle);
    return resolved ? join_as_utf8("", 0, wide) : NULL;
}

static int open_file(const char *path, DWORD access, DWORD disposition) {
    HANDLE handle = open_handle(path, access, disposition, FILE_FLAG_SEQUENTIAL_SCAN);
    return handle ? _open_osfhandle((intptr_t)handle, _O_BINARY) : -1;
}

int os_open_to_read(const char *path) {
    return open_file(path, GENERIC_READ, OPEN_EXISTING);
}

int os_open_to_write(const char *path) {
    return open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_ALWAYS);
}

int os_open_to_update(const char *path) {
    return open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, OPEN_ALWAYS);
}

int os_create(const char *path, bool is_private) {
    (void)is_private; /* a new file takes the permissions of its folder */
    return open_file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW);
}

/* Giving a file to another owner takes a privilege that few users have. */
bool os_copy_access(const char *model, int file) {
    (void)model;
    (void)file;
    return false;
}

bool os_replace(const char *from, const char *to) {
    wchar_t wide_from[LONGEST_PATH], wide_to[LONGEST_PATH];
    return to_utf16(from, wide_from) && to_utf16(to, wide_to) &&
           succeeded(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
}

bool os_delete(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return to_utf16(path, wide) && succeeded(DeleteFileW(wide));
}

/* ---- The console, which deals in UTF-16 ----------------------------------------------------- */

/* What was typed and not yet handed on, as UTF-8. A process has only one console. */
static struct {
    char bytes[3 * CONSOLE_UNITS];
    size_t start, end;
} typed;

/* A console gives nothing until Enter is pressed. */
static bool console_has_line(HANDLE console) {
    INPUT_RECORD events[CONSOLE_UNITS];
    DWORD count = 0;
    PeekConsoleInputW(console, events, CONSOLE_UNITS, &count);
    for (const INPUT_RECORD *event = events; event < events + count; event++)
        if (event->EventType == KEY_EVENT && event->Event.KeyEvent.bKeyDown &&
            event->Event.KeyEvent.uChar.UnicodeChar == L'\r')
            return true;
    return typed.start < typed.end;
}

static ptrdiff_t read_console(HANDLE console, char *bytes, size_t capacity) {
    while (typed.start == typed.end) {
        wchar_t line[CONSOLE_UNITS];
        DWORD units = 0; /* it stays 0 after Ctrl-C, whose handler is about to end the process */
        if (!succeeded(ReadConsoleW(console, line, CONSOLE_UNITS, &units, NULL)))
            return -1;
        if (units && line[0] == CTRL_Z)
            return 0;
        typed.start = 0;
        typed.end = (size_t)WideCharToMultiByte(CP_UTF8, 0, line, (int)units, typed.bytes,
                                                sizeof typed.bytes, NULL, NULL);
    }
    size_t length = min(capacity, typed.end - typed.start);
    memcpy(bytes, typed.bytes + typed.start, length);
    typed.start += length;
    return (ptrdiff_t)length;
}

/* Writes a piece that ends between two characters, and tells how many bytes that was. */
static bool write_console(HANDLE console, const char *bytes, size_t length, DWORD *written) {
    wchar_t wide[CONSOLE_UNITS];
    DWORD piece = (DWORD)min(length, CONSOLE_UNITS), units = 0;
    for (int i = 0; i < 3 && piece < length && (bytes[piece] & 0xC0) == 0x80; i++)
        piece--;
    *written = piece;
    units = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, (int)piece, wide, CONSOLE_UNITS);
    return WriteConsoleW(console, wide, units, &units, NULL);
}

/* ---- Open files ----------------------------------------------------------------------------- */

int os_duplicate(int file) {
    return _dup(file);
}

bool os_close(int file) {
    return _close(file) == 0;
}

/* A pipe cannot be waited for, and the shortest sleep is about 15 ms, so this yields in a loop. */
bool os_is_readable(int file, int milliseconds) {
    HANDLE handle = handle_of(file);
    if (os_is_terminal(file))
        return console_has_line(handle);
    for (double end = os_seconds() + milliseconds / 1e3;; SwitchToThread()) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) || waiting)
            return true;
        if (os_seconds() >= end)
            return false;
    }
}

ptrdiff_t os_read(int file, char *bytes, size_t capacity) {
    HANDLE handle = handle_of(file);
    DWORD length = 0;
    if (os_is_terminal(file))
        return read_console(handle, bytes, capacity);
    do /* an empty write to a pipe shows as an empty read, which is not the end if it is open */
        if (!succeeded(
                ReadFile(handle, bytes, (DWORD)min(capacity, LARGEST_TRANSFER), &length, NULL)))
            return errno == EPIPE ? 0 : -1;
    while (!length && PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL));
    return (ptrdiff_t)length;
}

bool os_write(int file, const char *bytes, size_t length) {
    HANDLE handle = handle_of(file);
    bool console = os_is_terminal(file);
    for (DWORD written = 0; length; bytes += written, length -= written)
        if (!succeeded(console ? write_console(handle, bytes, length, &written)
                               : WriteFile(handle, bytes, (DWORD)min(length, LARGEST_TRANSFER),
                                           &written, NULL)))
            return false;
    return true;
}

void os_enlarge_pipe(int file) {
    (void)file; /* a pipe's size is fixed when it is made */
}

void os_reserve_space(int file, size_t length) {
    (void)file;
    (void)length;
}

static void (*page_failure_handler)(int signal_number);

/* A mapped file cannot shrink on Windows, but its disk or its network can fail. */
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_IN_PAGE_ERROR)
        page_failure_handler(SIGSEGV);
    return EXCEPTION_CONTINUE_SEARCH;
}

char *os_map(int file, size_t length, void (*on_failure)(int signal_number)) {
    if (_telli64(file) != 0)
        return NULL;
    HANDLE mapping = CreateFileMappingW(handle_of(file), NULL, PAGE_READONLY, 0, 0, NULL);
    if (!succeeded(mapping))
        return NULL;
    char *text = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, length);
    CloseHandle(mapping); /* the view keeps it alive */
    if (!page_failure_handler) {
        page_failure_handler = on_failure;
        AddVectoredExceptionHandler(0, on_exception);
    }
    return text;
}

void os_unmap(char *text, size_t length) {
    (void)length;
    UnmapViewOfFile(text);
}

/* Unlocking pages that were never locked takes them out of the working set. */
void os_release_pages(char *text, size_t length) {
    VirtualUnlock(text, length);
}

bool os_seek(int file, uint64_t offset) {
    return _lseeki64(file, (int64_t)offset, SEEK_SET) >= 0;
}

bool os_truncate(int file, uint64_t length) {
    return os_seek(file, length) && succeeded(SetEndOfFile(handle_of(file)));
}

/* ---- Terminals ------------------------------------------------------------------------------ */

/* _isatty() would not do, since it is also true of NUL. */
bool os_is_terminal(int file) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode);
}

/* Consoles before Windows 10 refuse the mode. */
bool os_enable_color(int terminal) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(terminal), &mode) &&
           SetConsoleMode(handle_of(terminal), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int os_terminal_width(int terminal) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(terminal), &screen) ? screen.dwSize.X : 0;
}

int os_terminal_height(int terminal) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    bool known = GetConsoleScreenBufferInfo(handle_of(terminal), &screen);
    return known ? screen.srWindow.Bottom - screen.srWindow.Top + 1 : 0;
}

bool os_in_background(int terminal) {
    (void)terminal;
    return false;
}
