/* Writing a diagnosis as sentences. */
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "puzzle/clue_names.h"

/* A larger set of givens that cannot stand together tells a reader nothing. */
enum { LONGEST_TOLD_CONFLICT = 40 };

struct report {
    const nf_diagnosis *diagnosis;
    const nf_puzzle *puzzle;
    struct writer writer;
    nf_buffer *out;
    nf_buffer list; /* text for a slot of the next sentence */
};

/* Writes a sentence on a line of its own. */
#define TELL(report, ...) tell(report, SENTENCE(NULL, __VA_ARGS__))

static void tell(struct report *report, const struct sentence *sentence) {
    nfi_put_words(&report->writer, report->out, sentence);
    nfi_put_char(report->out, '\n');
    report->out->failed |= report->list.failed;
    nf_buffer_clear(&report->list);
}

static struct slot list_slot(const struct report *report) {
    return name_slot(nf_buffer_text(&report->list));
}

/* Adds "r1c2=3" to the list, or just "r1c2" if the value is 0. */
static void list_given(struct report *report, int cell, int value) {
    const nf_puzzle *puzzle = report->puzzle;
    nfi_printf(&report->list, "%sr%dc%d", report->list.length ? " " : "", cell / puzzle->size + 1,
               cell % puzzle->size + 1);
    if (value)
        nfi_printf(&report->list, "=%c", puzzle->symbols[value - 1]);
}

/* Some cells, and their givens if they have any. */
static struct slot givens_slot(struct report *report, const uint16_t *cells, size_t count) {
    nf_buffer_clear(&report->list);
    for (size_t i = 0; i < count; i++)
        list_given(report, cells[i], report->puzzle->givens[cells[i]]);
    return list_slot(report);
}

static struct slot marked_slot(struct report *report) {
    return givens_slot(report, report->diagnosis->cells, report->diagnosis->cell_count);
}

/* ---- Repairs -------------------------------------------------------------------------------- */

static struct slot outcome_slot(nf_verdict verdict) {
    return name_slot(verdict == NF_UNIQUE     ? TRANSLATABLE("exactly one solution")
                     : verdict == NF_MULTIPLE ? TRANSLATABLE("several solutions")
                                              : TRANSLATABLE("a solution"));
}

/* Writes one sentence for the repairs of a cell that have this verdict, if there are any. */
static void say_repairs_of_cell(struct report *report, int cell, nf_verdict verdict) {
    uint32_t changes = 0;
    bool removal = false;
    for (size_t i = 0; i < report->diagnosis->repair_count; i++) {
        nf_edit repair = report->diagnosis->repairs[i];
        if (repair.cell == cell && repair.verdict == verdict) {
            changes |= value_bit(repair.value);
            removal |= !repair.value;
        }
    }
    if (!changes && !removal)
        return;
    struct slot given = digit_slot(report->puzzle->givens[cell] - 1);
    if (!changes)
        TELL(report, "Removing the {given} in {cell} gives {outcome}.", given, cell_slot(cell),
             outcome_slot(verdict));
    else if (removal)
        TELL(report,
             "Changing the {given} in {cell} to {digits|or}, or removing it, gives {outcome}.",
             given, cell_slot(cell), digits_slot(changes), outcome_slot(verdict));
    else
        TELL(report, "Changing the {given} in {cell} to {digits|or} gives {outcome}.", given,
             cell_slot(cell), digits_slot(changes), outcome_slot(verdict));
}

static void say_suspects(struct report *report) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    bool may_lack_one = diagnosis->verdict == NF_MULTIPLE;
    struct slot count = count_slot((int)diagnosis->suspect_count);
    struct slot givens = givens_slot(report, diagnosis->suspects, diagnosis->suspect_count);
    if (diagnosis->suspect_count == 1 && may_lack_one)
        TELL(report,
             "Unless a given is missing, this given is probably wrong; check it against your copy: "
             "{givens}.",
             givens);
    else if (diagnosis->suspect_count == 1)
        TELL(report, "This given is probably wrong; check it against your copy: {givens}.", givens);
    else if (may_lack_one)
        TELL(
            report,
            "Unless a given is missing, one of these {count} is probably wrong; check them against "
            "your copy: {givens}.",
            count, givens);
    else
        TELL(report,
             "One of these {count} is probably wrong; check them against your copy: {givens}.",
             count, givens);
    for (size_t i = 0; i < diagnosis->suspect_count; i++)
        say_repairs_of_cell(report, diagnosis->suspects[i], NF_UNIQUE);
}

