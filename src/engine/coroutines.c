#include "src/engine/coroutines.h"

#include "ext/standard/php_versioning.h"
#include "php_ini.h"
#include "src/engine/builtin.h"
#include "src/engine/hook.h"

static zif_handler next_dl;

bool xprof_coroutines_are_loaded(void)
{
	return zend_hash_str_exists(&module_registry, ZEND_STRL("swoole"))
		|| zend_hash_str_exists(&module_registry, ZEND_STRL("openswoole"));
}

const char *xprof_coroutines_hazard(void)
{
	const zend_module_entry *swoole = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("swoole"));
	const zend_module_entry *open_swoole = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("openswoole"));

	if (swoole && php_version_compare(swoole->version, "5.1") < 0) {
		return "Swoole before 5.1 switches coroutines without telling PHP";
	}
	if (open_swoole
		&& (php_version_compare(open_swoole->version, "26.2") < 0
			|| !xprof_raw_setting_is_on("openswoole.use_fiber_context", "0"))) {
		return "OpenSwoole switches coroutines without telling PHP, unless openswoole.use_fiber_context is on";
	}
	return NULL;
}

static ZEND_INI_MH(stay_on)
{
	return OnUpdateBool(entry, ZSTR_CHAR('1'), mh_arg1, mh_arg2, mh_arg3, stage);
}

void xprof_coroutines_announce(void)
{
	zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("swoole.enable_fiber_mock"));

	if (entry && entry->on_modify == OnUpdateBool) {
		entry->on_modify = stay_on;
		stay_on(entry, NULL, entry->mh_arg1, entry->mh_arg2, entry->mh_arg3, ZEND_INI_STAGE_RUNTIME);
	}
}

static ZEND_NAMED_FUNCTION(dl_proxy)
{
	next_dl(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	xprof_coroutines_announce();
}

void xprof_coroutines_install(void)
{
	next_dl = xprof_builtin_replace(CG(function_table), "dl", dl_proxy);
}
