/* Draws one step for pictures.py. It prints the technique's name and title, and then the SVG.
 *
 *     draw_step PUZZLE LADDER WHICH [TECHNIQUES]
 *
 * WHICH is the number of a step of `explain`, or a title for its first such step, or 0 for a hint.
 */
#include <ninefold.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static nf_context *context;
static nf_puzzle *puzzle;

static void check(nf_status status) {
    if (status == NF_OK)
        return;
    fprintf(stderr, "draw_step: %s: %s\n", nf_status_name(status), nf_error_message(context));
    exit(1);
}

static bool draw(void *user, const nf_step *step) {
    check(nf_draw_svg(context, &(nf_view){puzzle, .step = step}, user));
    printf("%s\n%s\n%s", nf_technique_name(step->technique), nf_technique_title(step->technique),
           nf_buffer_text(user));
    return false;
}

int main(int argc, char **argv) {
    enum { ROOM = 256 };
    if (argc < 4)
        return 2;
    context = nf_context_new();
    puzzle = nf_puzzle_new();
    nf_walk *walk = nf_walk_new();
    nf_buffer *svg = nf_buffer_new();
    long number = strtol(argv[3], NULL, 10);
    bool is_hint = strcmp(argv[3], "0") == 0, by_title = !number && !is_hint;
    nf_verdict verdict;
    check(nf_parse(context, argv[1], strlen(argv[1]), puzzle));
    check(nf_set_option(context, NF_OPTION_LADDER,
                        strcmp(argv[2], "human") == 0 ? NF_LADDER_HUMAN : NF_LADDER_EXPLAINER));
    check(nf_walk_start(context, walk, puzzle, is_hint ? NF_FROM_GAME : NF_FROM_GIVENS, &verdict));
    if (argc > 4) {
        nf_technique list[ROOM];
        size_t count;
        check(nf_parse_technique_list(context, argv[4], strlen(argv[4]), list, ROOM, &count));
        check(nf_walk_list(context, walk, list, count, draw, svg));
    } else {
        const nf_step *step;
        do
            check(nf_walk_next(context, walk, &step));
        while (by_title ? strcmp(nf_technique_title(step->technique), argv[3]) != 0 : --number > 0);
        draw(svg, step);
    }
    nf_buffer_free(svg);
    nf_walk_free(walk);
    nf_puzzle_free(puzzle);
    nf_context_free(context);
    return 0;
}