/* Writes a sentence for each cage that has repairs with this verdict. They lie together. */
static void say_cage_repairs(struct report *report, nf_verdict verdict) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    const nf_cage_edit *edits = diagnosis->cage_repairs;
    for (size_t first = 0, end; first < diagnosis->cage_repair_count; first = end) {
        struct slot sums = {.type = NUMBER_SLOT};
        for (end = first;
             end < diagnosis->cage_repair_count && edits[end].cage == edits[first].cage &&
             edits[end].verdict == edits[first].verdict;
             end++)
            if (sums.count < MAX_SLOT_ITEMS)
                sums.items[sums.count++] = edits[end].sum;
        if (edits[first].verdict != verdict)
            continue;
        struct slot cage = named_house_slot((nf_house){NF_HOUSE_CAGE, edits[first].cage});
        if (verdict == NF_UNDECIDED)
            TELL(report, "The search could not rule out a slip in {clue}.", cage);
        else
            TELL(report, "Changing {clue} to {values|or} gives {outcome}.", cage, sums,
                 outcome_slot(verdict));
    }
}

static int count_suspect_cages(const nf_diagnosis *diagnosis) {
    const nf_cage_edit *edits = diagnosis->cage_repairs;
    int count = 0;
    for (size_t i = 0; i < diagnosis->cage_repair_count && edits[i].verdict == NF_UNIQUE; i++)
        count += i == 0 || edits[i].cage != edits[i - 1].cage;
    return count;
}

static void say_suspect_cages(struct report *report, int count) {
    bool may_lack_one = report->diagnosis->verdict == NF_MULTIPLE;
    if (report->diagnosis->suspect_count)
        TELL(report, "The slip may instead be in the sum of a cage.");
    else if (count == 1 && may_lack_one)
        TELL(report,
             "Unless a cage or a given is missing, this cage's sum is probably wrong; check "
             "it against your copy.");
    else if (count == 1)
        TELL(report, "This cage's sum is probably wrong; check it against your copy.");
    else if (may_lack_one)
        TELL(report,
             "Unless a cage or a given is missing, the sum of one of these {count} cages is "
             "probably "
             "wrong; check them against your copy.",
             count_slot(count));
    else
        TELL(report,
             "The sum of one of these {count} cages is probably wrong; check them against your "
             "copy.",
             count_slot(count));
    say_cage_repairs(report, NF_UNIQUE);
}

static void say_clue_repair(struct report *report, struct slot clue, const nf_clue_edit *edit) {
    struct value_text value = nfi_value_text(edit->kind, edit->value);
    struct slot cells = nfi_cells_slot(
        edit->cells, edit->cell_count < MAX_SLOT_ITEMS ? edit->cell_count : MAX_SLOT_ITEMS);
    if (edit->change == NF_CHANGE_VALUE)
        TELL(report, "Changing {clue} to {values|or} gives {outcome}.", clue, name_slot(value.text),
             outcome_slot(NF_UNIQUE));
    else if (edit->change == NF_CHANGE_REVERSE && edit->kind->geometry == NF_GEOMETRY_OUTSIDE)
        TELL(report, "Moving {clue} to the other side gives exactly one solution.", clue);
    else if (edit->change == NF_CHANGE_REVERSE)
        TELL(report, "Reversing {clue} gives exactly one solution.", clue);
    else if (edit->change == NF_CHANGE_KIND && strchr("aeioux", edit->kind->name[0]))
        TELL(report, "Changing {clue} to an {kind} gives exactly one solution.", clue,
             clue_kind_slot(edit->kind));
    else if (edit->change == NF_CHANGE_KIND)
        TELL(report, "Changing {clue} to a {kind} gives exactly one solution.", clue,
             clue_kind_slot(edit->kind));
    else if (edit->change == NF_CHANGE_MOVE && edit->kind->geometry == NF_GEOMETRY_OUTSIDE)
        TELL(report, "Moving {clue} next to {cell} gives exactly one solution.", clue,
             cell_slot(edit->cells[0]));
    else
        TELL(report, "Redrawing {clue} on {cells} gives exactly one solution.", clue, cells);
}

