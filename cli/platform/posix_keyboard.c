/* keyboard.h for Linux, macOS and the BSDs. */
#include "platform/keyboard.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "platform/platform.h"

enum { SEQUENCE_MILLISECONDS = 50 }; /* the longest gap within the bytes of one key */

/* SIGCONT is here because the shell resets the terminal while the process is stopped. */
static const int HELD_SIGNALS[] = {SIGTSTP, SIGCONT, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

static int keyboard = -1;
static struct termios usual_modes;
static atomic_int waiting_signal;

static void hold_signal(int number) {
    if (number != SIGCONT || !waiting_signal)
        waiting_signal = number;
}

/* A signal that the parent chose to ignore stays ignored. */
static void replace_handlers(void (*from)(int), void (*to)(int)) {
    for (size_t i = 0; i < sizeof HELD_SIGNALS / sizeof *HELD_SIGNALS; i++) {
        struct sigaction action;
        if (sigaction(HELD_SIGNALS[i], NULL, &action) == 0 && action.sa_handler == from)
            sigaction(HELD_SIGNALS[i], &(struct sigaction){.sa_handler = to}, NULL);
    }
}

void os_capture_keyboard(void) {
    replace_handlers(SIG_DFL, hold_signal);
    keyboard = isatty(OS_STDIN) ? dup(OS_STDIN) : open("/dev/tty", O_RDONLY);
    if (tcgetattr(keyboard, &usual_modes) != 0)
        return;
    struct termios modes = usual_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_iflag &= ~(tcflag_t)IXON; /* Ctrl-S would block the writes that restore the screen */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &modes);
}

void os_release_keyboard(void) {
    if (keyboard >= 0) {
        if (!os_in_background(keyboard))
            tcsetattr(keyboard, TCSAFLUSH, &usual_modes);
        close(keyboard);
    }
    replace_handlers(hold_signal, SIG_DFL);
    int number = atomic_exchange(&waiting_signal, 0);
    if (number)
        raise(number);
}

static int read_byte(int milliseconds) {
    unsigned char byte = 0;
    if (poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, milliseconds) > 0 &&
        read(keyboard, &byte, 1) != 1)
        os_sleep(milliseconds); /* the terminal has gone, and poll() no longer waits */
    return byte;
}

/* A special key comes as Escape, then [ or O, perhaps some numbers, and a last character. */
static int read_special_key(void) {
    int opening = read_byte(SEQUENCE_MILLISECONDS), number = 0, last = 0;
    if (opening != '[' && opening != 'O')
        return opening ? OS_KEY_NONE : OS_KEY_ESCAPE;
    while ((last = read_byte(SEQUENCE_MILLISECONDS)) >= ' ' && last < '@')
        number = last;
    if (last == 'F' || (last == '~' && number == '4'))
        return OS_KEY_END;
    return last == 'A'   ? OS_KEY_UP
           : last == 'B' ? OS_KEY_DOWN
           : last == 'C' ? OS_KEY_RIGHT
                         : OS_KEY_NONE;
}

int os_read_key(int milliseconds) {
    if (waiting_signal)
        return OS_KEY_SIGNAL;
    int byte = read_byte(milliseconds);
    return byte == OS_KEY_ESCAPE ? read_special_key() : byte;
}
