/* Ctrl-C, and other requests to stop. The process normally ends at once, between two writes. Work
 * that has a partial result to print can ask for half a second to do so. */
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
