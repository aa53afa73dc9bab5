#include "src/probes/rules/worker.h"

#include "Zend/zend_exceptions.h"
#include "src/engine/locals.h"
#include "src/engine/tasks.h"
#include "src/engine/watch.h"
#include "src/probes/rules/route.h"
#include "src/probes/rules/set.h"
#include "src/scrub/scrub.h"

#define FIRST_FINAL_STATUS 200
#define LAST_STATUS 999
#define STATUS_OF_EXCEPTION 500

/* A call whose return matters. */
typedef struct {
	const zend_execute_data *frame;
	const xprof_runtime_row *row;
	zend_object *of;
} awaited_call;

/* What is known of the open request. */
typedef struct {
	awaited_call open; /* its row is NULL between requests, and its frame if a row is to end it */
	const zend_object *connection;
	bool has_route;
	bool has_status;
	awaited_call result;
} request_state;

ZEND_TLS struct {
	xprof_worker_listener listener;
	bool is_unwatched;   /* it is one, but there is no hook to find its requests */
	request_state alone; /* of a request without a task */
	xprof_ruled_jobs ruled;
} worker;

static const xprof_runtime_row users_job = {.event = XPROF_WORKER_BEGINS, .type = XPROF_TYPE_JOB};
static const xprof_runtime_row users_request = {.event = XPROF_WORKER_BEGINS, .type = XPROF_TYPE_WEB};

static request_state *state(void)
{
	return xprof_task_now && xprof_task_now->rules ? xprof_task_now->rules : &worker.alone;
}

void xprof_worker_on_task_change(void)
{
	xprof_watch.wants_all = !xprof_task_now && !worker.alone.open.row
		&& (xprof_loaded.has_serving_callback || (xprof_open_tasks && xprof_mask_has_any(xprof_loaded.callbacks)));
}

static void set_open(awaited_call call)
{
	state()->open = call;
	state()->has_route = state()->has_status = false;
	xprof_worker_on_task_change();
}

static bool begin_task(awaited_call call)
{
	request_state *rules = calloc(1, sizeof(request_state));

	if (!rules || !(xprof_open_tasks || worker.listener(XPROF_WORKER_WAITS, NULL)) || !xprof_task_begin(call.frame)) {
		free(rules);
		return false;
	}
	xprof_task_now->rules = rules;
	if (call.of) {
		xprof_task_mark(call.of);
	}
	return true;
}

static void end_request(xprof_work *work)
{
	work->is_midway = state()->open.row->overlaps;
	set_open((awaited_call){0});
	worker.listener(XPROF_WORKER_ENDS, work);
	if (xprof_task_now) {
		xprof_task_end();
	}
}

static bool begin_request(awaited_call call, const xprof_rule_scope *scope)
{
	if ((call.row->overlaps || xprof_context_now->fiber || xprof_open_tasks) && !begin_task(call)) {
		return false;
	}
	state()->connection = xprof_rule_read_path(call.row->connection, scope).object;
	if (state()->connection) {
		xprof_task_mark(state()->connection);
	}
	call.frame = call.row->outlasts_call ? NULL : call.frame;
	set_open(call);
	return true;
}

static void write_route(xprof_line *route, xprof_rule_value value)
{
	if (value.object) {
		/* An anonymous class's name goes on after a NUL. */
		xprof_line_append(route, xprof_text_of(ZSTR_VAL(value.object->ce->name)));
	} else {
		xprof_scrub_route(route, value.text);
	}
}

static int32_t read_status(const xprof_runtime_row *row, const xprof_rule_scope *scope)
{
	const zend_long status = xprof_rule_read_path(row->status, scope).number;

	if (status >= FIRST_FINAL_STATUS && status <= LAST_STATUS) {
		return (int32_t) status;
	}
	return state()->has_status || row->event == XPROF_WORKER_BEGINS ? 0 : row->default_status;
}

static xprof_work read_row(const xprof_runtime_row *row, const xprof_rule_scope *scope, xprof_rule_value name)
{
	xprof_line *route = &xprof_loaded.rows->route;
	xprof_work work = {
		.type = row->type,
		.method = xprof_rule_read_text(row->method, scope),
		.uri = xprof_rule_read_text(row->uri, scope),
		.traceparent = xprof_rule_read_text(row->traceparent, scope),
		.trigger = xprof_rule_read_text(row->trigger, scope),
		.cookies = xprof_rule_read_text(row->cookies, scope),
		.cookie = xprof_rule_read_text(row->cookie, scope),
		.is_aborted = row->aborts,
		.status = read_status(row, scope),
		.failed = row->fails || xprof_rule_read_path(row->fails_if, scope).number,
	};

	xprof_line_clear(route);
	if (!state()->has_route || row->event == XPROF_WORKER_BEGINS) {
		write_route(route, row->route ? xprof_rule_read_path(row->route, scope) : name);
		if (row->read) {
			row->read(scope, &work, route);
		}
	}
	xprof_line_finish(route, false);
	work.route = xprof_line_text(route);
	return work;
}

