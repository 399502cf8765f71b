/* Cairo writes every colour as red, green and blue, which a press may print in all four inks. */
#ifndef NINEFOLD_CLI_PAPER_GREY_PDF_H
#define NINEFOLD_CLI_PAPER_GREY_PDF_H

#include <ninefold.h>

/* Rewrites a PDF 1.4 from cairo so that its greys are DeviceGray, which is black ink alone, and its
 * pages are not transparency groups. Returns NULL, or the cause of its failure. */
const char *make_pdf_grey(nf_buffer *pdf);

#endif
