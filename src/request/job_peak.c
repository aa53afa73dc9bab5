#include "src/request/job_peak.h"

#include "src/base/layouts.h"
#include "src/engine/builtin.h"
#include "src/probes/rules/loaded.h"

static zif_handler next_get_peak, next_reset_peak;

ZEND_TLS size_t earlier_peak_bytes;

static ZEND_NAMED_FUNCTION(on_get_peak)
{
	next_get_peak(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	/* The peak of whole chunks, which the argument asks for, is left alone. */
	if (Z_TYPE_P(return_value) == IS_LONG && !(ZEND_NUM_ARGS() && zend_is_true(ZEND_CALL_ARG(execute_data, 1)))) {
		Z_LVAL_P(return_value) = MAX(Z_LVAL_P(return_value), (zend_long) earlier_peak_bytes);
	}
}

static ZEND_NAMED_FUNCTION(on_reset_peak)
{
	next_reset_peak(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	earlier_peak_bytes = EG(exception) ? earlier_peak_bytes : 0;
}

void xprof_job_peak_startup(void)
{
	if (xprof_worker_is_possible() && !xprof_layouts_refusal()) {
		next_get_peak = xprof_builtin_replace(CG(function_table), "memory_get_peak_usage", on_get_peak);
		next_reset_peak = xprof_builtin_replace(CG(function_table), "memory_reset_peak_usage", on_reset_peak);
	}
}

void xprof_job_peak_reset(void)
{
	size_t *usage = ((xprof_heap_fields *) zend_mm_get_heap())->usage;

	if (next_get_peak && usage[0] == zend_memory_usage(false) && usage[1] == zend_memory_peak_usage(false)) {
		earlier_peak_bytes = MAX(earlier_peak_bytes, usage[1]);
		usage[1] = usage[0];
	}
}

void xprof_job_peak_end_script(void)
{
	earlier_peak_bytes = 0;
}
