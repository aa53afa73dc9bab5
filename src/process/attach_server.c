#include "src/process/attach_server.h"

#ifdef __linux__

#include "src/platform/listener.h"
#include "src/platform/os.h"
#include "src/request/flags.h"

#define LINE_BYTES 256
#define MAX_MS 86400000
#define TICK_MS 10

/* PHP's thread counts as blocked when it has reached no safe point for this long. */
#define BLOCKED_NS 250000000

#define MAX_FAILED_COPIES 8

xprof_attach_state xprof_attach;

xprof_buffer xprof_attach_message(const char *kind, xprof_text body)
{
	xprof_buffer message = {0};

	xprof_buffer_append(&message, xprof_text_of(kind));
	xprof_buffer_append_char(&message, ' ');
	xprof_buffer_append_int(&message, (int64_t) body.length);
	xprof_buffer_append_char(&message, '\n');
	xprof_buffer_append(&message, body);
	return message;
}

static void send_text(const char *kind, const char *text)
{
	xprof_buffer message = xprof_attach_message(kind, xprof_text_of(text));

	xprof_client_send(xprof_buffer_text(&message));
	xprof_buffer_free(&message);
}

typedef struct {
	uint64_t end_ns;
	uint64_t answered_ns;
	uint32_t answers;
	int failed_copies;
	bool showed_stack;
} request_progress;

static bool is_blocked(request_progress *progress, uint64_t now_ns)
{
	if (progress->answers != xprof_attach.answers || xprof_attach.is_answering || !xprof_attach.runs_script) {
		progress->answers = xprof_attach.answers;
		progress->answered_ns = now_ns;
		progress->failed_copies = 0;
	}
	return now_ns - progress->answered_ns >= BLOCKED_NS;
}

/* Returns whether the request goes on. */
static bool answer_from_copy(request_progress *progress, bool is_last)
{
	const bool sent = xprof_client_serve_from_copy(xprof_attach_answer_in_copy);

	progress->showed_stack |= sent;
	if (!sent && ++progress->failed_copies == MAX_FAILED_COPIES) {
		send_text("refused", "it is blocked in a builtin, and no copy of it could be made to look at");
		return false;
	}
	return !(sent && is_last);
}

/* Likewise. PHP's thread posts a message and then sets its state, so this reads the state and then sends. */
static bool tick(request_progress *progress)
{
	xprof_interrupt_raise(xprof_attach.interrupt);

	const xprof_client_state client = xprof_client_wait(TICK_MS);
	const uint64_t now_ns = xprof_os_monotonic_ns();
	const bool time_is_up = client == XPROF_CLIENT_HAS_ENOUGH || now_ns >= progress->end_ns;
	const bool is_over = xprof_attach.finished == xprof_attach.request || (time_is_up && !xprof_attach.runs_script);

	if (!xprof_client_flush() || is_over || client == XPROF_CLIENT_IS_GONE) {
		return false;
	}
	xprof_attach.time_is_up = time_is_up ? xprof_attach.request : 0;
	return !is_blocked(progress, now_ns) || (progress->showed_stack && !time_is_up)
		|| answer_from_copy(progress, time_is_up);
}

void xprof_attach_serve(void)
{
	static xprof_attach_request latest;
	char line[LINE_BYTES], *names;
	uint32_t flags = 0;

	if (!xprof_client_read_line(line, sizeof(line))) {
		return;
	}
	const unsigned long ms = strtoul(line, &names, 10);

	send_text("ready", "");
	if (xprof_interrupt_refusal()) {
		send_text("refused", xprof_interrupt_refusal());
		return;
	}
	if (ms > MAX_MS || *names != ' ' || !xprof_flags_parse(xprof_text_of(names + 1), &flags)) {
		send_text("refused", "its xprof, version " PHP_XPROF_VERSION ", does not know all that was asked for");
		return;
	}
	xprof_attach.flags = flags;
	xprof_attach.began_ns = xprof_os_monotonic_ns();

	request_progress progress = {
		.end_ns = xprof_attach.began_ns + (uint64_t) ms * 1000000, .answered_ns = xprof_attach.began_ns};

	__atomic_store_n(&xprof_attach.request, ++latest, __ATOMIC_RELEASE);
	while (tick(&progress)) {
	}
	xprof_attach.request = 0;
	xprof_interrupt_raise(xprof_attach.interrupt);
}

#endif
