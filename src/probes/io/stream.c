#include "src/probes/io/stream.h"

#include "src/engine/code.h"
#include "src/probes/io/repeats.h"

typedef struct {
	php_stream_wrapper wrapper; /* first, since PHP hands this address back */
	php_stream_wrapper_ops operations;
	const php_stream_wrapper_ops *originals;
} wrapper_copy;

static const char *const schemes[] = {"http", "https"};
static wrapper_copy wrappers[XPROF_COUNT_OF(schemes)];

static xprof_text method_of_context(php_stream_context *context)
{
	const zval *method = context ? php_stream_context_get_option(context, "http", "method") : NULL;

	return method && Z_TYPE_P(method) == IS_STRING && Z_STRLEN_P(method) ? xprof_text_of_zstr(Z_STR_P(method))
																		 : XPROF_TEXT("GET");
}

static uint64_t hash_of_option(php_stream_context *context, const char *name)
{
	const zval *value = context ? php_stream_context_get_option(context, "http", name) : NULL;

	return value ? xprof_io_hash_value(0, value) : 0;
}

static php_stream *open_stream(php_stream_wrapper *wrapper, const char *url, const char *mode, int options,
	zend_string **opened_path, php_stream_context *context STREAMS_DC)
{
	zend_execute_data *frame = EG(current_execute_data);
	const xprof_io_call call = {
		.frame = frame,
		.names_frame = xprof_io_renames_builtins() && frame && frame->func,
	};
	xprof_io_work work = {
		.detail = xprof_io_is_on() ? xprof_detail_of_request(method_of_context(context), xprof_text_of(url)) : NULL};
	const xprof_io_frame opened = work.detail ? xprof_io_open(&call, &work, 1) : (xprof_io_frame){0};
	php_stream *stream =
		((const wrapper_copy *) wrapper)
			->originals->stream_opener(wrapper, url, mode, options, opened_path, context STREAMS_REL_CC);

	xprof_io_close(opened, &work);
	if (stream && work.detail) {
		work.values = xprof_io_values_of_request(method_of_context(context), xprof_text_of(url));
		work.values.all += hash_of_option(context, "header") + hash_of_option(context, "content");
		xprof_io_repeats_count(&work);
	}
	return stream;
}

/* PHP's own wrapper is constant, so the table gets a copy. Another extension's may rely on its address, and stays. */
static void replace_wrapper(const char *scheme, wrapper_copy *copy)
{
	zval *entry = zend_hash_str_find(php_stream_get_url_stream_wrappers_hash_global(), scheme, strlen(scheme));
	const php_stream_wrapper *original = entry ? Z_PTR_P(entry) : NULL;

	if (original && original->wops->label && strcmp(original->wops->label, "http") == 0 && !original->abstract) {
		*copy = (wrapper_copy){*original, *original->wops, original->wops};
		copy->wrapper.wops = &copy->operations;
		copy->operations.stream_opener = open_stream;
		Z_PTR_P(entry) = &copy->wrapper;
	}
}

void xprof_io_stream_install(void)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(schemes); i++) {
		replace_wrapper(schemes[i], &wrappers[i]);
	}
}
