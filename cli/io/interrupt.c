#include "io/interrupt.h"

#include <assert.h>
#include <stdatomic.h>

#include "io/console.h"
#include "io/output.h"
#include "platform/platform.h"

enum { GRACE_MILLISECONDS = 1000, NAP_MILLISECONDS = 5 };

/* These are static because a signal comes to the whole process. */
static atomic_int pending_signal;
static atomic_uint interruptible_threads;

static void on_interrupt(int signal_number) {
    pending_signal = signal_number;
    for (int waited = 0; interruptible_threads && waited < GRACE_MILLISECONDS;
         waited += NAP_MILLISECONDS)
        os_sleep(NAP_MILLISECONDS);
    output_block_writes();
    prepare_quiet_exit();
    os_exit_interrupted(signal_number);
}

void catch_interrupts(void) {
    os_on_interrupt(on_interrupt);
}

void begin_interruptible_work(void) {
    interruptible_threads++;
}

void end_interruptible_work(void) {
    assert(interruptible_threads > 0);
    interruptible_threads--;
}

bool is_interrupted(void) {
    return pending_signal != 0;
}

void exit_interrupted(void) {
    assert(is_interrupted());
    prepare_quiet_exit();
    os_exit_interrupted(pending_signal);
}
