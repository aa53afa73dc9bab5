/* A set of rules, as a bit for each. It has as many words as the limits in rule.h call for. */

#ifndef XPROF_PROBES_RULES_MASK_H
#define XPROF_PROBES_RULES_MASK_H

#include "src/probes/rules/rule.h"

#include "Zend/zend_bitset.h"

#define XPROF_MAX_RULES (XPROF_MAX_USER_RULES + XPROF_MAX_BUILT_IN_RULES + XPROF_MAX_RUNTIME_RULES)
#define XPROF_MASK_WORDS ((XPROF_MAX_RULES + SIZEOF_ZEND_LONG * 8 - 1) / (SIZEOF_ZEND_LONG * 8))

typedef struct {
	zend_ulong words[XPROF_MASK_WORDS];
} xprof_rule_mask;

static inline bool xprof_mask_has_any(xprof_rule_mask mask)
{
	return !zend_bitset_empty(mask.words, XPROF_MASK_WORDS);
}

static inline void xprof_mask_add(xprof_rule_mask *mask, uint32_t index)
{
	zend_bitset_incl(mask->words, index);
}

static inline xprof_rule_mask xprof_mask_and(xprof_rule_mask mask, xprof_rule_mask other)
{
	zend_bitset_intersection(mask.words, other.words, XPROF_MASK_WORDS);
	return mask;
}

static inline xprof_rule_mask xprof_mask_or(xprof_rule_mask mask, xprof_rule_mask other)
{
	zend_bitset_union(mask.words, other.words, XPROF_MASK_WORDS);
	return mask;
}

/* Takes the lowest index out of the mask; -1 if it is empty. */
static inline int xprof_mask_take(xprof_rule_mask *mask)
{
	/* Unlike zend_bitset_pop_first(), this lets the compiler keep the mask in registers. */
	for (int i = 0; i < XPROF_MASK_WORDS; i++) {
		const zend_ulong word = mask->words[i];

		if (word) {
			mask->words[i] = word & (word - 1);
			return i * SIZEOF_ZEND_LONG * 8 + zend_ulong_ntz(word);
		}
	}
	return -1;
}

#endif
