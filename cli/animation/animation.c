#include "animation/animation.h"

#include <math.h>
#include <stdlib.h>

#include "animation/frame.h"
#include "io/console.h"
#include "io/interrupt.h"
#include "io/screen.h"
#include "results/result.h"
#include "results/verdict.h"

/* In moves a second. */
static const double SPEEDS[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6, INFINITY};

enum {
    FIRST_SPEED = 3,
    FULL_SPEED = sizeof SPEEDS / sizeof *SPEEDS - 1,
    FRAME_MILLISECONDS = 33,
    IDLE_MILLISECONDS = 100, /* between frames while paused, which follow the window's size */
};

/* Moves that are later than this, as after a pause, are not made up for. */
#define LONGEST_LAG 0.1

struct animation {
    struct worker *worker;
    struct frame frame;
    int speed;
    bool paused, stepping, quitting;
    /* Times by os_seconds(). */
    double last_move, next_frame, deadline;
};

static void obey(struct animation *animation, int key) {
    switch (key) {
    case ' ':
    case 'p':
        animation->paused = !animation->paused;
        break;
    case 'n':
    case 's':
    case OS_KEY_RIGHT:
        animation->paused = animation->stepping = true;
        break;
    case '+':
    case '=':
    case OS_KEY_UP:
        animation->speed += animation->speed < FULL_SPEED;
        break;
    case '-':
    case '_':
    case OS_KEY_DOWN:
        animation->speed -= animation->speed > 0;
        break;
    case 'e':
    case OS_KEY_END:
        animation->speed = FULL_SPEED;
        animation->paused = false;
        break;
    case 'q':
    case OS_KEY_ESCAPE:
        animation->quitting = true;
        break;
    default:
        break;
    }
}

static bool show(struct animation *animation) {
    double speed = SPEEDS[animation->speed];
    char rate[32] = "full speed", pace[48];
    if (animation->speed < FULL_SPEED)
        snprintf(rate, sizeof rate, "%.0f move%s a second", speed, speed > 1 ? "s" : "");
    snprintf(pace, sizeof pace, animation->paused ? "paused (%s)" : "%s", rate);
    animation->next_frame = os_seconds() + FRAME_MILLISECONDS / 1e3;
    return screen_show(frame_text(&animation->frame, animation->worker, pace));
}

static double next_move_time(const struct animation *animation) {
    return animation->paused ? INFINITY : animation->last_move + 1 / SPEEDS[animation->speed];
}

/* Shows frames and obeys keys until the next move is due. Returns false if the search must stop. */
static bool wait_for_next_move(struct animation *animation) {
    double now = os_seconds();
    bool visible = true;
    while (!visible || now < next_move_time(animation) || now >= animation->next_frame) {
        visible = show(animation);
        int key = screen_read_key(!visible || animation->paused     ? IDLE_MILLISECONDS
                                  : now < next_move_time(animation) ? FRAME_MILLISECONDS
                                                                    : 0);
        obey(animation, key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
        now = os_seconds();
        if (animation->quitting || is_interrupted() || now > animation->deadline)
            return false;
        if (animation->stepping) {
            animation->stepping = false;
            animation->last_move = now;
            return true;
        }
        animation->next_frame = now + FRAME_MILLISECONDS / 1e3;
    }
    double due = next_move_time(animation);
    animation->last_move = due > now - LONGEST_LAG ? due : now;
    return true;
}

static bool on_move(void *user, const nf_move *move) {
    struct animation *animation = user;
    if (!wait_for_next_move(animation))
        return false;
    frame_apply(&animation->frame, animation->worker, move);
    return true;
}

/* What stays on the terminal: the counts, and the solution or the grid where the search stopped. */
static void put_ending(struct animation *animation, const struct input_record *record,
                       const uint8_t *solution, nf_verdict verdict) {
    struct worker *worker = animation->worker;
    struct frame *frame = &animation->frame;
    worker->draws_grids = true;
    if (verdict == NF_UNDECIDED) {
        draw(worker, (nf_view){.puzzle = frame->puzzle, .cells = frame->cells});
        put(worker, "undecided: stopped after move ");
        put_number(worker, frame->moves);
        stats_add(&worker->stats, NF_UNDECIDED, !animation->quitting);
    } else {
        frame_count(frame, worker);
        put_solution(worker, record->puzzle, solution, verdict);
    }
    end_line(worker, record);
    frame_put_counts(frame, worker);
    put(worker, "\n");
}

void animate_record(struct worker *worker, struct input_record *record) {
    double now = os_seconds(), timeout = (double)number_of(worker->options, OPT_TIMEOUT) / 1e6;
    struct animation animation = {.worker = worker,
                                  .speed = FIRST_SPEED,
                                  .last_move = now,
                                  .deadline = timeout > 0 ? now + timeout : INFINITY};
    frame_open(&animation.frame, worker, record->puzzle);
    write_if_first(&worker->output);
    /* No line of progress, and no word about a slow puzzle, may cross the animation. */
    console_lock();
    console_unlock(false);
    nf_set_poll(worker->context, NULL, NULL);

    uint8_t solution[NF_MAX_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    uint64_t limit = number_of(worker->options, OPT_MOVE_LIMIT);
    nf_status status = nf_trace_at_most(worker->context, record->puzzle, limit, on_move, &animation,
                                        solution, sizeof solution, &verdict);
    screen_close();
    worker->watch.reached_limit = limit && animation.frame.moves == limit;
    if (!refused(worker, record, status))
        put_ending(&animation, record, solution, verdict);
    frame_close(&animation.frame);
    stop_if_interrupted(worker);
    if (animation.quitting) {
        write_if_first(&worker->output);
        prepare_quiet_exit();
        _Exit(stats_exit_status(&worker->stats));
    }
}
