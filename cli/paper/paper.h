/* Writing a booklet to files: SVG by the library, PDF and PNG through cairo. */
#ifndef NINEFOLD_CLI_PAPER_H
#define NINEFOLD_CLI_PAPER_H

#include "ninefold.h"

enum paper_format { PAPER_UNKNOWN, PAPER_PDF, PAPER_SVG, PAPER_PNG };

/* Why something failed, as a line for the user, without its newline. */
struct paper_error {
    char message[1024];
};

/* The format that a file name's ending asks for, in either case. */
enum paper_format paper_format_of(const char *path);

/* Whether the format can be written here. If not, `error` names the package that it needs. */
bool paper_available(enum paper_format format, struct paper_error *error);

/* Writes the booklet in the format of the path's ending, which must be available. A PDF holds every
 * page. An SVG or a PNG holds one, so later pages go beside it: out.png, out-2.png, out-3.png. No
 * file changes until every page is written, and a failure ends the program. A character that no
 * font has is a failure in a book, and otherwise a warning. */
void paper_write(nf_context *context, const nf_booklet *booklet, const char *path, bool book);

#endif
