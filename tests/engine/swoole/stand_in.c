/*
 * Stands in for Swoole: coroutines with C and VM stacks of their own, whose switches the engine hears of only if a
 * setting is on. -DNAME and -DVERSION say which extension it claims to be.
 *
 * co_create($callable) runs one until it calls co_wait(). co_run($idle_us) resumes those that wait, in turn, until none
 * does. co_serve($callback, $path, $in_coroutine) is its HTTP server, for one request, and co_exit() is how a worker
 * ends.
 */

#include "php.h"

#include "Zend/zend_observer.h"
#include <ucontext.h>

#ifndef NAME
#define NAME "swoole"
#define VERSION "6.2.1"
#endif

#define STACK_BYTES (2 << 20)
#define VM_STACK_BYTES 8192
#define MAX_WAITING 64

typedef struct coroutine {
	ucontext_t machine;
	zend_fiber_context *announced; /* NULL if the setting was off */
	struct coroutine *origin;
	zend_fcall_info call;
	bool has_ended, bailed_out;
	zend_executor_globals saved;
} coroutine;

static coroutine main_coroutine, *running = &main_coroutine, *waiting[MAX_WAITING];
static zend_class_entry *request_class, *response_class;
static unsigned first_waiting, end_waiting;

ZEND_BEGIN_MODULE_GLOBALS(swoole)
	bool announces;
ZEND_END_MODULE_GLOBALS(swoole)
ZEND_DECLARE_MODULE_GLOBALS(swoole)

PHP_INI_BEGIN()
STD_PHP_INI_BOOLEAN(
	NAME ".enable_fiber_mock", "0", PHP_INI_ALL, OnUpdateBool, announces, zend_swoole_globals, swoole_globals)
PHP_INI_END()

static void announce(const coroutine *from, const coroutine *to)
{
	if (from->announced && to->announced) {
		zend_observer_fiber_switch_notify(from->announced, to->announced);
		to->announced->status = ZEND_FIBER_STATUS_RUNNING;
	}
}

static void switch_to(coroutine *to)
{
	coroutine *from = running;

	from->saved = executor_globals;
	running = to;
	swapcontext(&from->machine, &to->machine);
	EG(vm_stack) = from->saved.vm_stack;
	EG(vm_stack_top) = from->saved.vm_stack_top;
	EG(vm_stack_end) = from->saved.vm_stack_end;
	EG(current_execute_data) = from->saved.current_execute_data;
	EG(bailout) = from->saved.bailout;
	EG(jit_trace_num) = from->saved.jit_trace_num;
#ifdef ZEND_CHECK_STACK_LIMIT
	EG(stack_limit) = from->saved.stack_limit;
#endif
}

static void run_coroutine(void)
{
	static zend_function bottom = {.type = ZEND_INTERNAL_FUNCTION};
	coroutine *self = running;
	zend_execute_data frame = {.func = &bottom};
	zend_fiber_context context = {.kind = (void *) -1, .stack = (void *) -1};
	zval result;

	if (swoole_globals.announces) {
		self->announced = &context;
		zend_observer_fiber_init_notify(&context);
	}
	announce(self->origin, self);
	EG(vm_stack) = zend_vm_stack_new_page(VM_STACK_BYTES, NULL);
	EG(vm_stack_top) = EG(vm_stack)->top;
	EG(vm_stack_end) = EG(vm_stack)->end;
	EG(current_execute_data) = &frame;
	EG(jit_trace_num) = 0;
#ifdef ZEND_CHECK_STACK_LIMIT
	EG(stack_limit) = NULL;
#endif
	self->call.retval = &result;
	self->bailed_out = true;
	zend_try
	{
		zend_call_function(&self->call, NULL);
		self->bailed_out = false;
	}
	zend_end_try();
	context.status = ZEND_FIBER_STATUS_DEAD;
	announce(self, self->origin);
	if (self->announced) {
		zend_observer_fiber_destroy_notify(&context);
	}
	/* As the next user of this memory would. */
	memset(ZEND_VM_STACK_ELEMENTS(EG(vm_stack)), 'x',
		(char *) EG(vm_stack_end) - (char *) ZEND_VM_STACK_ELEMENTS(EG(vm_stack)));
	zend_vm_stack_destroy();
	self->has_ended = true;
	switch_to(self->origin);
}

static void enter(coroutine *other)
{
	other->origin = running;
	announce(running, other);
	switch_to(other);
	if (other->bailed_out && other->has_ended) {
		zend_bailout();
	}
}

