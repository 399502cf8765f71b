#include "results/steps.h"

#include <string.h>

#include "results/result.h"

static void put_indented(struct worker *worker, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        check(worker, nf_buffer_append(worker->output.results, text, length));
        text += length + strspn(text + length, "\n");
        put(worker, *text ? "\n    " : "");
    }
}

void put_step(struct worker *worker, const nf_step *step, nf_detail detail) {
    if (worker->json) {
        check(worker, nf_step_json(worker->context, step, detail, worker->output.results));
        return;
    }
    put_translated(worker, nf_technique_title(step->technique));
    /* A step that corrects a player's mistake has no rating, and nor has a last resort. */
    if (step->rating > 0 && step->rating < NF_RATING_SEARCH) {
        put_translated(worker, " (");
        put_rating(worker, step->rating);
        put_translated(worker, ")");
    }
    put_translated(worker, ": ");
    put_indented(worker, detail == NF_DETAIL_NUDGE ? step->nudge : step->text);
}
