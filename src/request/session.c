#include "src/request/session.h"

#include "src/base/error.h"
#include "src/base/settings.h"
#include "src/engine/engine.h"
#include "src/platform/os.h"
#include "src/platform/random.h"
#include "src/platform/timer.h"
#include "src/probes/holders/probe.h"
#include "src/request/clock.h"
#include "src/request/flags.h"
#include "src/request/outcome.h"
#include "src/request/setup.h"
#include "src/request/sapi.h"

typedef struct {
	bool running;
	volatile bool is_busy;
	void (*before_stop)(void);
	xprof_options options;
	xprof_request own_request; /* unless it is automatic */
	const char *clock;
	int64_t started_at_us;
	uint64_t started_ns;
} session;

ZEND_TLS session current;
ZEND_TLS bool request_is_closing;

static xprof_request *request_of_session(void)
{
	return current.options.is_automatic ? xprof_request_current() : &current.own_request;
}

static void note_start(void)
{
	current.started_at_us = xprof_os_epoch_us();
	current.started_ns = xprof_os_monotonic_ns();
}

/* A trace's duration leaves out xprof's setting up, as its other times do. */
static int64_t duration_ns(uint64_t now_ns)
{
	return (int64_t) (now_ns - MAX(current.started_ns, xprof_recorder_start_ns()));
}

int64_t xprof_session_elapsed_ns(void)
{
	return duration_ns(xprof_os_monotonic_ns());
}

void xprof_session_forked(void)
{
	if (current.running) {
		note_start();
		xprof_engine_forked();
	}
}

bool xprof_session_is_running(void)
{
	return current.running && !current.options.is_attached;
}

bool xprof_session_is_attached(void)
{
	return current.running && current.options.is_attached;
}

bool xprof_session_exists(void)
{
	return current.running;
}

bool xprof_session_is_busy(void)
{
	return current.is_busy || xprof_recorder_is_folding() || xprof_holders_is_walking();
}

void xprof_session_before_stop(void (*watcher)(void))
{
	current.before_stop = watcher;
}

static void forget(void)
{
	xprof_options_free(&current.options);
	xprof_request_free(&current.own_request);
	current = (session){0};
}

const char *xprof_session_refusal(uint32_t flags)
{
	if (request_is_closing) {
		return "the request has ended";
	}
	if (XPROF_SETTING(hook) == XPROF_HOOK_OFF && !(flags & XPROF_FLAG_SAMPLE)) {
		return "xprof.hook is off";
	}
	return xprof_engine_refusal(flags);
}

static void plan_ticks(xprof_engine_config *config)
{
	int64_t interval_us = current.options.interval_us ? current.options.interval_us : XPROF_SETTING(interval_us);

	config->interval_ns = (uint64_t) interval_us * 1000;
	config->first_tick_ns = current.options.first_tick_us ? (uint64_t) current.options.first_tick_us * 1000
														  : 1 + xprof_random() % config->interval_ns;
}

static const char *start_engine(void)
{
	bool sampled = (current.options.flags & XPROF_FLAG_SAMPLE) != 0;
	xprof_clock_choice clock = sampled ? (xprof_clock_choice){.name = "monotonic"} : xprof_clock_choose();
	const xprof_buffer *root = &request_of_session()->root;
	xprof_engine_config config = {
		.recorder.flags = xprof_flags_complete(current.options.flags),
		.recorder.max_nodes = (uint32_t) XPROF_SETTING(max_nodes),
		.recorder.max_depth = (int32_t) XPROF_SETTING(max_depth),
		.recorder.max_bytes = (size_t) XPROF_SETTING(max_memory),
		.recorder.use_tsc = clock.use_tsc,
		.recorder.folds_late =
			current.options.is_automatic && (XPROF_SETTING(min_duration_ms) || !xprof_sapi_is_command()),
		.recorder.ignored = &current.options.ignored,
		.naming.root = xprof_buffer_text(root),
		.naming.style = current.options.naming_style,
		.frame_rules = xprof_text_of(XPROF_SETTING(frames)),
		.pin = clock.pin,
		.shows_earlier_frames = current.options.is_attached,
		.follows_task = current.options.is_automatic,
		.lasts_to_the_end = current.options.is_attached || current.options.is_automatic,
	};

	current.clock = clock.name;
	note_start();
	if (sampled) {
		plan_ticks(&config);
	}
	if (current.options.failed || root->failed || !xprof_engine_start(&config)) {
		return sampled ? "the system has no timer, file descriptor or memory for it" : XPROF_NO_MEMORY;
	}
	return NULL;
}

const char *xprof_session_start(xprof_options *options)
{
	const char *refusal = xprof_session_refusal(options->flags);

	if (refusal) {
		xprof_options_free(options);
		return refusal;
	}
	xprof_session_stop();
	if (!options->is_automatic) {
		xprof_request_begin(&current.own_request);
	}
	current.options = *options;
	*options = (xprof_options){0};
	refusal = start_engine();
	if (refusal) {
		forget();
	}
	current.running = !refusal;
	return refusal;
}

