#include "src/engine/hook.h"

#include "SAPI.h"
#include "Zend/zend_extensions.h"
#include "php_ini.h"
#include "src/engine/compat.h"
#include "src/platform/stack.h"

#ifdef ZTS
#define THREADED true
#else
#define THREADED false
#endif

const char *const xprof_hook_names[] = {"auto", "proxy", "observer", "off", NULL};

static const char *raw_setting(const char *name, const char *otherwise)
{
	char *value;

	return cfg_get_string(name, &value) == SUCCESS ? value : otherwise;
}

static bool is_on(const char *value)
{
	return !strcasecmp(value, "true") || !strcasecmp(value, "yes") || !strcasecmp(value, "on")
		|| ZEND_STRTOL(value, NULL, 10) != 0;
}

static bool opcache_is_on(void)
{
	bool on_command_line = !strcmp(sapi_module.name, "cli") || !strcmp(sapi_module.name, "phpdbg");

	return (XPROF_OPCACHE_IS_BUILT_IN || zend_get_extension("Zend OPcache"))
		&& is_on(raw_setting("opcache.enable", "1"))
		&& (!on_command_line || is_on(raw_setting("opcache.enable_cli", "0")));
}

/* ini_set() can start a JIT that is merely off. Only `disable`, or the lack of a buffer, is final. */
static bool jit_can_run(void)
{
	const char *mode = raw_setting("opcache.jit", XPROF_DEFAULT_JIT);

	return strcasecmp(mode, "disable") != 0
		&& ZEND_STRTOL(raw_setting("opcache.jit_buffer_size", XPROF_DEFAULT_JIT_BUFFER), NULL, 0) > 0;
}

/* Why the proxies would miss calls, and which. */
static xprof_hook_choice proxy_blind_spot(void)
{
	if (opcache_is_on() && jit_can_run()) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "the JIT is on, or can be turned on", "JIT-compiled code"};
	}
	if (opcache_is_on() && *raw_setting("opcache.preload", "")) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "opcache.preload is set", "preloaded code"};
	}
	return (xprof_hook_choice){0};
}

xprof_hook_choice xprof_hook_choose(xprof_hook_kind wanted)
{
	const char *asked = "xprof.hook asks for it";
	xprof_hook_choice blind = proxy_blind_spot();

	if (wanted == XPROF_HOOK_OFF || wanted == XPROF_HOOK_OBSERVER) {
		return (xprof_hook_choice){wanted, asked, NULL};
	}
	if (THREADED) {
		if (wanted == XPROF_HOOK_PROXY) {
			zend_error(E_CORE_WARNING, "xprof.hook=proxy is not safe in a threaded PHP; using the observer");
		}
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "this PHP is threaded (ZTS)", NULL};
	}
	if (wanted == XPROF_HOOK_PROXY) {
		if (blind.blind_to) {
			zend_error(E_CORE_WARNING, "xprof.hook=proxy misses calls in %s, and %s; use xprof.hook=auto",
				blind.blind_to, blind.reason);
		}
		return (xprof_hook_choice){XPROF_HOOK_PROXY, asked, blind.blind_to};
	}
	if (blind.blind_to) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, blind.reason, NULL};
	}
	if (!XPROF_CAN_SWITCH_STACK) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "the proxies cannot extend the C stack on this platform", NULL};
	}
	return (xprof_hook_choice){XPROF_HOOK_PROXY, "it costs the least, and there is no JIT or preloading", NULL};
}
