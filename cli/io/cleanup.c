#include "io/cleanup.h"

#include <assert.h>
#include <string.h>

#include "platform/platform.h"

static char *unfinished_path;
static enum unfinished_policy unfinished_policy;

void mark_unfinished_output(const char *path, enum unfinished_policy policy) {
    assert(!unfinished_path);
    unfinished_path = strdup(path);
    unfinished_policy = policy;
}

void delete_unfinished_output(void) {
    struct os_file_info info;
    if (unfinished_path && (unfinished_policy == DELETE_ALWAYS ||
                            (os_link_info(unfinished_path, &info) && info.size == 0)))
        os_delete(unfinished_path);
}
