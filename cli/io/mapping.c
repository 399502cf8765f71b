#include "io/mapping.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/codec.h"
#include "io/console.h"
#include "io/output.h"

enum {
    SMALLEST_FILE = 1 << 20,
    DROP_BYTES = 8 << 20,
    DROP_POLLS = 8,         /* of a megabyte each */
    TRAIL_BYTES = 32 << 20, /* a thread that lagged may have touched pages again */
};

static void on_lost_page(int number) {
    static const char message[] = "ninefold: an input file shrank or failed while it was read\n";
    (void)number;
    output_abandon(); /* NOLINT(bugprone-signal-handler): it calls only lstat() and unlink() */
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(STATUS_ERROR);
}

uint64_t address_cap(void) {
    struct rlimit cap;
    return getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY ? cap.rlim_cur : 0;
}

static bool is_packed(int descriptor) {
    char start[8];
    bool undecided = false;
    return pread(descriptor, start, sizeof start, 0) != sizeof start ||
           codec_of((struct byte_range){start, sizeof start}, &undecided);
}

struct mapping *mapping_open(int descriptor) {
    struct stat file;
    if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size < SMALLEST_FILE ||
        (uint64_t)file.st_size > SIZE_MAX / 4 || lseek(descriptor, 0, SEEK_CUR) != 0 ||
        address_cap() || is_packed(descriptor))
        return NULL;
    size_t length = (size_t)file.st_size;
    char *text = mmap(NULL, length, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (text == MAP_FAILED)
        return NULL;
    madvise(text, length, MADV_SEQUENTIAL);
    lseek(descriptor, file.st_size, SEEK_SET); /* standard input is used up, as if it was read */
    signal(SIGBUS, on_lost_page);
    struct mapping *mapping = must(malloc(sizeof *mapping));
    *mapping = (struct mapping){text, length, .users = 1};
    return mapping;
}

struct mapping *mapping_share(struct mapping *mapping) {
    if (mapping)
        mapping->users++;
    return mapping;
}

void mapping_close(struct mapping *mapping) {
    if (mapping && --mapping->users == 0) {
        munmap(mapping->text, mapping->length);
        free(mapping);
    }
}

void mapping_pass(struct mapping *mapping, size_t offset) {
    if (offset < mapping->dropped + DROP_BYTES)
        return;
    size_t start = mapping->dropped > TRAIL_BYTES ? mapping->dropped - TRAIL_BYTES : 0;
    mapping->dropped = offset / SMALLEST_FILE * SMALLEST_FILE; /* a whole number of pages */
    madvise(mapping->text + start, mapping->dropped - start, MADV_DONTNEED);
}

bool mapping_poll(void *user) {
    struct mapping *mapping = user;
    if (++mapping->polls % DROP_POLLS == 0)
        madvise(mapping->text, mapping->length, MADV_DONTNEED);
    return false;
}
