#include "src/base/spare.h"

ZEND_TLS void *large_block;

bool xprof_spares_are_kept(void)
{
	/* USE_ZEND_ALLOC=0 is for a memory checker, which has to see the memory go. */
	return is_zend_mm();
}

void *xprof_large_block_take(void)
{
	void *block = large_block;

	large_block = NULL;
	return block;
}

void xprof_large_block_give(void *block)
{
	if (!large_block && xprof_spares_are_kept()) {
		large_block = block;
	} else {
		free(block);
	}
}
