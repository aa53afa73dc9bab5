#include "src/platform/interrupted.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

#include <link.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef __x86_64__
#define NEXT_INSTRUCTION(registers) ((registers).gregs[REG_RIP])
#define CALL_RESULT(registers) ((registers).gregs[REG_RAX])
#define SYSTEM_CALL "\x0f\x05"
#else
#define NEXT_INSTRUCTION(registers) ((registers).pc)
#define CALL_RESULT(registers) ((registers).regs[0])
#define SYSTEM_CALL "\x01\x00\x00\xd4"
#endif
#define SYSTEM_CALL_BYTES (sizeof(SYSTEM_CALL) - 1)

typedef struct {
	uintptr_t start;
	uintptr_t end;
} segment;

enum {
	C_LIBRARY,
	ALLOCATOR,
	XPROF,
	SEGMENT_COUNT
};

static segment segments[SEGMENT_COUNT];

static bool holds(segment code, uintptr_t address, size_t bytes)
{
	return address >= code.start && address < code.end && bytes <= code.end - address;
}

static int find_segments(struct dl_phdr_info *library, size_t size, void *unused)
{
	const uintptr_t functions[SEGMENT_COUNT] = {(uintptr_t) getppid, (uintptr_t) malloc, (uintptr_t) find_segments};

	for (int i = 0; i < library->dlpi_phnum; i++) {
		const uintptr_t start = library->dlpi_addr + library->dlpi_phdr[i].p_vaddr;
		const segment code = {start, start + library->dlpi_phdr[i].p_memsz};

		for (int which = 0; library->dlpi_phdr[i].p_type == PT_LOAD && which < SEGMENT_COUNT; which++) {
			segments[which] = holds(code, functions[which], 1) ? code : segments[which];
		}
	}
	return 0;
}

void xprof_interrupted_prepare(void)
{
	if (!segments[XPROF].end) {
		dl_iterate_phdr(find_segments, NULL);
	}
}

static bool is_system_call(uintptr_t address)
{
	return address && holds(segments[C_LIBRARY], address, SYSTEM_CALL_BYTES)
		&& memcmp((const void *) address, SYSTEM_CALL, SYSTEM_CALL_BYTES) == 0;
}

xprof_interrupted xprof_interrupted_by(const void *context)
{
	const ucontext_t *thread = context;
	const uintptr_t next = thread ? (uintptr_t) NEXT_INSTRUCTION(thread->uc_mcontext) : 0;

	/* The kernel either fails the call, or has it made again. */
	if (is_system_call(next)
		|| (is_system_call(next - SYSTEM_CALL_BYTES) && (int64_t) CALL_RESULT(thread->uc_mcontext) == -EINTR)) {
		return XPROF_INTERRUPTED_WAIT;
	}
	for (int which = 0; which < SEGMENT_COUNT; which++) {
		if (holds(segments[which], next, 1)) {
			return XPROF_INTERRUPTED_LIBRARY;
		}
	}
	return XPROF_INTERRUPTED_OTHER_CODE;
}

#else

void xprof_interrupted_prepare(void)
{
}

xprof_interrupted xprof_interrupted_by(const void *context)
{
	return XPROF_INTERRUPTED_OTHER_CODE;
}

#endif
