#include "src/session/automatic.h"

#include "SAPI.h"
#include "ext/standard/basic_functions.h"
#include "php_main.h"
#include "src/engine/headroom.h"
#include "src/session/flags.h"
#include "src/session/request.h"
#include "src/session/save.h"
#include "src/session/session.h"
#include "src/session/settings.h"
#include "src/session/spool.h"
#include "src/session/trigger.h"
#include "src/engine/compat.h"
#include "src/platform/random.h"
#include "src/platform/signals.h"

#define LOG_LINE_BYTES 1024
#define FATAL_EXIT_STATUS 255

typedef struct {
	bool running;
	bool requested;             /* someone asked for this very one, so it is kept however short it is */
	const xprof_format *format; /* once the file has a name; else NULL */
	xprof_spool_name name;
	xprof_buffer place; /* these two are absolute, as the program may change its working directory */
	xprof_buffer file;  /* xprof.output_file, with a NUL; or empty */
} automatic;

ZEND_TLS automatic current;
ZEND_TLS bool output_file_is_taken;
ZEND_TLS int64_t passed_over_at_rate; /* xprof.auto_start has drawn for this request and started nothing; or 0 */
ZEND_TLS volatile bool saving;

/* Only the command line uses these, and it has one thread. */
static xprof_vm_interrupt *main_interrupt;
static volatile int *main_error_reporting;

