#include "src/spool/worth.h"

#define NS_PER_DAY (INT64_C(86400) * 1000000000)

/* The ages that count as much as one step of magnitude. */
#define LUCK_STEP_NS (NS_PER_DAY / XPROF_MAGNITUDES_PER_DOUBLING)
#define DURATION_STEP_NS (2 * NS_PER_DAY / XPROF_MAGNITUDES_PER_DOUBLING)
#define SHARE_STEPS_PER_DAY (XPROF_MAGNITUDES_PER_DOUBLING / 4)

/* Above any claim that a time or a magnitude gives. */
#define DECISIVE (INT64_C(1) << 52)

/* Even under the tightest limit, the last request but one is there to compare with. */
#define LEAST_LATEST_FILES 2

enum {
	TYPICAL,
	SLOWEST,
	FAILED,
	CLAIM_COUNT
};

static const int turns[] = {TYPICAL, SLOWEST, TYPICAL, FAILED};

typedef struct {
	xprof_listed_file *file;
	int64_t strength;
} claim;

static int compare_ages(const xprof_listed_file *a, const xprof_listed_file *b)
{
	return a->modified_ns != b->modified_ns ? XPROF_COMPARE(a->modified_ns, b->modified_ns) : strcmp(a->name, b->name);
}

static int lowest_rank_first(const void *left, const void *right)
{
	const xprof_listed_file *a = left, *b = right;

	return a->rank != b->rank ? XPROF_COMPARE(a->rank, b->rank) : compare_ages(a, b);
}

static int by_group_and_strongest_first(const void *left, const void *right)
{
	const claim *a = left, *b = right;

	if (a->file->worth.group != b->file->worth.group) {
		return XPROF_COMPARE(a->file->worth.group, b->file->worth.group);
	}
	return a->strength != b->strength ? XPROF_COMPARE(b->strength, a->strength) : compare_ages(b->file, a->file);
}

/* A file grows no weaker with time, but later ones start stronger. So the order never depends on the clock. */
static int64_t strength_of(const xprof_listed_file *file, int kind)
{
	const int64_t at_ms = file->modified_ns / 1000000;

	if (file->worth.kind == XPROF_WORTH_COLD) {
		return at_ms - DECISIVE;
	}
	if (kind == FAILED && file->worth.kind == XPROF_WORTH_FAILED) {
		return at_ms + DECISIVE;
	}
	return at_ms
		+ (kind == SLOWEST ? file->worth.magnitude * DURATION_STEP_NS : file->worth.luck * LUCK_STEP_NS) / 1000000;
}

/* Gives the rank to the newest files that have none, while they fit. The listing is in the order of age. */
static void rank_newest(xprof_listing *listing, bool asked_for_only, xprof_usage room, int64_t rank)
{
	for (size_t i = listing->count; i-- > 0;) {
		xprof_listed_file *file = &listing->files[i];

		if (!file->rank && (!asked_for_only || file->worth.kind == XPROF_WORTH_ASKED_FOR)) {
			if (room.files-- <= 0 || (room.bytes -= (int64_t) file->bytes) < 0) {
				return;
			}
			file->rank = rank;
		}
	}
}

/* Each of the lists starts with the group's `count` files, and is left after them. */
static void rank_group(const claim *lists[CLAIM_COUNT], size_t count)
{
	size_t next[CLAIM_COUNT] = {0};
	int64_t last_ns = 0;

	for (size_t i = 0; i < count; i++) {
		last_ns = MAX(last_ns, lists[0][i].file->modified_ns);
	}
	for (size_t place = 0; place < count; place++) {
		const int turn = turns[place % XPROF_COUNT_OF(turns)];
		const int64_t share = last_ns / NS_PER_DAY * SHARE_STEPS_PER_DAY + UINT8_MAX + 1 - xprof_magnitude(place + 1);

		while (lists[turn][next[turn]].file->rank) {
			next[turn]++;
		}
		xprof_listed_file *file = lists[turn][next[turn]].file;

		/* Ties go to the earlier place, and then by group. */
		file->rank = (share << 32) - (int64_t) (MIN(place, UINT8_MAX) << 24) - file->worth.group;
	}
	for (int kind = 0; kind < CLAIM_COUNT; kind++) {
		lists[kind] += count;
	}
}

static void rank_groups(xprof_listing *listing, claim *claims)
{
	const claim *lists[CLAIM_COUNT];
	size_t count = 0;

	for (int kind = 0; kind < CLAIM_COUNT; kind++) {
		claim *list = &claims[kind * listing->count];

		count = 0;
		for (xprof_listed_file *file = listing->files; file < listing->files + listing->count; file++) {
			if (!file->rank && file->worth.kind != XPROF_WORTH_UNKNOWN) {
				list[count++] = (claim){file, strength_of(file, kind)};
			}
		}
		qsort(list, count, sizeof(*list), by_group_and_strongest_first);
		lists[kind] = list;
	}
	for (size_t start = 0, end = 1; start < count; end++) {
		if (end == count || claims[end].file->worth.group != claims[start].file->worth.group) {
			rank_group(lists, end - start);
			start = end;
		}
	}
}

void xprof_worth_sort(xprof_listing *listing, xprof_usage limits)
{
	if (!listing->count) {
		return;
	}
	claim *claims = calloc(listing->count, CLAIM_COUNT * sizeof(claim));

	for (size_t i = 0; i < listing->count; i++) {
		listing->files[i].rank = 0;
	}
	qsort(listing->files, listing->count, sizeof(*listing->files), lowest_rank_first);
	rank_newest(listing, true, (xprof_usage){limits.files / 2, limits.bytes / 2}, INT64_MAX);
	rank_newest(
		listing, false, (xprof_usage){MAX(limits.files / 4, LEAST_LATEST_FILES), limits.bytes / 4}, INT64_MAX - 1);
	rank_newest(listing, true, (xprof_usage){INT64_MAX, INT64_MAX}, INT64_MAX - 2);
	if (claims) {
		rank_groups(listing, claims);
	}
	free(claims);
	qsort(listing->files, listing->count, sizeof(*listing->files), lowest_rank_first);
}
