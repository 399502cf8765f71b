/* Finds out whether the records ahead all have one layout. See formats/template.h. */
#ifndef NINEFOLD_TEXT_LEARN_TEMPLATE_H
#define NINEFOLD_TEXT_LEARN_TEMPLATE_H

#include "text/formats/template.h"

/* Makes reader->layout from the next record, if the records after it fit that too. Otherwise it
 * returns false and leaves the template as it was. It consumes nothing. */
bool nfi_learn_template(nf_reader *reader);

#endif
