#include "io/mapping.h"

#include <assert.h>
#include <stdlib.h>

#include "io/codec.h"
#include "io/console.h"
#include "io/draft.h"
#include "platform/platform.h"

enum {
    SMALLEST_FILE = 1 << 20,
    FAULT_BYTES = 2 << 20, /* touching a page may bring in this aligned block around it */
    RELEASE_POLLS = 8,     /* the library polls once for each megabyte */
};

/* The fault comes while text is being parsed, when this thread holds none of the locks needed. */
static void on_unreadable_page(int signal_number) {
    static atomic_flag reported = ATOMIC_FLAG_INIT;
    (void)signal_number;
    if (!atomic_flag_test_and_set(&reported))
        complain_without_lock("an input file shrank or failed while it was read");
    discard_drafts();
    _Exit(STATUS_ERROR);
}

struct mapped_file *mapping_open(int file) {
    struct os_file_info info;
    if (!os_file_info(file, &info) || !info.regular || info.size < SMALLEST_FILE ||
        info.size > SIZE_MAX / 4 || os_address_limit())
        return NULL;
    size_t length = (size_t)info.size;
    char *text = os_map(file, length, on_unreadable_page);
    bool undecided = false;
    if (!text)
        return NULL;
    if (codec_of((struct byte_range){text, length}, &undecided)) {
        os_unmap(text, length);
        return NULL;
    }
    os_seek(file, length); /* the next reader of standard input must find it used up */
    struct mapped_file *mapping = must(malloc(sizeof *mapping));
    *mapping = (struct mapped_file){text, length, .file = file, .info = info, .users = 1};
    return mapping;
}

struct mapped_file *mapping_share(struct mapped_file *mapping) {
    if (mapping)
        mapping->users++;
    return mapping;
}

void mapping_close(struct mapped_file *mapping) {
    assert(!mapping || mapping->users > 0);
    if (mapping && --mapping->users == 0) {
        os_unmap(mapping->text, mapping->length);
        os_close(mapping->file);
        free(mapping);
    }
}

bool mapping_newly_changed(struct mapped_file *mapping) {
    return file_changed(mapping->file, &mapping->info) && !atomic_exchange(&mapping->changed, true);
}

void mapping_release(struct mapped_file *mapping, size_t start, size_t end) {
    assert(start <= end && end <= mapping->length);
    size_t before = ((uintptr_t)mapping->text + start) % FAULT_BYTES,
           after = FAULT_BYTES - 1 - ((uintptr_t)mapping->text + end) % FAULT_BYTES;
    start -= before < start ? before : start;
    end = mapping->length - end > after ? end + after : mapping->length;
    os_release_pages(mapping->text + start, end - start);
}

bool mapping_poll(void *user) {
    struct mapped_file *mapping = user;
    if (++mapping->polls % RELEASE_POLLS == 0)
        os_release_pages(mapping->text, mapping->length);
    return false;
}