static void create(zend_fcall_info call)
{
	coroutine *made = calloc(1, sizeof(coroutine));

	made->call = call;
	main_coroutine.announced = EG(main_fiber_context);
	getcontext(&made->machine);
	made->machine.uc_stack = (stack_t){.ss_sp = malloc(STACK_BYTES), .ss_size = STACK_BYTES};
	makecontext(&made->machine, run_coroutine, 0);
	enter(made);
}

static PHP_FUNCTION(co_create)
{
	zend_fcall_info call;
	zend_fcall_info_cache cache;

	zend_parse_parameters(ZEND_NUM_ARGS(), "f", &call, &cache);
	create(call);
}

static PHP_FUNCTION(co_serve)
{
	zend_fcall_info call;
	zend_fcall_info_cache cache;
	zend_string *path;
	bool in_coroutine;
	zval server, objects[2];

	zend_parse_parameters(ZEND_NUM_ARGS(), "fSb", &call, &cache, &path, &in_coroutine);
	array_init(&server);
	add_assoc_string(&server, "request_method", "GET");
	add_assoc_string(&server, "request_uri", ZSTR_VAL(path));
	object_init_ex(&objects[0], request_class);
	object_init_ex(&objects[1], response_class);
	add_property_zval(&objects[0], "server", &server);
	call.params = objects;
	call.param_count = 2;
	call.retval = return_value;
	if (in_coroutine) {
		create(call);
	} else {
		zend_call_function(&call, &cache);
	}
	zval_ptr_dtor(&server);
	zval_ptr_dtor(&objects[0]);
	zval_ptr_dtor(&objects[1]);
}

static PHP_FUNCTION(co_exit)
{
	exit(0);
}

static PHP_FUNCTION(ignore)
{
}

static PHP_FUNCTION(co_wait)
{
	waiting[end_waiting++ % MAX_WAITING] = running;
	announce(running, running->origin);
	switch_to(running->origin);
}

static PHP_FUNCTION(co_run)
{
	while (first_waiting != end_waiting) {
		usleep(ZEND_NUM_ARGS() ? Z_LVAL_P(ZEND_CALL_ARG(execute_data, 1)) : 0);
		enter(waiting[first_waiting++ % MAX_WAITING]);
	}
}

ZEND_BEGIN_ARG_INFO(arguments, 0)
ZEND_ARG_VARIADIC_INFO(0, values)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO(two_arguments, 0)
ZEND_ARG_INFO(0, first)
ZEND_ARG_INFO(0, second)
ZEND_END_ARG_INFO()

static zend_object *create_request(zend_class_entry *class)
{
	zend_object *object = zend_objects_new(class);

	object_properties_init(object, class);
	return object;
}

static PHP_MINIT_FUNCTION(swoole)
{
	static const zend_function_entry methods[] = {ZEND_NAMED_ME(status, zif_ignore, two_arguments, ZEND_ACC_PUBLIC)
			ZEND_NAMED_ME(redirect, zif_ignore, two_arguments, ZEND_ACC_PUBLIC) PHP_FE_END};
	static const zend_function_entry server[] = {
		ZEND_NAMED_ME(start, zif_co_exit, arguments, ZEND_ACC_PUBLIC) PHP_FE_END};
	zend_class_entry class;

	INIT_CLASS_ENTRY(class, "Swoole\\Http\\Request", NULL);
	request_class = zend_register_internal_class(&class);
	request_class->create_object = create_request;
	zend_declare_property_null(request_class, ZEND_STRL("server"), ZEND_ACC_PUBLIC);
	INIT_CLASS_ENTRY(class, "Swoole\\Http\\Response", methods);
	response_class = zend_register_internal_class(&class);
	INIT_CLASS_ENTRY(class, "Swoole\\Http\\Server", server);
	zend_declare_property_null(zend_register_internal_class(&class), ZEND_STRL("manager_pid"), ZEND_ACC_PUBLIC);
	REGISTER_INI_ENTRIES();
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(swoole)
{
	UNREGISTER_INI_ENTRIES();
	return SUCCESS;
}

static const zend_function_entry functions[] = {PHP_FE(co_create, arguments) PHP_FE(co_wait, arguments)
		PHP_FE(co_run, arguments) PHP_FE(co_serve, arguments) PHP_FE(co_exit, arguments) PHP_FE_END};

zend_module_entry swoole_module_entry = {STANDARD_MODULE_HEADER, NAME, functions, PHP_MINIT(swoole),
	PHP_MSHUTDOWN(swoole), NULL, NULL, NULL, VERSION, STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(swoole)
