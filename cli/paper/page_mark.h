/* The mark by which `print` knows the later pages that it wrote, such as week-2.svg, from other
 * files of that name. It is a comment in an SVG and a text chunk in a PNG. It holds a checksum of
 * the file's name and contents, so a page that was renamed or edited counts as the user's. */
#ifndef NINEFOLD_CLI_PAPER_PAGE_MARK_H
#define NINEFOLD_CLI_PAPER_PAGE_MARK_H

#include "paper.h"

/* Writes a page with its mark to `file`, which will be named `path`. It sets errno if it fails. */
bool write_marked_page(int file, const char *path, enum paper_format format, const nf_buffer *page);

bool is_marked_page(const char *path, enum paper_format format);

#endif
