/* Numbers as files spell them. */

#ifndef XPROF_FORMAT_NUMBER_H
#define XPROF_FORMAT_NUMBER_H

#include "src/base/text.h"

/* Reads a decimal number, perhaps with a fraction or an exponent, times `scale`, to the nearest integer. */
bool xprof_number_parse(xprof_text text, int64_t scale, int64_t *number);

#endif
