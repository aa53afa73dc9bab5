#include "src/request/response.h"

#include "SAPI.h"
#include "Zend/zend_extensions.h"
#include "src/request/log.h"

#define FINISH_REQUEST "fastcgi_finish_request"

static zend_extension extension = {
	.name = "xprof", .version = PHP_XPROF_VERSION, .author = "", .URL = "", .copyright = ""};

ZEND_TLS zend_internal_function finish_request;

void xprof_response_startup(void (*at_end)(void))
{
	extension.deactivate = at_end;
	zend_register_extension(&extension, NULL);
}

/* A fatal error in a stream wrapper leaves the other resources open until later. */
static bool has_open_resource(void)
{
	const zend_resource *resource;

	ZEND_HASH_FOREACH_PTR(&EG(regular_list), resource) {
		if (resource->type >= 0) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool only_frees_memory(const zend_module_entry *module)
{
	static const char *const names[] = {"date", "libxml", "Zend OPcache", "xprof"};

	for (size_t i = 0; i < XPROF_COUNT_OF(names); i++) {
		if (strcmp(module->name, names[i]) == 0) {
			return true;
		}
	}
	return false;
}

/* Such as a debugger or a monitoring agent, which may write a file or send a message. */
static bool has_later_extension(void)
{
	const zend_module_entry *module;
	bool has_later = false;

	for (const zend_llist_element *item = zend_extensions.head; item; item = item->next) {
		const zend_extension *other = (const zend_extension *) item->data;

		has_later = other->deactivate ? other->deactivate != extension.deactivate : has_later;
	}
	ZEND_HASH_FOREACH_PTR(&module_registry, module) {
		has_later |= module->post_deactivate_func && !only_frees_memory(module);
	}
	ZEND_HASH_FOREACH_END();
	return has_later;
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

bool xprof_response_can_end(void)
{
	return strcmp(sapi_module.name, "fpm-fcgi") == 0 && !has_open_resource() && !has_later_extension()
		&& find_finish_request();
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