static void apply(awaited_call call, const xprof_rule_scope *scope, xprof_rule_value name)
{
	const xprof_runtime_row *row = call.row;
	xprof_work work = read_row(row, scope, name);

	/* A server stops, or calls something else than its callback. */
	if (row->method && !work.method.length) {
		return;
	}
	if (row->event == XPROF_WORKER_ENDS) {
		end_request(&work);
		return;
	}
	if (row->event == XPROF_WORKER_BEGINS && !begin_request(call, scope)) {
		return;
	}
	state()->has_route |= state()->open.row && work.route.length;
	state()->has_status |= state()->open.row && work.status;
	worker.listener(row->event, &work);
}

static void apply_in_task(void *data)
{
	const awaited_call *call = data;

	apply(*call, &(xprof_rule_scope){.this = &call->frame->This, .arguments = call->frame}, (xprof_rule_value){0});
}

/* Returns whether the row is one for requests that overlap, or the call is about one of them. */
static bool follow_among_tasks(awaited_call call)
{
	xprof_task *task = xprof_task_of_object(call.of);
	const request_state *rules = task ? task->rules : NULL;
	const bool is_its_own = rules && (call.of == rules->open.of || call.of == rules->connection);

	if (call.row->event == XPROF_WORKER_HANDS_ON && call.of && !is_its_own) {
		xprof_task_mark(call.of);
	} else if (call.row->event == XPROF_WORKER_JOINS && task && (task != xprof_task_now || !task->visits)) {
		xprof_task_join(task, call.frame);
	} else if (call.row->event == XPROF_WORKER_LEAVES) {
		xprof_task_leave_all();
	} else if (call.row->event <= XPROF_WORKER_ENDS && is_its_own && !call.row->is_result) {
		xprof_task_run(task, apply_in_task, &call);
		return true;
	}
	return call.row->event > XPROF_WORKER_ENDS;
}

static bool may_apply(const xprof_runtime_row *row)
{
	if (row->event > XPROF_WORKER_BEGINS) {
		return xprof_open_tasks || (worker.alone.open.row && row->event <= XPROF_WORKER_ENDS);
	}
	/* What begins inside a request is part of it, unless it is a server's next. */
	return !worker.alone.open.row && (!xprof_task_now || row->overlaps);
}

/* Returns the rule's row if it applies to the call. */
static const xprof_runtime_row *follow(const xprof_rule *rule, const zend_execute_data *frame)
{
	const xprof_runtime_row *user_row = rule->type == XPROF_TYPE_JOB ? &users_job : &users_request;
	const xprof_runtime_row *row = rule->row ? rule->row : user_row;
	const xprof_rule_scope scope = {.this = &frame->This, .arguments = frame};

	if (!may_apply(row)) {
		return NULL;
	}
	const awaited_call call = {frame, row, (zend_object *) xprof_rule_read_path(row->of, &scope).object};

	if (row->event > XPROF_WORKER_BEGINS && xprof_open_tasks && follow_among_tasks(call)) {
		return row;
	}
	if (row->event > XPROF_WORKER_BEGINS && (!state()->open.row || (row->of && call.of != state()->open.of))) {
		return NULL;
	}
	if (!row->is_result) {
		apply(call, &scope, rule->row ? (xprof_rule_value){0} : xprof_rule_read_name(rule, frame));
	} else if (row->event == XPROF_WORKER_BEGINS) {
		state()->result = call;
		worker.listener(XPROF_WORKER_WAITS, NULL);
	} else if (!state()->has_route) {
		state()->result = call;
	}
	return row;
}

static void wait_for_requests(const xprof_runtime_row *row)
{
	if (xprof_loaded.finds >= XPROF_FINDS_JOBS && may_apply(row) && !xprof_open_tasks) {
		worker.listener(XPROF_WORKER_WAITS, NULL);
	}
}

void xprof_worker_on_builtin(const xprof_runtime_row *row, const zend_execute_data *frame)
{
	if (row->event == XPROF_WORKER_WAITS) {
		wait_for_requests(row);
	} else if (xprof_loaded.rows) {
		follow(&(xprof_rule){.row = row}, frame);
	}
}

static bool is_callback_of(const xprof_rule *rule, const zend_execute_data *frame)
{
	if (!rule->row->takes) {
		return xprof_rule_is_called_by(frame, &rule->callee);
	}
	const zend_function *caller = frame->prev_execute_data ? frame->prev_execute_data->func : NULL;
	const zend_object *first = caller && ZEND_USER_CODE(caller->type)
		? NULL
		: xprof_rule_read_path("$1", &(xprof_rule_scope){.arguments = frame}).object;

	return first && strcmp(ZSTR_VAL(first->ce->name), rule->row->takes) == 0;
}

