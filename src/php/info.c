#include "src/php/info.h"

#include "ext/standard/info.h"
#include "src/session/clock.h"
#include "src/session/settings.h"
#include "src/engine/engine.h"

void xprof_info_print(zend_module_entry *module)
{
	const xprof_hook_choice *hook = xprof_engine_hook();
	xprof_clock_choice clock = xprof_clock_choose();
	bool turned_off = XPROF_SETTING(hook) == XPROF_HOOK_OFF;

	php_info_print_table_start();
	php_info_print_table_row(2, "Version", PHP_XPROF_VERSION);
	php_info_print_table_row(2, "Hook", xprof_hook_names[turned_off ? XPROF_HOOK_OFF : hook->kind]);
	php_info_print_table_row(2, "Hook chosen because", turned_off ? "xprof.hook asks for it" : hook->reason);
	php_info_print_table_row(2, "Clock", clock.name);
	php_info_print_table_row(2, "Clock chosen because", clock.reason);
	php_info_print_table_row(2, "Pinned to a CPU while profiling", clock.pin ? "yes" : "no");
	php_info_print_table_end();
	display_ini_entries(module);
}
