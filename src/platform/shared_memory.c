#include "src/platform/shared_memory.h"

#ifdef _WIN32

void xprof_shared_memory_startup(size_t block_bytes)
{
}

void xprof_shared_memory_shutdown(void)
{
}

void *xprof_shared_memory_block(uint64_t key)
{
	return NULL;
}

#else

#include <sys/mman.h>

typedef struct {
	uint64_t keys[XPROF_SHARED_BLOCKS]; /* 0 for a free block */
	char blocks[];
} region;

static region *shared;
static size_t bytes_per_block;

static size_t region_bytes(void)
{
	return sizeof(region) + XPROF_SHARED_BLOCKS * bytes_per_block;
}

void xprof_shared_memory_startup(size_t block_bytes)
{
	bytes_per_block = block_bytes;
	void *memory = mmap(NULL, region_bytes(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
	shared = memory == MAP_FAILED ? NULL : memory;
}

void xprof_shared_memory_shutdown(void)
{
	if (shared) {
		munmap(shared, region_bytes());
		shared = NULL;
	}
}

void *xprof_shared_memory_block(uint64_t key)
{
	for (size_t i = 0; shared && key && i < XPROF_SHARED_BLOCKS; i++) {
		uint64_t owner = __sync_val_compare_and_swap(&shared->keys[i], 0, key);

		if (!owner || owner == key) {
			return shared->blocks + i * bytes_per_block;
		}
	}
	return NULL;
}

#endif