#define SUSPECT_SLOT(report, suspect)                                                              \
    clue_name_slot(&(report)->writer, nfi_rule_of_kind((suspect)->clue.kind), (suspect)->clue.index)

/* Names the suspects that have no repair, and this verdict without them, in one sentence. */
static void say_other_clues(struct report *report, nf_verdict verdict) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    struct phrase_list names = {.separator = ", ", .last_separator = " or "};
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++) {
        const nf_clue_suspect *suspect = &diagnosis->clue_suspects[i];
        if (!suspect->repair_count && suspect->verdict_without == verdict)
            nfi_add_clue_name(&report->writer, &names, nfi_rule_of_kind(suspect->clue.kind),
                              suspect->clue.index);
    }
    if (!names.items.text.length)
        return;
    if (verdict == NF_UNDECIDED)
        TELL(report, "The search could not rule out a slip in {clue}.", phrases_slot(&names));
    else
        TELL(report, "Removing {clues} gives {outcome}.", phrases_slot(&names),
             outcome_slot(verdict));
}

static void say_suspect_clues(struct report *report, bool has_other_suspects) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    const nf_clue_suspect *suspects = diagnosis->clue_suspects;
    int count = 0;
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++)
        count += suspects[i].repair_count || suspects[i].verdict_without != NF_UNDECIDED;
    if (count && has_other_suspects)
        TELL(report, "The slip may instead be in a clue.");
    else if (count && diagnosis->verdict == NF_MULTIPLE)
        TELL(report, "Unless a clue, a rule or a given is missing, a clue is probably wrong; check "
                     "against your copy.");
    else if (count == 1)
        TELL(report, "This clue is probably wrong; check it against your copy: {clue}.",
             SUSPECT_SLOT(report, suspects));
    else if (count)
        TELL(report, "One of these {count} clues is probably wrong; check them against your copy.",
             count_slot(count));
    for (size_t i = 0; i < diagnosis->clue_suspect_count; i++) {
        for (size_t j = 0; j < suspects[i].repair_count; j++)
            say_clue_repair(report, SUSPECT_SLOT(report, &suspects[i]), &suspects[i].repairs[j]);
    }
    say_other_clues(report, NF_UNIQUE);
    say_other_clues(report, NF_MULTIPLE);
    say_other_clues(report, NF_UNDECIDED);
}

static bool may_lack_a_mark(const nf_puzzle *puzzle) {
    return (puzzle->rules & NF_RULE_CLUES) && (puzzle->rules & NEGATIVE_RULES);
}

/* A proper puzzle with one slip has a repair with exactly one solution. So the other repairs are
 * told only if there is none. */
