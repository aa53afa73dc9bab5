#include "src/engine/pin.h"

#include "src/base/text.h"
#include "src/platform/os.h"

/* Extensions that start no process or thread, but for the functions below. The most used come first. */
static const char *const quiet_module_names[] = {"standard", "core", "spl", "pcre", "mbstring", "ctype", "json", "date",
	"hash", "reflection", "tokenizer", "random", "xprof", "xhprof"};

static const char *const spawning_functions[] = {
	"exec", "system", "passthru", "shell_exec", "popen", "proc_open", "mail", "mb_send_mail", "error_log", "dl"};

static const zend_module_entry *quiet_modules[XPROF_COUNT_OF(quiet_module_names)];

XPROF_SHARED_TLS bool xprof_pin_is_held;

ZEND_TLS struct {
	bool is_wanted;
	int cpu;
} pin;

void xprof_pin_startup(void)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(quiet_modules); i++) {
		const char *name = quiet_module_names[i];

		quiet_modules[i] = zend_hash_str_find_ptr(&module_registry, name, strlen(name));
	}
}

static void hold(void)
{
	int saved_errno = errno;

	pin.cpu = xprof_os_pin(pin.cpu);
	xprof_pin_is_held = pin.cpu >= 0;
	errno = saved_errno;
}

static void let_go(void)
{
	if (xprof_pin_is_held) {
		xprof_os_unpin();
		xprof_pin_is_held = false;
	}
}

bool xprof_pin_start(void)
{
	pin.cpu = -1;
	hold();
	pin.is_wanted = xprof_pin_is_held;
	return pin.is_wanted;
}

void xprof_pin_stop(void)
{
	let_go();
	pin.is_wanted = false;
}

bool xprof_pin_is_wanted(void)
{
	return pin.is_wanted;
}

static bool is_spawning_function(const zend_string *name)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(spawning_functions); i++) {
		if (ZSTR_VAL(name)[0] == spawning_functions[i][0] && strcmp(ZSTR_VAL(name), spawning_functions[i]) == 0) {
			return true;
		}
	}
	return false;
}

static bool may_spawn(const zend_internal_function *builtin)
{
	/* FFI calls C through trampolines. Other builtins without a module are the engine's own, such as an enum's. */
	if (builtin->fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) {
		return true;
	}
	if (!builtin->module) {
		return false;
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(quiet_modules); i++) {
		if (builtin->module == quiet_modules[i]) {
			return !builtin->scope && is_spawning_function(builtin->function_name);
		}
	}
	return true;
}

void xprof_pin_guard(zend_execute_data *call, zval *result, xprof_builtin_runner run)
{
	if (!may_spawn(&call->func->internal_function)) {
		run(call, result);
		return;
	}
	let_go();
	run(call, result);
	if (pin.is_wanted && !xprof_pin_is_held) {
		hold();
	}
}