static void log_line(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

static void log_line(const char *format, ...)
{
	char line[LOG_LINE_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);

	/* The log's time stamp is made on a heap that may be full. */
	xprof_headroom headroom = xprof_headroom_begin();
	php_log_err(line);
	xprof_headroom_end(headroom);
}

static bool is_command_line(void)
{
	return strcmp(sapi_module.name, "cli") == 0;
}

static void forget(void)
{
	xprof_buffer_free(&current.place);
	xprof_buffer_free(&current.file);
	current = (automatic){0};
}

static void finish(void)
{
	forget();
	if (is_command_line()) {
		xprof_signals_let_pass();
	}
}

static bool write_file(const xprof_profile *profile, xprof_buffer *path)
{
	const xprof_format *format = current.format ? current.format : &xprof_formats[XPROF_SETTING(output_format)];
	xprof_spool_name name = current.format ? current.name : xprof_spool_new_name(format);
	xprof_error error = {0};

	if (current.file.length) {
		xprof_buffer_append(path, xprof_buffer_text(&current.file));
		xprof_save(profile, format, &XPROF_EXPORT_DEFAULTS, current.file.bytes, &error);
	} else {
		xprof_spool_save(
			profile, format, &XPROF_EXPORT_DEFAULTS, xprof_buffer_text(&current.place), &name, path, &error);
	}
	if (xprof_failed(&error)) {
		log_line("xprof: cannot save %s: %s", path->failed ? "the profile" : path->bytes, error.text);
		return false;
	}
	path->length -= path->length > 0;
	return !path->failed;
}

/* FPM's status and ping pages, and a request for a script that is not there, get no further than their start-up. */
static bool ran_no_script(void)
{
	return !xprof_request_is_command() && PG(during_request_startup);
}

/* Stops the running profile and saves it, with a note if there is one. Returns whether it wrote a file, and where. */
static bool save(const char *note, xprof_buffer *path)
{
	if (!current.running) {
		return false;
	}
	saving = true;
	bool is_slow = xprof_session_elapsed_ms() >= XPROF_SETTING(min_duration_ms);
	bool wanted = current.requested || (is_slow && !ran_no_script());
	xprof_profile *profile = wanted ? xprof_session_profile() : NULL;
	bool saved = false;

	xprof_session_stop();
	if (profile) {
		if (note) {
			xprof_profile_note(profile, "ending", "%s", note);
		}
		saved = write_file(profile, path);
		xprof_profile_free(profile);
	} else if (wanted) {
		log_line("xprof: cannot save the profile: " XPROF_NO_MEMORY);
	}
	finish();
	saving = false;
	return saved;
}

static void save_with_note(const char *note)
{
	xprof_buffer path = {0};

	save(note, &path);
	xprof_buffer_free(&path);
}

static void ask_for_safe_point(void)
{
	xprof_vm_interrupt_raise(main_interrupt);
}

/* Without xprof the process would be gone, so a builtin that the signal interrupts must not complain of it. */
static void silence(void)
{
	*main_error_reporting = 0;
}

static bool is_saving(void)
{
	return saving;
}

static void save_for_signal(void)
{
	save_with_note("A signal ended the script.");
}

static bool wants_output_file(void)
{
	return XPROF_SETTING(output_file) && *XPROF_SETTING(output_file) && is_command_line() && !output_file_is_taken;
}

static bool start(uint32_t flags, bool requested)
{
	xprof_options options = xprof_options_of_settings(flags);

	xprof_spool_place(&current.place);
	if (wants_output_file()) {
		xprof_request_absolute_path(&current.file, XPROF_SETTING(output_file));
		xprof_buffer_append_char(&current.file, '\0');
		/* The program's ini_set() does not change the format of a file that someone else has named. */
		current.format = &xprof_formats[XPROF_SETTING(output_format)];
		requested = output_file_is_taken = true;
	}
	options.failed |= current.place.failed || current.file.failed;

	const char *refusal = xprof_session_start(&options);
	if (refusal) {
		log_line("xprof: cannot start an automatic profile, because %s", refusal);
		forget();
		return false;
	}
	current.running = true;
	current.requested = requested;
	if (is_command_line()) {
		main_interrupt = &EG(vm_interrupt);
		main_error_reporting = &EG(error_reporting);
		xprof_signals_hold((xprof_signal_actions){ask_for_safe_point, silence, is_saving, save_for_signal});
	}
	return true;
}

static bool start_by_rate(void)
{
	uint64_t rate = (uint64_t) XPROF_SETTING(request_rate);

	return !xprof_session_is_running() && (rate == 1 || xprof_random() % rate == 0)
		&& start((uint32_t) XPROF_SETTING(flags), false);
}

/* What XPROF= says; XPROF_SWITCH_AUTO if nothing. It may name the flags too. */
static xprof_switch_setting read_environment(uint32_t *flags)
{
	const char *value = is_command_line() || strcmp(sapi_module.name, "cli-server") == 0 ? getenv("XPROF") : NULL;
	bool on;

	if (!value || !*value) {
		return XPROF_SWITCH_AUTO;
	}
	if (xprof_settings_parse_switch(xprof_text_of(value), &on)) {
		return on ? XPROF_SWITCH_ON : XPROF_SWITCH_OFF;
	}
	if (!xprof_flags_parse(xprof_text_of(value), flags)) {
		log_line("xprof: XPROF must be 0, 1 or " XPROF_FLAGS_VALID "; using xprof.flags");
	}
	return XPROF_SWITCH_ON;
}

static void start_triggered(void)
{
	const xprof_format *format = &xprof_formats[XPROF_SETTING(output_format)];

	if (start((uint32_t) XPROF_SETTING(flags), true)) {
		current.format = format;
		current.name = xprof_spool_new_name(format);
		xprof_trigger_answer(current.name.text);
	}
}

static void start_if_set(void)
{
	uint32_t flags = (uint32_t) XPROF_SETTING(flags);
	xprof_switch_setting environment = read_environment(&flags);
	/* `xprof run` names a file, and is not to be switched off by a variable that was meant for php.ini. */
	bool is_switched_off = environment == XPROF_SWITCH_OFF && !wants_output_file();

	if (environment == XPROF_SWITCH_ON) {
		start(flags, true);
	} else if (XPROF_SETTING(auto_start) && !is_switched_off && !start_by_rate()) {
		passed_over_at_rate = XPROF_SETTING(request_rate);
	}
}

void xprof_automatic_begin_request(void)
{
	/* Preloading runs as a request, and dl() starts one for the module in the middle of a script. */
	if (php_during_module_startup() || EG(current_execute_data)) {
		return;
	}
	if (xprof_trigger_is_pulled()) {
		start_triggered();
	} else {
		start_if_set();
	}
}

/* The kind of error and no more: its message can hold what the request sent. */
static const char *note_on_ending(void)
{
	if (PG(connection_status) & PHP_CONNECTION_TIMEOUT) {
		return "The script ran out of time (max_execution_time).";
	}
	bool last_was_fatal = PG(last_error_message) && (PG(last_error_type) & E_FATAL_ERRORS);

	if (last_was_fatal
		&& xprof_text_starts_with(xprof_text_of_zstr(PG(last_error_message)), XPROF_TEXT("Allowed memory size of"))) {
		return "The script ran out of memory (memory_limit).";
	}
	/* A shutdown function may have cleared the last error, or caused another. */
	bool bailed_out = CG(unclean_shutdown) && EG(exit_status) == FATAL_EXIT_STATUS;
	return last_was_fatal || bailed_out ? "The script ended with a fatal error." : NULL;
}

void xprof_automatic_end_request(void)
{
	passed_over_at_rate = 0;
	if (current.running) {
		save_with_note(note_on_ending());
	}
	if (is_command_line()) {
		xprof_signals_end_request();
	}
}

bool xprof_automatic_is_running(void)
{
	return current.running;
}

void xprof_automatic_give_way(void)
{
	save_with_note("This profile was cut short, because the program started one of its own.");
}

void xprof_automatic_forked(void)
{
	current.format = NULL;
	current.file.length = 0;
	output_file_is_taken = true;
	if (is_command_line()) {
		xprof_signals_forked();
	}
}

ZEND_FUNCTION(xprof_auto_start)
{
	ZEND_PARSE_PARAMETERS_NONE();

	/* With both xprof.auto_start and prepend.php, a second draw would take twice the share of requests. */
	bool has_drawn = passed_over_at_rate == XPROF_SETTING(request_rate);
	passed_over_at_rate = 0;
	RETURN_BOOL(!has_drawn && start_by_rate());
}

ZEND_FUNCTION(xprof_auto_save)
{
	xprof_buffer path = {0};

	ZEND_PARSE_PARAMETERS_NONE();
	const char *note = note_on_ending();

	/* Whoever named the file expects the whole script in it, and a worker saves after its first job. */
	if (!note && current.file.length && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		note = "The script called xprof_auto_save(), so this profile ends there. Later ones go to xprof.output_dir.";
	}
	if (save(note, &path)) {
		xprof_headroom headroom = xprof_headroom_begin();

		RETVAL_STRINGL(path.bytes, path.length);
		xprof_headroom_end(headroom);
	}
	xprof_buffer_free(&path);
}

ZEND_FUNCTION(xprof_auto_discard)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETVAL_BOOL(current.running);
	if (current.running) {
		/* So that a signal from here on finds nothing to save. */
		current.running = false;
		xprof_session_stop();
		finish();
	}
}
