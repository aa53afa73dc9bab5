#include "src/record/state.h"

/* A block fits in the CPU's own cache, and the room holds a request of some 180,000 calls. */
#define BLOCK_BYTES ((size_t) 64 << 10)
#define MAX_BACKLOG_BYTES XPROF_LARGE_BLOCK_BYTES

/* With `folds_late`, a million calls more fit in memory that goes back to the system afterwards. */
#define MAX_ANNEX_BYTES ((size_t) 32 << 20)

/* The most of xprof.max_memory that the room takes, and the annex too. */
#define BUDGET_SHARE 16

/* The backlog grows only while the system has this much more, so that there is memory left to fold it. */
#define HEADROOM_BYTES ((size_t) 1 << 20)

ZEND_TLS uint64_t last_block_number;

static size_t block_bytes(void)
{
	return sizeof(xprof_event_block) + xprof_rec.backlog.slots * sizeof(xprof_event_slot);
}

static void write_to(xprof_event_block *block)
{
	xprof_backlog *backlog = &xprof_rec.backlog;

	block->newer = NULL;
	block->number = ++last_block_number;
	if (!backlog->oldest) {
		backlog->oldest = block;
	} else {
		backlog->newest->newer = block;
	}
	backlog->newest = block;
	backlog->count++;
	xprof_events.next = block->slots;
}

/* Its page faults come now, while they are known to be xprof's. */
static xprof_event_block *touch(xprof_event_block *block)
{
	for (size_t slot = 0; slot < xprof_rec.backlog.slots; slot += ZEND_MM_PAGE_SIZE / sizeof(xprof_event_slot)) {
		block->slots[slot].event.word = 0;
	}
	block->slots[xprof_rec.backlog.slots - 1].event.word = 0;
	return block;
}

static bool take_room(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	const bool is_large = backlog->room_bytes == XPROF_LARGE_BLOCK_BYTES;

	backlog->room = is_large ? xprof_large_block_take() : NULL;
	if (!backlog->room) {
		void *volatile headroom = malloc(HEADROOM_BYTES);

		backlog->room = headroom ? malloc(backlog->room_bytes) : NULL;
		free(headroom);
	}
	return backlog->room != NULL;
}

static void leave_room(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;

	if (backlog->room && backlog->room_bytes == XPROF_LARGE_BLOCK_BYTES) {
		xprof_large_block_give(backlog->room);
	} else {
		free(backlog->room);
	}
	backlog->room = NULL;
	if (backlog->annex) {
		xprof_os_unmap(backlog->annex, backlog->annex_bytes);
		backlog->annex = NULL;
	}
}

static bool take_annex(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	/* Folding a log of this length may take as much again. */
	void *headroom = xprof_os_map(backlog->annex_bytes);

	if (headroom) {
		backlog->annex = xprof_os_map(backlog->annex_bytes);
		xprof_os_unmap(headroom, backlog->annex_bytes);
	}
	if (!backlog->annex) {
		backlog->max_count = backlog->count;
	}
	return backlog->annex != NULL;
}

/* All blocks but the first lie in the room and then in the annex, in their order. NULL if memory ran out. */
static char *place_of_next_block(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	const size_t index = backlog->count - 1, in_room = backlog->room_bytes / block_bytes() - 1;

	if (index < in_room) {
		return backlog->room || take_room() ? backlog->room + index * block_bytes() : NULL;
	}
	return backlog->annex || take_annex() ? backlog->annex + (index - in_room) * block_bytes() : NULL;
}

static xprof_event_block *take_block(void)
{
	void *place = place_of_next_block();

	return place && xprof_store_charge(&xprof_rec.store, block_bytes()) ? touch(place) : NULL;
}

static xprof_event_block *fold_oldest(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	xprof_event_block *block = backlog->oldest;

	backlog->oldest = block->newer;
	backlog->count--;
	backlog->folded_count++;
	xprof_fold(block->slots, block->end);
	return block;
}

static void fold_and_drop_oldest(void)
{
	fold_oldest();
	xprof_store_refund(&xprof_rec.store, block_bytes());
}

void xprof_backlog_fold(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;

	backlog->newest->end = xprof_events.next;
	while (backlog->count > 1) {
		fold_and_drop_oldest();
	}
	fold_oldest();
	write_to(backlog->first);
	if (UNEXPECTED(backlog->room)) {
		leave_room();
	}
}

void xprof_backlog_next_block(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	xprof_event_block *block = backlog->count < backlog->max_count ? take_block() : NULL;

	backlog->newest->end = xprof_events.next;
	/* Folding two blocks for each new one works the backlog off with no long stop. */
	if (!block && !xprof_rec.config.folds_late) {
		backlog->max_count = 1;
		if (backlog->count > 1) {
			fold_and_drop_oldest();
		}
	}
	write_to(block ? block : fold_oldest());
}

bool xprof_backlog_start(void)
{
	xprof_backlog *backlog = &xprof_rec.backlog;
	const size_t share_bytes = MIN(xprof_rec.config.max_bytes / BUDGET_SHARE, MAX_BACKLOG_BYTES);

	backlog->slots =
		(uint32_t) ((MIN(share_bytes, BLOCK_BYTES) - sizeof(xprof_event_block)) / sizeof(xprof_event_slot));
	backlog->room_bytes = share_bytes;
	if (xprof_rec.config.folds_late && share_bytes == MAX_BACKLOG_BYTES) {
		backlog->annex_bytes = MIN(xprof_rec.config.max_bytes / BUDGET_SHARE, MAX_ANNEX_BYTES);
	}
	backlog->max_count = (uint32_t) (share_bytes / block_bytes() + backlog->annex_bytes / block_bytes());
	if (!xprof_store_charge(&xprof_rec.store, block_bytes()) || !(backlog->first = malloc(block_bytes()))) {
		return false;
	}
	write_to(touch(backlog->first));
	backlog->first_number = backlog->first->number;
	return true;
}

void xprof_backlog_free(void)
{
	leave_room();
	free(xprof_rec.backlog.first);
}
