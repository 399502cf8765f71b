/* A canvas that writes SVG. Colours are attributes and roles are classes, so CSS can restyle it. */
#include "draw/svg.h"

#include <string.h>

#include "base/buffer.h"
#include "base/context.h"
#include "draw/clues.h"
#include "draw/legend.h"

#define CELL 40.0
#define MARGIN 4.0
#define LEGEND_WIDTH 30.0 /* by the size of its font */

/* This avoids %f, which writes a decimal comma if the calling program has set such a locale. */
static void put_number(nf_buffer *out, double number) {
    long hundredths = (long)((number < 0 ? -number : number) * 100 + 0.5);
    nfi_printf(out, "%s%ld", number < 0 && hundredths ? "-" : "", hundredths / 100);
    if (hundredths % 10)
        nfi_printf(out, ".%02ld", hundredths % 100);
    else if (hundredths % 100)
        nfi_printf(out, ".%ld", hundredths % 100 / 10);
}

static void put_pair(nf_buffer *out, const char *before, nf_point point) {
    nfi_put(out, before);
    put_number(out, point.x);
    nfi_put_char(out, ' ');
    put_number(out, point.y);
}

static void put_length(nf_buffer *out, const char *name, double length, const char *unit) {
    nfi_printf(out, " %s=\"", name);
    put_number(out, length);
    nfi_printf(out, "%s\"", unit);
}

static void put_color(nf_buffer *out, const char *name, int32_t color) {
    if (color == NF_NO_COLOR)
        nfi_printf(out, " %s=\"none\"", name);
    else
        nfi_printf(out, " %s=\"#%06x\"", name, (unsigned)color);
}

