#include "io/screen.h"

#include "platform/platform.h"

/* These switch to the alternate screen and back, which keeps the scrollback; hide the cursor and
 * show it; and turn the wrapping of long lines off and on. */
#define TAKE "\033[?1049h\033[?25l\033[?7l"
#define GIVE_BACK "\033[0m\033[?7h\033[?25h\033[?1049l"
#define GO_HOME "\033[H"
#define CLEAR_LINE "\033[K"
#define CLEAR_BELOW "\033[J"

enum { LONGEST_FRAME = 1 << 15 }; /* in bytes; a 25x25 grid in colour takes a third of this */

/* These are static because a process has one terminal. The lock guards the others. */
static os_mutex lock = OS_MUTEX_INIT;
static bool taken, exiting;
static char shown[LONGEST_FRAME];
static int shown_width, shown_height;

static void give_back(void) {
    if (!taken)
        return;
    taken = false;
    shown[0] = '\0';
    os_write(OS_STDOUT, GIVE_BACK, strlen(GIVE_BACK));
    os_release_keyboard();
}

/* Each line clears what is left of the one that it replaces, since clearing the screen first would
 * flicker. So would many small writes. A picture that has not changed is not written again. */
static void paint(const char *lines) {
    char text[LONGEST_FRAME];
    enum { RESERVE = sizeof CLEAR_LINE + sizeof CLEAR_BELOW };
    size_t length = (size_t)sprintf(text, GO_HOME);
    for (; *lines && length < sizeof text - RESERVE; lines++) {
        if (*lines == '\n')
            length += (size_t)sprintf(text + length, CLEAR_LINE);
        if (*lines != '\n' || lines[1]) /* a newline on the last row would scroll */
            text[length++] = *lines;
    }
    length += (size_t)sprintf(text + length, CLEAR_BELOW);
    int width = os_terminal_width(OS_STDOUT), height = os_terminal_height(OS_STDOUT);
    if (strcmp(text, shown) != 0 || width != shown_width || height != shown_height)
        os_write(OS_STDOUT, text, length);
    memcpy(shown, text, length + 1);
    shown_width = width;
    shown_height = height;
}

bool screen_show(const char *lines) {
    os_lock(&lock);
    bool visible = !exiting && !os_in_background(OS_STDOUT);
    if (visible && !taken) {
        taken = true;
        os_capture_keyboard();
        os_write(OS_STDOUT, TAKE, strlen(TAKE));
    }
    if (visible)
        paint(lines);
    else
        give_back();
    os_unlock(&lock);
    return visible;
}

int screen_read_key(int milliseconds) {
    os_lock(&lock);
    bool has_keyboard = taken;
    int key = has_keyboard ? os_read_key(milliseconds) : OS_KEY_NONE;
    if (key == OS_KEY_SIGNAL)
        give_back();
    os_unlock(&lock);
    if (!has_keyboard)
        os_sleep(milliseconds);
    return key;
}

void screen_close(void) {
    os_lock(&lock);
    give_back();
    os_unlock(&lock);
}

void screen_close_for_exit(void) {
    os_lock(&lock);
    exiting = true;
    give_back();
    os_unlock(&lock);
}
