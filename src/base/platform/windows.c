/* The platform layer for Windows: its threads, and its code pages by way of UTF-16. */
#include "base/platform.h"

#define COBJMACROS
#include <windows.h>

#include <assert.h>
#include <mlang.h>
#include <process.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"

/* ---- Threads -------------------------------------------------------------------------------- */

static unsigned __stdcall run_thread(void *argument) {
    struct thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool nfi_thread_start(struct thread *thread) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns the handle as an integer
    thread->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, run_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

bool nfi_thread_wait(struct thread *thread, unsigned milliseconds) {
    return WaitForSingleObject(thread->handle, milliseconds) != WAIT_TIMEOUT;
}

void nfi_thread_join(struct thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

/* The mask is empty when the process spans several groups of 64 processors. */
unsigned nfi_usable_cores(void) {
    DWORD_PTR allowed = 0, present = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed)
        return (unsigned)count_bits(allowed);
    DWORD active = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return active ? active : 1;
}

/* ---- Time ----------------------------------------------------------------------------------- */

uint64_t nfi_clock(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (uint64_t)((double)ticks.QuadPart / (double)per_second.QuadPart * 1e6);
}

/* ---- Decoding ------------------------------------------------------------------------------- */

/* A decoder's handle is a code page, and its unit is the most bytes that a character takes.
 * Windows numbers these four code pages, but MultiByteToWideChar() does not accept them. */
enum { UTF16_LE = 1200, UTF16_BE = 1201, UTF32_LE = 12000, UTF32_BE = 12001 };
enum { LONGEST_CHARACTER = 4, INVALID = 0xfffd };

/* The identifier of IMultiLanguage2, which MinGW's headers declare but its libraries lack. */
static const IID MULTI_LANGUAGE_2 = {
    0xdccfc164, 0x2b38, 0x11d2, {0xb7, 0xec, 0x00, 0xc0, 0x4f, 0x8f, 0x5d, 0x9a}};

/* Asks MLang, the part of Windows that knows the names of encodings. Returns 0 if it does not. */
static UINT look_up_code_page(const char *name) {
    WCHAR wide[MAX_MIMECSET_NAME];
    if (!MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, LENGTH(wide)))
        return 0;
    HRESULT started = CoInitializeEx(NULL, COINIT_MULTITHREADED);
    IMultiLanguage2 *languages = NULL;
    MIMECSETINFO found = {0};
    if (SUCCEEDED(CoCreateInstance(&CLSID_CMultiLanguage, NULL, CLSCTX_INPROC_SERVER,
                                   &MULTI_LANGUAGE_2, (void **)&languages))) {
        if (IMultiLanguage2_GetCharsetInfo(languages, wide, &found) != S_OK)
            found.uiInternetEncoding = 0;
        IMultiLanguage2_Release(languages);
    }
    if (SUCCEEDED(started))
        CoUninitialize();
    /* MLang has a number of its own for EUC-JP, which the rest of Windows lacks. */
    return found.uiInternetEncoding == 51932 ? 20932 : found.uiInternetEncoding;
}

static UINT code_page_of(const char *name) {
    /* Not every MLang knows these. */
    static const struct {
        const char *name;
        UINT page;
    } KNOWN[] = {{"utf-8", CP_UTF8},     {"utf-16", UTF16_LE}, {"utf-16le", UTF16_LE},
                 {"utf-16be", UTF16_BE}, {"utf-32", UTF32_LE}, {"utf-32le", UTF32_LE},
                 {"utf-32be", UTF32_BE}, {"latin1", 28591},    {"euc-kr", 949}};
    size_t length = strlen(name);
    for (size_t i = 0; i < LENGTH(KNOWN); i++)
        if (nf_name_matches(name, length, KNOWN[i].name))
            return KNOWN[i].page;
    /* "cp850" and "windows-1252" give the number. Numbers up to CP_THREAD_ACP mean "the default".
     */
    size_t prefix = strcspn(name, "0123456789");
    if (nf_name_matches(name, prefix, "cp") || nf_name_matches(name, prefix, "windows")) {
        char *end = NULL;
        UINT number = strtoul(name + prefix, &end, 10);
        return *end || number <= CP_THREAD_ACP ? 0 : number;
    }
    return length ? look_up_code_page(name) : 0;
}

