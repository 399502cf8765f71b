/* Ctrl-C, and other requests to stop. The process ends between two writes: at once if it is idle,
 * and otherwise when the work has printed what it has, or after a second. */
#ifndef NINEFOLD_CLI_IO_INTERRUPT_H
#define NINEFOLD_CLI_IO_INTERRUPT_H

#include <stdbool.h>

/* Call it before any other thread starts. */
void catch_interrupts(void);

/* Call these around work that watches is_interrupted() and then prints what it has. */
void begin_interruptible_work(void);
void end_interruptible_work(void);

bool is_interrupted(void);

/* Ends the process as the interrupt would have. */
_Noreturn void exit_interrupted(void);

#endif
