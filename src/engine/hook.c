#include "src/engine/hook.h"

#include "SAPI.h"
#include "Zend/Optimizer/zend_optimizer.h"
#include "Zend/zend_extensions.h"
#include "php_ini.h"
#include "src/base/layouts.h"
#include "src/engine/coroutines.h"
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

bool xprof_raw_setting_is_on(const char *name, const char *otherwise)
{
	const char *value = raw_setting(name, otherwise);

	return !strcasecmp(value, "true") || !strcasecmp(value, "yes") || !strcasecmp(value, "on")
		|| ZEND_STRTOL(value, NULL, 10) != 0;
}

static bool opcache_is_on(void)
{
	bool on_command_line = !strcmp(sapi_module.name, "cli") || !strcmp(sapi_module.name, "phpdbg");

	return (XPROF_OPCACHE_IS_BUILT_IN || zend_get_extension("Zend OPcache"))
		&& xprof_raw_setting_is_on("opcache.enable", "1")
		&& (!on_command_line || xprof_raw_setting_is_on("opcache.enable_cli", "0"));
}

bool xprof_jit_can_run(void)
{
	const char *mode = raw_setting("opcache.jit", XPROF_DEFAULT_JIT);

	return opcache_is_on() && strcasecmp(mode, "disable") != 0
		&& ZEND_STRTOL(raw_setting("opcache.jit_buffer_size", XPROF_DEFAULT_JIT_BUFFER), NULL, 0) > 0;
}

/*
 * Why the proxies may not be used at all, or NULL. The tracing JIT assumes that zend_execute_ex stays as it was at
 * start-up, and crashes otherwise.
 */
static const char *proxy_hazard(void)
{
	if (THREADED) {
		return "this PHP is threaded (ZTS)";
	}
	if (xprof_layouts_refusal()) {
		return "this PHP is newer than xprof, which cannot tell how large a fiber's stack is";
	}
	return xprof_jit_can_run() ? "the JIT is on, or can be turned on" : NULL;
}

/*
 * This pass, which is off by default, assumes that a file's constants are defined before its functions run, unless it
 * sees a builtin called first. It does not know the call opcode that the proxies need, so it would assume more.
 */
static bool collects_constants(void)
{
	return opcache_is_on()
		&& (ZEND_STRTOL(raw_setting("opcache.optimization_level", "0"), NULL, 0) & ZEND_OPTIMIZER_PASS_15);
}

static xprof_hook_choice choose(xprof_hook_kind wanted)
{
	const char *hazard = proxy_hazard();

	if (wanted == XPROF_HOOK_PROXY && hazard) {
		zend_error(E_CORE_WARNING, "xprof.hook=proxy is not safe, because %s; using the observer", hazard);
	} else if (wanted != XPROF_HOOK_AUTO) {
		return (xprof_hook_choice){wanted, "xprof.hook asks for it"};
	}
	if (hazard) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, hazard};
	}
	if (collects_constants()) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "opcache.optimization_level has an unsafe pass (0x4000)"};
	}
	if (!XPROF_CAN_SWITCH_STACK) {
		return (xprof_hook_choice){XPROF_HOOK_OBSERVER, "the proxies cannot extend the C stack on this platform"};
	}
	if (opcache_is_on() && *raw_setting("opcache.preload", "")) {
		return (xprof_hook_choice){XPROF_HOOK_PROXY, "it costs the least, sees preloaded code, and there is no JIT"};
	}
	return (xprof_hook_choice){XPROF_HOOK_PROXY, "it costs the least, and there is no JIT or preloading"};
}

xprof_hook_choice xprof_hook_choose(xprof_hook_kind wanted)
{
	const xprof_hook_choice choice = choose(wanted);
	const char *hazard = choice.kind == XPROF_HOOK_OBSERVER ? xprof_coroutines_hazard() : NULL;

	if (!hazard) {
		return choice;
	}
	return (xprof_hook_choice){proxy_hazard() ? XPROF_HOOK_OFF : XPROF_HOOK_PROXY, hazard};
}
