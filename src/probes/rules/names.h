/* Turns the value that a rule has read into a frame's name. Names are scrubbed, and limited in number. */

#ifndef XPROF_PROBES_RULES_NAMES_H
#define XPROF_PROBES_RULES_NAMES_H

#include "src/probes/rules/rule.h"
#include "src/record/recorder.h"

/* The name, without its kind. It lasts until the next call, and is empty if there is none or memory ran out. */
xprof_text xprof_rule_name(const xprof_rule *rule, xprof_rule_value value);

/* Appends a name that may be an absolute path, as other paths in the profile are spelt. */
void xprof_rule_write_path(xprof_line *line, xprof_text path);

/* The symbol of the frame beneath a call that the rule matches; XPROF_NO_FRAME if the call gives no name. */
xprof_symbol xprof_rule_symbol(const xprof_rule *rule, const zend_execute_data *frame);

void xprof_rule_names_add_notes(xprof_profile *profile);

/* At the end of a recording. */
void xprof_rule_names_free(void);

#endif
