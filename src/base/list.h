/* The syntax of settings: lists (`a, b` and `key=value, …`) and switches. */

#ifndef XPROF_BASE_LIST_H
#define XPROF_BASE_LIST_H

#include "src/base/text.h"

/* Takes the next item off the list, without the space around it. Empty ones are passed over. False at the end. */
bool xprof_list_next(xprof_text *list, xprof_text *item);

/* Splits an item at its first `=`. False if it has none, or no key. */
bool xprof_list_split_pair(xprof_text item, xprof_text *key, xprof_text *value);

/* Reads 0, 1 or one of the words that php.ini has for them. */
bool xprof_parse_switch(xprof_text text, bool *on);

#endif