static size_t unicode_unit(UINT page) {
    return page == UTF16_LE || page == UTF16_BE ? 2 : page == UTF32_LE || page == UTF32_BE ? 4 : 0;
}

/* Encodings with shift states, such as ISO-2022-JP, are refused: Windows neither carries the state
 * from one call to the next nor reports their invalid bytes. */
bool nfi_decoder_open(struct decoder *decoder, const char *name) {
    assert(!decoder->handle);
    UINT page = code_page_of(name);
    CPINFO info = {.MaxCharSize = LONGEST_CHARACTER};
    if (!unicode_unit(page) &&
        !(page && GetCPInfo(page, &info) && info.MaxCharSize <= LONGEST_CHARACTER &&
          MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, "0", 1, NULL, 0)))
        return false;
    *decoder = (struct decoder){page, info.MaxCharSize};
    return true;
}

/* One character as UTF-16, and the bytes that it took: 0 if the bytes end before it does. */
struct wide_character {
    size_t bytes;
    int length;
    WCHAR units[2];
};

static uint32_t read_unit(UINT page, const char *bytes) {
    size_t size = unicode_unit(page);
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++)
        unit = unit << 8 | (uint8_t)bytes[page == UTF16_BE || page == UTF32_BE ? i : size - 1 - i];
    return unit;
}

static struct wide_character read_unicode(UINT page, const char *bytes, size_t length) {
    size_t size = unicode_unit(page);
    if (length < size)
        return (struct wide_character){0};
    uint32_t unit = read_unit(page, bytes);
    if (size == 2 && IS_HIGH_SURROGATE(unit)) {
        if (length < 4)
            return (struct wide_character){0};
        uint32_t low = read_unit(page, bytes + 2);
        if (IS_LOW_SURROGATE(low))
            return (struct wide_character){4, 2, {(WCHAR)unit, (WCHAR)low}};
    }
    if (unit > 0x10ffff || IS_HIGH_SURROGATE(unit) || IS_LOW_SURROGATE(unit))
        return (struct wide_character){size, 1, {INVALID}};
    if (unit <= 0xffff)
        return (struct wide_character){size, 1, {(WCHAR)unit}};
    WCHAR high = (WCHAR)(HIGH_SURROGATE_START + ((unit - 0x10000) >> 10));
    return (struct wide_character){size, 2, {high, (WCHAR)(LOW_SURROGATE_START + (unit & 0x3ff))}};
}

/* Windows does not say where in a text the invalid bytes are, so it is given one character at a
 * time: the shortest run of bytes that it accepts. */
static struct wide_character read_character(const struct decoder *decoder, const char *bytes,
                                            size_t length, bool last) {
    UINT page = (UINT)decoder->handle;
    if (unicode_unit(page)) {
        struct wide_character read = read_unicode(page, bytes, length);
        return read.bytes || !last ? read : (struct wide_character){length, 1, {INVALID}};
    }
    for (struct wide_character read = {.bytes = 1}; read.bytes <= decoder->unit; read.bytes++) {
        if (read.bytes > length && !last)
            return (struct wide_character){0};
        if (read.bytes > length)
            break;
        read.length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, (int)read.bytes,
                                          read.units, LENGTH(read.units));
        if (read.length)
            return read;
    }
    return (struct wide_character){1, 1, {INVALID}};
}

size_t nfi_decode(struct decoder *decoder, const char *bytes, size_t length, bool last,
                  nf_buffer *out) {
    assert(decoder->handle);
    size_t taken = 0;
    while (taken < length) {
        struct wide_character read = read_character(decoder, bytes + taken, length - taken, last);
        if (!read.bytes)
            break;
        char utf8[3 * LENGTH(read.units)];
        int size =
            WideCharToMultiByte(CP_UTF8, 0, read.units, read.length, utf8, sizeof utf8, NULL, NULL);
        nf_buffer_append(out, utf8, (size_t)size);
        taken += read.bytes;
    }
    return taken;
}

void nfi_decoder_close(struct decoder *decoder) {
    *decoder = (struct decoder){0};
}
