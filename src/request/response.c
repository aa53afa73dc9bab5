#include "src/request/response.h"

#include "SAPI.h"
#include "src/engine/bailout.h"
#include "src/engine/headroom.h"
#include "src/request/log.h"

#define FINISH_REQUEST "fastcgi_finish_request"

static int resource_type; /* 0 if this is not FPM */

ZEND_TLS void (*pending_work)(bool has_executor);
ZEND_TLS zend_internal_function finish_request;

/* Closes them before the response ends: a stream may hold a lock, or data that the visitor's next request needs. */
static void close_resources(void)
{
	for (zend_long id = zend_hash_next_free_element(&EG(regular_list)); id-- > 0;) {
		zend_resource *resource = zend_hash_index_find_ptr(&EG(regular_list), id);

		if (resource && GC_REFCOUNT(resource) > 0) {
			zend_list_close(resource);
		}
	}
}

static void on_close(zend_resource *resource)
{
	volatile bool bailed_out = false;

	if (EG(active)) {
		XPROF_CATCH_BAILOUT(bailed_out, close_resources());
	}
	pending_work(EG(active));
	if (bailed_out) {
		zend_bailout();
	}
}

void xprof_response_startup(int module_number)
{
	if (strcmp(sapi_module.name, "fpm-fcgi") == 0) {
		resource_type = zend_register_list_destructors_ex(on_close, NULL, "xprof profile", module_number);
	}
}

/* The handler comes from FPM's own list, since a hook may have wrapped the function's, and would record a call. */
static bool find_finish_request(void)
{
	const zend_internal_function *function = zend_hash_str_find_ptr(EG(function_table), ZEND_STRL(FINISH_REQUEST));

	if (!function || function->type != ZEND_INTERNAL_FUNCTION || !function->module) {
		return false;
	}
	for (const zend_function_entry *entry = function->module->functions; entry && entry->fname; entry++) {
		if (strcmp(entry->fname, FINISH_REQUEST) == 0) {
			finish_request = *function;
			finish_request.handler = entry->handler;
			return true;
		}
	}
	return false;
}

bool xprof_response_when_complete(void (*work)(bool has_executor))
{
	if (!resource_type || !find_finish_request()) {
		return false;
	}
	xprof_headroom headroom = xprof_headroom_begin();

	pending_work = work;
	zend_register_resource(NULL, resource_type);
	xprof_headroom_end(headroom);
	return true;
}

/* PHP does this before it ends a response, or the web server might still be sending when the connection closes. */
static void skip_unread_body(void)
{
	char block[SAPI_POST_BLOCK_SIZE];

	while (!SG(request_info).request_body && !SG(post_read)) {
		SG(post_read) |= sapi_read_post_block(block, sizeof(block)) < sizeof(block);
	}
}

void xprof_response_end(void)
{
	zend_execute_data call = {.func = (zend_function *) &finish_request};
	zval result;

	skip_unread_body();
	finish_request.handler(&call, &result);
	xprof_log_response_ended();
}