static void say_repairs(struct report *report) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    int suspect_cages = count_suspect_cages(diagnosis);
    if (diagnosis->cage_total != diagnosis->grid_total)
        TELL(report, "The cages total {total}, not {sum}.", number_slot(diagnosis->cage_total),
             number_slot(diagnosis->grid_total));
    if (diagnosis->suspect_count)
        say_suspects(report);
    if (suspect_cages)
        say_suspect_cages(report, suspect_cages);
    say_suspect_clues(report, diagnosis->suspect_count || suspect_cages);
    if (!diagnosis->suspect_count && !suspect_cages &&
        !(diagnosis->clue_suspect_count && diagnosis->clue_suspects[0].repair_count)) {
        for (int cell = 0; cell < report->puzzle->cell_count; cell++) {
            say_repairs_of_cell(report, cell, NF_MULTIPLE);
            say_repairs_of_cell(report, cell, NF_SOLVED);
        }
        say_cage_repairs(report, NF_MULTIPLE);
    }
    if (diagnosis->unchecked_count) {
        struct slot givens = givens_slot(report, diagnosis->unchecked, diagnosis->unchecked_count);
        TELL(report, "The search could not rule out a slip in: {givens}.", givens);
    }
    say_cage_repairs(report, NF_UNDECIDED);
    if (diagnosis->verdict == NF_MULTIPLE || diagnosis->repair_count ||
        diagnosis->unchecked_count || diagnosis->cage_repair_count || diagnosis->clue_suspect_count)
        return;
    if (may_lack_a_mark(report->puzzle))
        return; /* Not every change to a mark was tried. */
    if (report->puzzle->rules & NF_RULE_CLUES)
        TELL(report,
             "Removing or changing just one given or one clue is not enough to make it solvable.");
    else if (nf_puzzle_cage_count(report->puzzle))
        TELL(report, "Changing just one given or one sum is not enough to make it solvable, so "
                     "check the cages too.");
    else if (diagnosis->cell_count)
        TELL(report, "Removing or changing just one given is not enough to make it solvable.");
}

/* ---- Verdicts ------------------------------------------------------------------------------- */

static nf_status say_clashes(nf_context *context, struct report *report) {
    const nf_fault *fault = NULL;
    TRY(nf_validate(context, report->puzzle, &fault));
    if (!fault)
        return nfi_fail(context, NF_ERROR_ARGUMENT, "the diagnosis is not that of its puzzle");
    bool in_cage = fault->house_kind == NF_HOUSE_CAGE;
    TRY(nfi_borrow_graph(context, report->puzzle, &report->writer.graph));
    if (in_cage || fault->clue_kind) {
        struct slot givens = givens_slot(report, fault->cells, fault->cell_count);
        const struct rule *rule = in_cage ? &nfi_killer : nfi_rule_of_kind(fault->clue_kind);
        TELL(
            report, "The givens do not fit {clue}, as {rule}: {givens}.",
            clue_name_slot(&report->writer, rule, in_cage ? fault->house_index : fault->clue_index),
            name_slot(rule->clue.rule), givens);
    } else if (fault->house_kind == NF_HOUSE_REGION || fault->house_kind == NF_HOUSE_DIAGONAL ||
               fault->house_kind == NF_HOUSE_EXTRA_REGION) {
        /* The fault's own message gives these a number, which no board shows. */
        struct slot givens = givens_slot(report, fault->cells, fault->cell_count);
        TELL(report, "The givens clash in {house}: {givens}.",
             named_house_slot((nf_house){fault->house_kind, fault->house_index}), givens);
    } else {
        TELL(report, "The givens clash: {fault}.", name_slot(fault->message));
    }
    if (report->diagnosis->cell_count > fault->cell_count) {
        struct slot givens = marked_slot(report);
        TELL(report, "All the cells that clash: {givens}.", givens);
    }
    return NF_OK;
}

static void say_conflict(struct report *report) {
    int count = (int)report->diagnosis->cell_count;
    TELL(report, "The puzzle has no solution.");
    struct slot givens = marked_slot(report);
    if (!count && report->puzzle->has_candidates)
        TELL(report,
             "No given is to blame: its candidates and rules allow none even on an empty grid.");
    else if (!count)
        TELL(report, "No given is to blame: its rules allow none even on an empty grid.");
    else if (count == 1)
        TELL(report, "This given cannot stand: {givens}.", givens);
    else if (count <= LONGEST_TOLD_CONFLICT)
        TELL(report, "These {count} givens cannot stand together: {givens}.", number_slot(count),
             givens);
    nf_buffer_clear(&report->list);
}

/* In a saved game, the mistake is usually a pencil mark that was wrongly removed, and not a given.
 * So if the givens alone have one solution, this names the digits of it that the candidates lack.
 * Above 9x9 it does nothing, since the givens alone could take hours to decide. */