static void put_figure(void *user, const nf_figure *figure) {
    nf_buffer *out = user;
    if (figure->radius > 0) {
        nfi_printf(out, "<circle class=\"%s\"", nf_role_name(figure->role));
        put_length(out, "cx", figure->points[0].x, "");
        put_length(out, "cy", figure->points[0].y, "");
        put_length(out, "r", figure->radius, "");
    } else {
        nfi_printf(out, "<path class=\"%s\" d=\"", nf_role_name(figure->role));
        for (size_t i = 0; i < figure->point_count; i++)
            put_pair(out, i ? "L" : "M", figure->points[i]);
        nfi_put(out, figure->closed ? "Z\"" : "\"");
    }
    put_color(out, "fill", figure->fill);
    if (figure->stroke != NF_NO_COLOR) {
        put_color(out, "stroke", figure->stroke);
        put_length(out, "stroke-width", figure->width, "");
    }
    if (figure->rounded)
        nfi_put(out, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    if (figure->dash > 0)
        put_length(out, "stroke-dasharray", figure->dash, "");
    nfi_put(out, "/>\n");
}

static void put_label(void *user, const nf_label *label) {
    nf_buffer *out = user;
    nfi_printf(out, "<text class=\"%s\"", nf_role_name(label->role));
    put_length(out, "x", label->at.x, "");
    put_length(out, "y", label->at.y, "");
    put_length(out, "font-size", label->size, "");
    put_color(out, "fill", label->color);
    if (label->anchor > 0)
        nfi_printf(out, " text-anchor=\"%s\"", label->anchor < 1 ? "middle" : "end");
    if (label->bold)
        nfi_put(out, " font-weight=\"bold\"");
    if (label->font) {
        nfi_put(out, " font-family=\"'");
        nfi_put_xml(out, label->font, strlen(label->font));
        nfi_put(out, label->serif ? "', Times, serif\"" : "', Helvetica, sans-serif\"");
    } else if (label->serif) {
        nfi_put(out, " font-family=\"Times, serif\"");
    }
    nfi_put_char(out, '>');
    nfi_put_xml(out, label->text, strlen(label->text));
    nfi_put(out, "</text>\n");
}

void nfi_open_svg(nf_buffer *out, nf_point corner, nf_point size, const char *unit) {
    nfi_put(out, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_length(out, "width", size.x, unit);
    put_length(out, "height", size.y, unit);
    put_pair(out, " viewBox=\"", corner);
    put_pair(out, " ", size);
    nfi_put(out, "\" font-family=\"Helvetica, Arial, sans-serif\">\n");
}

nf_canvas nfi_svg_canvas(nf_buffer *out) {
    return (nf_canvas){put_figure, put_label, out};
}

nf_status nfi_close_svg(nf_context *context, nf_buffer *out) {
    nfi_put(out, "</svg>\n");
    return nfi_buffer_status(context, out);
}

nf_status nf_draw_svg(nf_context *context, const nf_view *view, nf_buffer *out) {
    REQUIRE(context, context && view && view->puzzle && out);
    struct scene scene;
    TRY(nfi_build_scene(context, view, &scene));
    double margin = CELL * nfi_clue_margin(view->puzzle), side = CELL * scene.size + 2 * margin;
    nf_canvas canvas = nfi_svg_canvas(out);
    const struct pen square = {&canvas, {-margin, -margin}, .scale = side};
    const struct pen beneath = nfi_inner_pen(&square, (nf_point){0, 1.015}, 1 / LEGEND_WIDTH);

    /* Clues need their rules beside them. Cages, regions and diagonals are known at sight. */
    uint64_t rules = view->puzzle->rules & NF_RULE_CLUES ? nfi_rule_set(view->puzzle) : 0;
    const struct words words = {.language = scene.language};
    const struct legend legend = {rules, scene.size, LEGEND_WIDTH, &words,
                                  .sample_cell = SAMPLE_CELL};
    double below =
        rules ? (nfi_draw_legend(NULL, legend) + 1) / LEGEND_WIDTH : nfi_note_height(view->puzzle);
    nf_point corner = {-margin - MARGIN, -margin - MARGIN};
    nf_point size = {side + 2 * MARGIN, side + below * side + 2 * MARGIN};
    nfi_open_svg(out, corner, size, "");
    nfi_rectangle(&(struct pen){.canvas = &canvas, .scale = 1}, NF_ROLE_PAPER, corner, size);
    nfi_draw_board(&(struct pen){.canvas = &canvas, .scale = CELL}, &scene);
    if (rules)
        nfi_draw_legend(&beneath, legend);
    else
        nfi_draw_note(&square, view->puzzle, &words, below);
    return nfi_close_svg(context, out);
}

static void put_sample(nf_buffer *out, const struct rule *rule) {
    nf_buffer svg = {0};
    nf_canvas canvas = nfi_svg_canvas(&svg);
    nfi_open_svg(&svg, (nf_point){0, 0}, (nf_point){SAMPLE_WIDTH * CELL, CELL}, "");
    nfi_draw_sample(&(struct pen){.canvas = &canvas, .scale = CELL}, rule);
    out->failed |= nfi_close_svg(NULL, &svg) != NF_OK;
    nf_buffer_append_json(out, nf_buffer_text(&svg), svg.length);
    nfi_buffer_release(&svg);
}

nf_status nf_legend_json(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out) {
    REQUIRE(context, out);
    const char *separator = "";
    nfi_put_char(out, '[');
    for (const struct rule *const *rule = nfi_rules; *rule; rule++) {
        if (puzzle && !nfi_has_rule(puzzle, *rule))
            continue;
        struct rule_statement statement =
            nfi_state_rule(*rule, puzzle ? puzzle->size : 0, language_of(context));
        nfi_printf(out, "%s{\"name\":\"%s\",\"rule\":", separator,
                   (*rule)->clue.name ? (*rule)->clue.name : (*rule)->name);
        nf_buffer_append_json(out, statement.text, strlen(statement.text));
        nfi_put(out, (*rule)->clue.name ? ",\"svg\":" : ",\"svg\":null");
        if ((*rule)->clue.name)
            put_sample(out, *rule);
        nfi_put_char(out, '}');
        separator = ",";
    }
    nfi_put_char(out, ']');
    return nfi_buffer_status(context, out);
}