bool xprof_rules_watch_call(const zend_execute_data *frame)
{
	if (!ZEND_USER_CODE(frame->func->type) || (frame->func->common.fn_flags & ZEND_ACC_GENERATOR)) {
		return false;
	}
	const xprof_rule_mask matched = xprof_rule_set_match(frame);

	if (xprof_mask_has_any(xprof_rule_set_only(XPROF_FOR_ROUTES, matched))) {
		xprof_route_on_call();
	}
	/* The user's rules come first. */
	xprof_rule_mask rest = xprof_rule_set_only(XPROF_FOR_WORKERS, matched), first = rest;

	if (xprof_mask_has_any(first) && xprof_rule_set_next(&first)->is_users) {
		worker.ruled = (xprof_ruled_jobs){worker.ruled.boundaries + 1, frame};
	}
	if (!xprof_loaded.rows) {
		return false;
	}
	/* A recording that begins may make the set anew, so the loop ends there. */
	while (xprof_mask_has_any(rest)) {
		const xprof_rule *rule = xprof_rule_set_next(&rest);
		const xprof_runtime_row *row = rule->row && rule->row->is_callback ? NULL : follow(rule, frame);

		if (row && (row->event == XPROF_WORKER_BEGINS || row->is_body)) {
			return row->is_body && state()->has_route;
		}
	}
	for (rest = xprof_loaded.callbacks; xprof_watch.wants_all && xprof_mask_has_any(rest);) {
		const xprof_rule *rule = &xprof_loaded.rows->rules[xprof_mask_take(&rest)];

		if (!(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) && is_callback_of(rule, frame)) {
			follow(rule, frame);
		}
	}
	return false;
}

static void end_with_call(size_t bytes_to_free)
{
	const awaited_call call = state()->open;
	xprof_work work = {.threw = EG(exception) && !zend_is_graceful_exit(EG(exception)), .bytes_to_free = bytes_to_free};
	zval of;

	if (call.row->finish) {
		ZVAL_OBJ(&of, call.of);
		call.row->finish(&of, &work);
	}
	if (call.row->default_status && (work.threw || !state()->has_status)) {
		work.status = work.threw ? STATUS_OF_EXCEPTION : call.row->default_status;
	}
	end_request(&work);
}

void xprof_rules_watch_return(zend_execute_data *frame, zval *result, bool has_variables)
{
	if (frame == worker.ruled.latest) {
		worker.ruled = (xprof_ruled_jobs){worker.ruled.boundaries + 1, NULL};
	}
	if (xprof_open_tasks && frame != state()->open.frame) {
		xprof_task_leave(frame);
	}
	/* After exit() or a fatal error the request ends with the script, which knows how. */
	if ((frame != state()->open.frame && frame != state()->result.frame) || CG(unclean_shutdown)
		|| (EG(exception) && zend_is_unwind_exit(EG(exception)))) {
		return;
	}
	if (frame == state()->open.frame) {
		const bool frees = has_variables && xprof_locals_may_be_freed(frame, result);

		end_with_call(frees ? xprof_locals_bytes_to_free(frame, result) : 0);
		xprof_locals_after_return();
		return;
	}
	const awaited_call call = {NULL, state()->result.row, state()->result.of};

	state()->result = (awaited_call){0};
	if (result && !EG(exception) && (call.row->event == XPROF_WORKER_BEGINS) == !state()->open.row) {
		apply(call, &(xprof_rule_scope){.this = result}, (xprof_rule_value){0});
	}
}

xprof_ruled_jobs xprof_worker_ruled_jobs(void)
{
	return worker.ruled;
}

bool xprof_rules_name(const zend_function *function)
{
	xprof_rule_set_match(&(zend_execute_data){.func = (zend_function *) function});
	return ZEND_USER_CODE(function->type) && xprof_rules_may_match(function);
}

void xprof_worker_expect_callback(const xprof_runtime_row *row)
{
	if (worker.listener && !xprof_loaded.has_serving_callback) {
		/* The hooks do not look for callbacks while they trace the whole script. */
		wait_for_requests(row);
		xprof_loaded_add(row);
		xprof_worker_on_task_change();
	}
}

void xprof_worker_release_rules(void)
{
	if (!xprof_loaded.rows) {
		worker.ruled.latest = NULL;
		xprof_watch_switch(false);
		xprof_rule_set_stop();
	}
}

void xprof_worker_look(void)
{
	if (!worker.listener || worker.is_unwatched) {
		return;
	}
	xprof_loaded_look();
	xprof_worker_on_task_change();
	if (xprof_loaded.rows && !xprof_watch.is_on && xprof_loaded.finds >= XPROF_FINDS_JOBS
		&& xprof_loaded_has_worked()) {
		worker.is_unwatched = true;
		worker.listener(XPROF_WORKER_WAITS, NULL);
	}
}

void xprof_worker_start(xprof_worker_listener listener, xprof_worker_finds finds)
{
	worker.listener = listener;
	xprof_loaded_start(finds);
	xprof_watch.on_compiled = xprof_worker_look;
	xprof_worker_look();
}

void xprof_worker_stop(void)
{
	if (worker.listener || xprof_loaded.rows) {
		free(xprof_loaded.rows);
		xprof_loaded = (xprof_loaded_state){0};
		xprof_locals_forget();
		memset(&worker, 0, sizeof(worker));
		xprof_watch.on_compiled = NULL;
		xprof_watch.wants_all = false;
		xprof_worker_release_rules();
	}
}
