#include "src/probes/io/curl.h"

#include "src/probes/io/repeats.h"
#include "src/probes/io/state.h"

/* libcurl's numbers, which are part of its binary interface. */
enum {
	OPTION_NOBODY = 44,
	OPTION_UPLOAD = 46,
	OPTION_POST = 47,
	OPTION_PUT = 54,
	OPTION_HTTPGET = 80,
	OPTION_URL = 10002,
	OPTION_USERPWD = 10005,
	OPTION_RANGE = 10007,
	OPTION_POSTFIELDS = 10015,
	OPTION_COOKIE = 10022,
	OPTION_HTTPHEADER = 10023,
	OPTION_CUSTOMREQUEST = 10036,
	INFO_EFFECTIVE_URL = 0x100000 + 1,
	INFO_EFFECTIVE_METHOD = 0x100000 + 58,
	INFO_REDIRECT_COUNT = 0x200000 + 20,
	INFO_TOTAL_TIME_US = 0x600000 + 50,
};

static const char *const methods[] = {"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "QUERY", "TRACE",
	"CONNECT", "PURGE", "PROPFIND", "PROPPATCH", "MKCOL", "COPY", "MOVE", "LOCK", "UNLOCK", "REPORT", "SEARCH"};

static const zend_class_entry *handle_class;
static zend_function *getinfo;  /* NULL if it is in disable_functions */
static zif_handler run_getinfo; /* as it was before any wrapper that would give it a frame */

zend_object *xprof_io_curl_handle(const xprof_io_call *call, uint32_t index)
{
	zend_object *object = xprof_io_object(call, index);

	return object && object->ce == handle_class ? object : NULL;
}

zend_object *xprof_io_curl_handle_of_id(uint32_t id)
{
	zend_object *object = id < EG(objects_store).top ? EG(objects_store).object_buckets[id] : NULL;

	return object && IS_OBJ_VALID(object) && object->ce == handle_class ? object : NULL;
}

/* curl_getinfo(), unseen by the hooks and XPROF_FLAG_ALLOC, with the handle's error left alone. Free the answer. */
static zval ask(zend_object *handle, zend_long what)
{
	struct {
		zend_execute_data frame;
		zval room[3]; /* for the arguments, which start at the next whole zval */
	} call = {.frame = {.func = getinfo, .prev_execute_data = EG(current_execute_data)}};
	zval answer;

	static_assert(sizeof(call) >= (ZEND_CALL_FRAME_SLOT + 2) * sizeof(zval), "no room for two arguments");
	ZVAL_NULL(&answer);
	if (getinfo) {
		zval *arguments = (zval *) &call + ZEND_CALL_FRAME_SLOT;
		const xprof_allocations by_program = *xprof_recorder_pending_allocations();

		ZEND_CALL_NUM_ARGS(&call.frame) = 2;
		ZVAL_OBJ(&arguments[0], handle);
		ZVAL_LONG(&arguments[1], what);
		EG(current_execute_data) = &call.frame;
		run_getinfo(&call.frame, &answer);
		EG(current_execute_data) = call.frame.prev_execute_data;
		*xprof_recorder_pending_allocations() = by_program;
	}
	return answer;
}

int64_t xprof_io_curl_duration_ns(zend_object *handle)
{
	const zval time = ask(handle, INFO_TOTAL_TIME_US);

	return Z_TYPE(time) == IS_LONG ? (int64_t) Z_LVAL(time) * 1000 : 0;
}

static bool was_redirected(zend_object *handle)
{
	const zval count = ask(handle, INFO_REDIRECT_COUNT);

	return Z_TYPE(count) == IS_LONG && Z_LVAL(count) > 0;
}

/* A text that lasts. */
static const char *method_named(const zval *name)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(methods) && Z_TYPE_P(name) == IS_STRING; i++) {
		if (xprof_text_equals(xprof_text_of_zstr(Z_STR_P(name)), xprof_text_of(methods[i]))) {
			return methods[i];
		}
	}
	return "?";
}

static const char *method_of(const xprof_io_state *state)
{
	return state->custom_method ? state->custom_method : state->method;
}

static void read_request(zend_object *handle, xprof_io_state *state)
{
	zval url = ask(handle, INFO_EFFECTIVE_URL);
	const xprof_text text = xprof_text_of_zstr(Z_TYPE(url) == IS_STRING ? Z_STR(url) : NULL);

	state->work.detail = xprof_detail_of_request(xprof_text_of(method_of(state)), text);
	state->work.values = xprof_io_values_of_request(xprof_text_of(method_of(state)), text);
	zval_ptr_dtor_nogc(&url);
}

/* After a redirection a handle tells only where that led. */
xprof_detail *xprof_io_curl_next_request(zend_object *handle)
{
	xprof_io_state *state = xprof_io_state_of(handle);

	if (state && !(state->work.detail && was_redirected(handle))) {
		read_request(handle, state);
	}
	return state ? state->work.detail : NULL;
}

xprof_io_values xprof_io_curl_values(zend_object *handle)
{
	const xprof_io_state *state = xprof_io_state_of(handle);
	xprof_io_values values = state ? state->work.values : (xprof_io_values){0};

	values.all += state ? state->headers + state->other_options : 0;
	return values;
}

/* Strings and numbers are read as curl_setopt() reads them, and nothing else is converted. */
static bool is_set(const zval *value)
{
	if (Z_TYPE_P(value) == IS_STRING) {
		return ZEND_STRTOL(Z_STRVAL_P(value), NULL, 10) != 0;
	}
	return Z_TYPE_P(value) == IS_LONG ? Z_LVAL_P(value) != 0 : Z_TYPE_P(value) > IS_FALSE;
}