void xprof_session_label(xprof_text key, xprof_text value)
{
	xprof_options_label(&current.options, key, value);
}

/* The running PHP's, which may be newer than the headers'. */
static xprof_text php_version_text(void)
{
	const zval *version = zend_get_constant_str(ZEND_STRL("PHP_VERSION"));

	return version && Z_TYPE_P(version) == IS_STRING ? xprof_text_of_zstr(Z_STR_P(version)) : (xprof_text){0};
}

static void describe(xprof_profile *profile, const xprof_request *request)
{
	const xprof_map *labels = &current.options.labels;
	xprof_meta *meta = &profile->meta;
	char host[XPROF_MAX_HOST_BYTES];

	xprof_os_host(host, sizeof(host));
	xprof_profile_set_text(profile, &meta->host, xprof_text_of(host));
	xprof_profile_set_text(profile, &meta->php_version, php_version_text());
	xprof_profile_set_text(profile, &meta->xprof_version, XPROF_TEXT(PHP_XPROF_VERSION));
	xprof_profile_set_text(profile, &meta->clock, xprof_text_of(current.clock));
	meta->started_at_us = current.started_at_us;
	meta->pid = xprof_os_pid();
	xprof_request_describe(request, profile);
	/* Last, so that the program's own label replaces any other. */
	for (uint32_t i = 0; i < labels->count; i++) {
		xprof_profile_label(profile, labels->entries[i].key, labels->entries[i].text);
	}
	if (xprof_profile_is_sampled(profile) && xprof_timers_were_lost()) {
		xprof_profile_note(profile, "no_timer",
			"The system refused a timer after a change of namespaces, so all later time is in the last stack.");
	}
	if (current.options.dropped_labels) {
		xprof_profile_note(profile, "max_labels",
			"Labels reached their share of xprof.max_memory (%zu bytes), so later ones were not set or changed.",
			xprof_options_label_budget());
	}
	if (current.options.failed) {
		xprof_profile_note(profile, "label_missing", "A label is missing, because the system had no memory for it.");
	}
}

/* The VM does not know the frame of a statement or a request. */
static const xprof_function *open_io_frame(void)
{
	const xprof_function *top = xprof_recorder_top();

	return top && (xprof_kind_is_statement(top->kind) || top->kind == XPROF_KIND_WAIT) ? top : NULL;
}

static xprof_profile *build(xprof_ending ending, uint64_t ended_ns)
{
	current.is_busy = true;
	xprof_profile *profile = xprof_engine_profile();

	if (profile) {
		const int64_t recorded_ns = profile->edges[XPROF_MAIN].costs.of[XPROF_WT] + profile->meta.overhead_ns;

		/* A trace's last reading of the clock comes a moment later. */
		describe(profile,
			xprof_request_complete(
				request_of_session(), ending, MAX(duration_ns(ended_ns), xprof_recorder_start_ns() ? recorded_ns : 0)));
		xprof_outcome_describe(profile, open_io_frame());
		if (ending != XPROF_ENDING_RUNNING && !xprof_outcome_is_cut_off(ending)) {
			xprof_setup_describe(profile);
		}
	}
	current.is_busy = false;
	if (profile && profile->failed) {
		xprof_profile_free(profile);
		return NULL;
	}
	return profile;
}

xprof_profile *xprof_session_profile(xprof_ending ending)
{
	return build(ending, xprof_os_monotonic_ns());
}

xprof_profile *xprof_session_profile_after(xprof_ending ending, void (*callback)(void))
{
	/* The callback's time could not be removed from the samples, and a sampled profile is quick to build. */
	if (current.options.flags & XPROF_FLAG_SAMPLE) {
		xprof_profile *profile = xprof_session_profile(ending);

		callback();
		return profile;
	}
	const uint64_t ended_ns = xprof_os_monotonic_ns();

	xprof_recorder_stop_clock();
	callback();
	return build(ending, ended_ns);
}

xprof_profile *xprof_session_empty_profile(void)
{
	xprof_profile *profile = xprof_profile_new(xprof_metrics_of_flags(0));

	if (profile) {
		describe(profile, xprof_request_complete(request_of_session(), XPROF_ENDING_RUNNING, 0));
		xprof_outcome_describe(profile, NULL);
		profile->meta.blocked = 1;
	}
	return profile;
}

void xprof_session_stop(void)
{
	if (current.running) {
		if (current.before_stop) {
			current.before_stop();
		}
		current.is_busy = true;
		xprof_engine_stop();
		forget();
	}
}

xprof_profile *xprof_session_finish(void)
{
	xprof_profile *profile = xprof_session_profile(xprof_outcome_ending());

	xprof_session_stop();
	return profile;
}

void xprof_session_close_request(void)
{
	request_is_closing = true;
	if (current.running) {
		xprof_engine_before_teardown();
	}
}

bool xprof_session_is_closed(void)
{
	return request_is_closing;
}

void xprof_session_end_request(void)
{
	request_is_closing = false;
	xprof_outcome_end_request();
}