static nf_status say_lost_candidates(nf_context *context, struct report *report) {
    const nf_puzzle *puzzle = report->puzzle;
    if (!puzzle->has_candidates || puzzle->size > CLASSIC_SIZE)
        return NF_OK;
    nf_puzzle unmarked;
    nf_puzzle_copy(&unmarked, puzzle);
    unmarked.has_candidates = false;
    uint8_t solution[CLASSIC_CELLS];
    nf_verdict verdict = NF_UNDECIDED;
    TRY(nf_solve(context, &unmarked, solution, sizeof solution, &verdict));
    if (verdict != NF_UNIQUE)
        return NF_OK;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (!(puzzle->candidates[cell] >> (solution[cell] - 1) & 1))
            list_given(report, cell, solution[cell]);
    TELL(report,
         "The givens alone have exactly one solution, but the candidates leave out: {digits}.",
         list_slot(report));
    return NF_OK;
}

static void say_solutions(struct report *report) {
    const nf_diagnosis *diagnosis = report->diagnosis;
    nfi_printf(&report->list, "%" PRIu64, diagnosis->solution_count);
    if (diagnosis->more_solutions)
        TELL(report, "The puzzle has at least {count} solutions.", list_slot(report));
    else
        TELL(report, "The puzzle has {count} solutions.", list_slot(report));
    for (int i = 0; i < 2; i++) {
        for (int cell = 0; cell < report->puzzle->cell_count; cell++)
            nfi_put_char(&report->list, report->puzzle->symbols[diagnosis->solutions[i][cell] - 1]);
        if (i == 0)
            TELL(report, "One:     {solution}", list_slot(report));
        else
            TELL(report, "Another: {solution}", list_slot(report));
    }
    /* In a whole grid, one cell cannot change alone. */
    struct slot cells = marked_slot(report);
    TELL(report, "They differ in {count} cells: {cells}.", number_slot((int)diagnosis->cell_count),
         cells);
    for (size_t i = 0; i < diagnosis->addition_count; i++)
        list_given(report, diagnosis->additions[i].cell, diagnosis->additions[i].value);
    TELL(report, "Adding {givens} leaves only the first.", list_slot(report));
}

static nf_status say_verdict(nf_context *context, struct report *report) {
    switch (report->diagnosis->verdict) {
    case NF_INVALID:
        TRY(say_clashes(context, report));
        break;
    case NF_UNSOLVABLE:
        say_conflict(report);
        TRY(say_lost_candidates(context, report));
        break;
    case NF_MULTIPLE:
        say_solutions(report);
        break;
    case NF_UNIQUE:
        TELL(report, "The puzzle has exactly one solution.");
        return NF_OK;
    default:
        TELL(report, "The search stopped before it could tell how many solutions there are.");
        return NF_OK;
    }
    TRY(nfi_borrow_graph(context, report->puzzle, &report->writer.graph));
    say_repairs(report);
    if (may_lack_a_mark(report->puzzle) && report->diagnosis->verdict != NF_MULTIPLE)
        TELL(report, "Under these rules the lack of a mark is a clue too, so check also that no "
                     "dot, X or V was left out.");
    if (!report->diagnosis->complete)
        TELL(report, "The search stopped early: all this is true, but there may be more to say, or "
                     "fewer cells may do.");
    return NF_OK;
}

nf_status nf_write_diagnosis(nf_context *context, const nf_diagnosis *diagnosis, nf_buffer *out) {
    REQUIRE(context, context && diagnosis && out);
    struct report report = {.diagnosis = diagnosis,
                            .puzzle = diagnosis->puzzle,
                            .writer = {context->options.language, NULL, diagnosis->puzzle->symbols},
                            .out = out};
    TRY(nfi_borrow_graph(context, report.puzzle, &report.writer.graph));
    nf_status status = say_verdict(context, &report);
    nfi_buffer_release(&report.list);
    return status == NF_OK ? nfi_buffer_status(context, out) : status;
}