static void follow_option(xprof_io_state *state, zend_ulong option, const zval *value)
{
	const bool is_head = state->method && strcmp(state->method, "HEAD") == 0;

	ZVAL_DEREF(value);
	switch (option) {
		case OPTION_URL:
			state->work.detail = NULL;
			break;
		case OPTION_CUSTOMREQUEST:
			state->custom_method = Z_TYPE_P(value) == IS_NULL ? NULL : method_named(value);
			break;
		case OPTION_HTTPHEADER:
			state->headers = xprof_io_hash_value(0, value);
			break;
		case OPTION_USERPWD:
		case OPTION_RANGE:
		case OPTION_COOKIE:
			state->other_options = xprof_io_hash_value(state->other_options, value);
			break;
		case OPTION_POSTFIELDS:
			state->other_options = xprof_io_hash_value(state->other_options, value);
			state->method = is_head && Z_TYPE_P(value) != IS_ARRAY ? "HEAD" : "POST";
			break;
		case OPTION_POST:
			state->method = is_set(value) ? "POST" : "GET";
			break;
		case OPTION_PUT:
		case OPTION_UPLOAD:
			state->method = is_set(value) ? "PUT" : "GET";
			break;
		case OPTION_HTTPGET:
			state->method = is_set(value) ? "GET" : state->method;
			break;
		case OPTION_NOBODY:
			if (is_set(value) || is_head) {
				state->method = is_set(value) ? "HEAD" : "GET";
			}
			break;
		default:
			break;
	}
}

void xprof_io_curl_init(const xprof_io_call *call)
{
	if (!xprof_io_pass(call)) {
		return;
	}
	xprof_io_state *state =
		xprof_io_new_state(Z_TYPE_P(call->result) == IS_OBJECT ? Z_OBJ_P(call->result) : xprof_io_curl_handle(call, 0));

	if (state) {
		state->method = "GET";
	}
}

void xprof_io_curl_copy(const xprof_io_call *call)
{
	if (!xprof_io_pass(call) || Z_TYPE_P(call->result) != IS_OBJECT) {
		return;
	}
	const xprof_io_state *original = xprof_io_state_of(xprof_io_curl_handle(call, 0));
	xprof_io_state *copy = xprof_io_new_state(Z_OBJ_P(call->result));

	if (original && copy) {
		copy->headers = original->headers;
		copy->other_options = original->other_options;
		copy->method = original->method;
		copy->custom_method = original->custom_method;
	}
}

void xprof_io_curl_setopt(const xprof_io_call *call)
{
	xprof_io_state *state = xprof_io_pass(call) ? xprof_io_state_of(xprof_io_curl_handle(call, 0)) : NULL;
	const zval *given = xprof_io_operand(call, 1);
	const zval *value;
	zend_ulong option;

	if (state && Z_TYPE_P(given) == IS_LONG) {
		follow_option(state, (zend_ulong) Z_LVAL_P(given), xprof_io_operand(call, 2));
	} else if (state && Z_TYPE_P(given) == IS_ARRAY) {
		ZEND_HASH_FOREACH_NUM_KEY_VAL(Z_ARRVAL_P(given), option, value) {
			follow_option(state, option, value);
		}
		ZEND_HASH_FOREACH_END();
	}
}

/* Options that were set before the recording, or on the original of a clone, show only in the method that was used. */
static xprof_detail *corrected_request(zend_object *handle)
{
	xprof_io_state *state = xprof_io_state_of(handle);
	zval used = ask(handle, INFO_EFFECTIVE_METHOD);
	const char *method = method_named(&used);

	zval_ptr_dtor_nogc(&used);
	if (!state || *method == '?' || (method_of(state) && strcmp(method_of(state), method) == 0)
		|| was_redirected(handle)) {
		return NULL;
	}
	state->method = method;
	state->custom_method = NULL;
	return xprof_io_curl_next_request(handle);
}

void xprof_io_curl_exec(const xprof_io_call *call)
{
	zend_object *handle = xprof_io_curl_handle(call, 0);
	xprof_detail *detail = xprof_io_curl_next_request(handle);

	if (!xprof_io_has_frame(call, detail)) {
		xprof_io_pass(call);
		return;
	}
	const xprof_code expected = xprof_io_code(call, detail);
	const xprof_draft draft = xprof_recorder_open_draft(expected, true);
	const uint64_t recording = xprof_io.recording;
	const uint64_t start_ticks = xprof_recorder_last_ticks();
	const bool succeeded = xprof_io_pass(call);

	if (recording == xprof_io.recording && xprof_io_is_on()) {
		xprof_detail *corrected = handle ? corrected_request(handle) : NULL;

		xprof_recorder_close_draft(draft, corrected ? xprof_io_code(call, corrected) : expected);

		xprof_io_work work = {
			.detail = corrected ? corrected : detail,
			.early_ticks = xprof_recorder_last_ticks() - start_ticks,
			.values = xprof_io_curl_values(handle),
		};

		xprof_io_count(call, &work);
		if (succeeded) {
			xprof_io_repeats_count(&work);
		}
	}
}

void xprof_io_curl_install(void)
{
	handle_class = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("curlhandle"));
	getinfo = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("curl_getinfo"));
	getinfo = getinfo && getinfo->type == ZEND_INTERNAL_FUNCTION ? getinfo : NULL;
	run_getinfo = getinfo ? getinfo->internal_function.handler : NULL;
}
