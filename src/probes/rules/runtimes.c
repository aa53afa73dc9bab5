#include "src/probes/rules/runtimes.h"

#include <zlib.h>

#include "src/base/ascii.h"
#include "src/scrub/scrub.h"

#define LARAVEL_QUEUE "Illuminate\\Queue\\"
#define MESSENGER "Symfony\\Component\\Messenger\\"
#define MESSENGER_FLUSH(bus) \
	{ \
		.call = MESSENGER "Worker::flush>" MESSENGER bus "::dispatch", .event = XPROF_WORKER_BEGINS, \
		.type = XPROF_TYPE_JOB, .route = "$1->message", .read = name_flush \
	}
#define OCTANE "Laravel\\Octane\\"
#define OCTANE_VARIABLE(name) "$1->server->parameters[" name "]"
#define ROADRUNNER "Spiral\\RoadRunner\\Http\\HttpWorker::"
#define REACT "React\\Http\\Io\\"
#define AMP "Amp\\Http\\Server\\"
#define REVOLT "Revolt\\EventLoop\\"
#define SWOOLE_RESPONSE "Swoole\\Http\\Response::"
#define TEST_CASE "PHPUnit\\Framework\\TestCase"

#define PEST_METHOD XPROF_TEXT("__pest_evaluable_")
#define PHPUNIT_9_FAILURE 3
#define PHPUNIT_9_ERROR 4

/* All queued listeners have one class, as do all mails. Their display name is their own, but a job's can be any text.
 */
static void read_laravel_payload(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	const xprof_text shown = xprof_rule_read_text("$this[displayName]", scope);

	xprof_scrub_route(route,
		xprof_is_class_name(shown) ? shown : xprof_rule_read_text("$this[data][commandName] ?? $this[job]", scope));
}

static void name_flush(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	xprof_line_append(route, XPROF_TEXT(" (flush)"));
}

static void read_whole_url(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	xprof_text rest = work->uri;

	xprof_take(&rest, "/", false);
	if (xprof_take_prefix(&rest, "//")) {
		xprof_take(&rest, "/?#", false);
		work->uri = rest.length ? rest : XPROF_TEXT("/");
	}
}

static void take_header(xprof_text line, xprof_text name, xprof_text *value)
{
	if (xprof_rule_pattern_fits(name, xprof_take(&line, ":", false))) {
		xprof_take(&line, ": \t", true);
		*value = line;
	}
}

/* Workerman parses a request only on demand. */
static void read_raw_request(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	xprof_text rest = xprof_rule_read_text("$2->buffer", scope), line = xprof_take(&rest, "\r", false);

	work->method = xprof_take(&line, " ", false);
	xprof_take(&line, " ", true);
	work->uri = xprof_take(&line, " ", false);
	if (!xprof_take_prefix(&line, " HTTP/")) {
		work->method = (xprof_text){0};
		return;
	}
	while (xprof_take_prefix(&rest, "\r\n") && (line = xprof_take(&rest, "\r", false)).length) {
		take_header(line, XPROF_TEXT("x-xprof"), &work->trigger);
		take_header(line, XPROF_TEXT("cookie"), &work->cookies);
		take_header(line, XPROF_TEXT("traceparent"), &work->traceparent);
	}
}

/* ReactPHP keeps a header under the name that the client spelt. */
static xprof_text read_react_header(const xprof_rule_scope *scope, const char *path_of_name)
{
	xprof_rule_scope named = *scope;

	named.name = xprof_rule_read_text(path_of_name, scope);
	return xprof_rule_read_text("$2->headers[*][0]", &named);
}

static void read_react_headers(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	work->traceparent = read_react_header(scope, "$2->headerNamesLowerCase[traceparent]");
	work->trigger = read_react_header(scope, "$2->headerNamesLowerCase[x-xprof]");
	work->cookies = read_react_header(scope, "$2->headerNamesLowerCase[cookie]");
}

/* Keeps apart the data sets whose keys differ only in what was left out. It is the same in every run. */
static void append_checksum(xprof_line *route, xprof_text key)
{
	char text[sizeof("~abcdef")];

	snprintf(text, sizeof(text), "~%06x", (unsigned) crc32(0, (const Bytef *) key.bytes, (uInt) key.length) >> 8);
	xprof_line_append(route, xprof_text_of(text));
}

/* As PHPUnit's --filter takes them. Pest names a data set that has no key by its values, in brackets. */
static void append_data_set(xprof_line *route, const zval *key, bool is_pest)
{
	char digits[XPROF_INT_BYTES];

	if (key && Z_TYPE_P(key) == IS_LONG) {
		xprof_line_append(route, XPROF_TEXT("#"));
		xprof_line_append(route, xprof_text_of_int(Z_LVAL_P(key), digits));
	} else if (key && Z_TYPE_P(key) == IS_STRING && Z_STRLEN_P(key)) {
		const xprof_text whole = xprof_text_of_zstr(Z_STR_P(key));
		const size_t start = route->length + strlen("@");
		xprof_text rest = whole;

		xprof_line_append(route, XPROF_TEXT("@"));
		xprof_scrub_name(route, xprof_take(&rest, is_pest ? "(" : "", false), XPROF_ID_SECRET);
		xprof_line_append(route, rest.length ? XPROF_TEXT("(?)") : rest);
		if (start <= route->length && !xprof_text_equals(xprof_text_skip(xprof_line_text(route), start), whole)) {
			append_checksum(route, whole);
		}
	}
}

/* One of TestCase's private properties: a test may well have a $name or a $status of its own. */
static const zval *test_property(const zval *test, const char *name)
{
	const zend_class_entry *class = Z_OBJCE_P(test);

	while (class && !zend_string_equals_literal(class->name, TEST_CASE)) {
		class = class->parent;
	}
	const zend_property_info *info = class ? zend_hash_str_find_ptr(&class->properties_info, name, strlen(name)) : NULL;

	return info && !(info->flags & ZEND_ACC_STATIC) ? OBJ_PROP(Z_OBJ_P(test), info->offset) : NULL;
}

static void read_test(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route)
{
	const zval *name = test_property(scope->this, "methodName");

	name = name ? name : test_property(scope->this, "name");
	if (!name || Z_TYPE_P(name) != IS_STRING) {
		return;
	}
	const xprof_text method = xprof_text_of_zstr(Z_STR_P(name));
	const bool is_pest = xprof_text_starts_with(method, PEST_METHOD);
	xprof_text class = xprof_text_of(ZSTR_VAL(Z_OBJCE_P(scope->this)->name));

	if (is_pest) {
		xprof_take_prefix(&class, "P\\");
	}
	xprof_line_append(route, class);
	xprof_line_append(route, XPROF_TEXT("::"));
	xprof_line_append(route, xprof_text_skip(method, is_pest ? PEST_METHOD.length : 0));
	append_data_set(route, test_property(scope->this, "dataName"), is_pest);
}

/* A test that is skipped throws too. */
static void finish_test(const zval *test, xprof_work *work)
{
	const zval *status = test_property(test, "status");

	work->threw = false;
	if (status && Z_TYPE_P(status) == IS_OBJECT) {
		const xprof_text class = xprof_text_of_zstr(Z_OBJCE_P(status)->name);

		work->failed =
			xprof_text_ends_with(class, XPROF_TEXT("\\Failure")) || xprof_text_ends_with(class, XPROF_TEXT("\\Error"));
	} else if (status && Z_TYPE_P(status) == IS_LONG) {
		work->failed = Z_LVAL_P(status) == PHPUNIT_9_FAILURE || Z_LVAL_P(status) == PHPUNIT_9_ERROR;
	}
}

const xprof_runtime_row xprof_runtime_rows[] = {
	{.call = LARAVEL_QUEUE "Worker::daemon", .event = XPROF_WORKER_WAITS},
	{.call = LARAVEL_QUEUE "Worker::runNextJob", .event = XPROF_WORKER_WAITS},
	{.call = LARAVEL_QUEUE "Listener::listen", .event = XPROF_WORKER_WAITS},
	{.call = "Laravel\\Horizon\\MasterSupervisor::monitor", .event = XPROF_WORKER_WAITS},
	{.call = "Laravel\\Horizon\\Supervisor::monitor", .event = XPROF_WORKER_WAITS},
	{.call = LARAVEL_QUEUE "Worker::process", .event = XPROF_WORKER_BEGINS, .type = XPROF_TYPE_JOB, .of = "$2"},
	{.call = LARAVEL_QUEUE "Jobs\\Job::payload",
		.event = XPROF_WORKER_TELLS,
		.is_result = true,
		.of = "$this",
		.read = read_laravel_payload},
	/* A driver may have a payload() of its own. */
	{.call = LARAVEL_QUEUE "CallQueuedHandler::call",
		.event = XPROF_WORKER_TELLS,
		.of = "$1",
		.route = "$2[commandName]"},
	{.call = LARAVEL_QUEUE "Jobs\\Job::fire", .event = XPROF_WORKER_TELLS, .of = "$this", .is_body = true},
	{.call = LARAVEL_QUEUE "Worker::raiseAfterJobEvent",
		.event = XPROF_WORKER_TELLS,
		.of = "$2",
		.fails_if = "$2->failed"},
	{.call = LARAVEL_QUEUE "Worker::handleJobException", .event = XPROF_WORKER_TELLS, .of = "$2", .fails = true},

	{.call = MESSENGER "Worker::run", .event = XPROF_WORKER_WAITS},
	{.call = MESSENGER "Worker::handleMessage",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_JOB,
		.of = "$1->message",
		.route = "$1->message"},
	/* A batch that is not full is handled when the worker idles or stops. */
	MESSENGER_FLUSH("MessageBus"),
	MESSENGER_FLUSH("RoutableMessageBus"),
	{.call = MESSENGER "MessageBus::dispatch", .event = XPROF_WORKER_TELLS, .of = "$1->message", .is_body = true},
	{.call = MESSENGER "Event\\WorkerMessageFailedEvent::__construct",
		.event = XPROF_WORKER_TELLS,
		.of = "$1->message",
		.fails = true},

	{.call = OCTANE "Commands\\StartCommand::handle", .event = XPROF_WORKER_WAITS},
	{.call = OCTANE "Worker::boot", .event = XPROF_WORKER_WAITS},
	{.call = OCTANE "Worker::handle",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.method = OCTANE_VARIABLE("REQUEST_METHOD"),
		.uri = OCTANE_VARIABLE("REQUEST_URI"),
		.traceparent = OCTANE_VARIABLE("HTTP_TRACEPARENT"),
		.trigger = OCTANE_VARIABLE("HTTP_X_XPROF"),
		.cookie = "$1->cookies->parameters[XPROF]"},
	{.call = OCTANE "Worker::handleTask", .event = XPROF_WORKER_BEGINS, .type = XPROF_TYPE_JOB, .route = "'task'"},
	{.call = OCTANE "Worker::handleTick", .event = XPROF_WORKER_BEGINS, .type = XPROF_TYPE_JOB, .route = "'tick'"},
	{.call = OCTANE "ApplicationGateway::terminate", .event = XPROF_WORKER_TELLS, .status = "$2->statusCode"},
	{.call = OCTANE "Worker::handleWorkerError", .event = XPROF_WORKER_TELLS, .default_status = 500, .fails = true},
	{.call = OCTANE "Events\\WorkerErrorOccurred::__construct", .event = XPROF_WORKER_TELLS, .fails = true},

	/* The function itself includes the wait. */
	{.call = "frankenphp_handle_request", .event = XPROF_WORKER_WAITS},
	{.call = "frankenphp_handle_request", .event = XPROF_WORKER_BEGINS, .is_callback = true},

	{.call = ROADRUNNER "waitRequest", .event = XPROF_WORKER_ENDS, .of = "$this"},
	{.call = ROADRUNNER "waitRequest",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.is_result = true,
		.of = "$this",
		.method = "$this->method",
		.uri = "$this->uri",
		.traceparent = "$this->headers[Traceparent][0]",
		.trigger = "$this->headers[X-Xprof][0]",
		.cookie = "$this->cookies[XPROF]",
		.cookies = "$this->headers[Cookie][0]",
		.read = read_whole_url},
	{.call = ROADRUNNER "respond", .event = XPROF_WORKER_TELLS, .of = "$this", .status = "$1"},
	/* How a worker reports an exception that it has caught. */
	{.call = "Spiral\\RoadRunner\\Worker::error", .event = XPROF_WORKER_TELLS, .fails = true},

	{.call = "Workerman\\Worker::runAll", .event = XPROF_WORKER_WAITS},
	{.call = "Workerman\\Connection\\TcpConnection::baseRead",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.is_callback = true,
		.of = "$1",
		.method = "$2->buffer",
		.read = read_raw_request},
	{.call = "Workerman\\Protocols\\Http::encode",
		.event = XPROF_WORKER_TELLS,
		.of = "$2",
		.status = "$1->status",
		.default_status = 200},

	/* Only once it returns: the workers are forked inside, and one that gets no request saves its start-up. */
	{.call = "Swoole\\Http\\Server::start", .event = XPROF_WORKER_WAITS, .is_builtin = true},
	{.call = "Swoole\\WebSocket\\Server::start", .event = XPROF_WORKER_WAITS, .is_builtin = true},
	{.call = "Swoole\\Http\\Server::start",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.is_callback = true,
		.takes = "Swoole\\Http\\Request",
		.unless = OCTANE "Worker",
		.overlaps = true,
		.of = "$2",
		.method = "$1->server[request_method]",
		.uri = "$1->server[request_uri]",
		.traceparent = "$1->header[traceparent]",
		.trigger = "$1->header[x-xprof]",
		.cookie = "$1->cookie[XPROF]",
		.cookies = "$1->header[cookie]",
		.default_status = 200},
	{.call = SWOOLE_RESPONSE "status", .event = XPROF_WORKER_TELLS, .is_builtin = true, .of = "$this", .status = "$1"},
	{.call = SWOOLE_RESPONSE "setStatusCode",
		.event = XPROF_WORKER_TELLS,
		.is_builtin = true,
		.of = "$this",
		.status = "$1"},
	{.call = SWOOLE_RESPONSE "redirect",
		.event = XPROF_WORKER_TELLS,
		.is_builtin = true,
		.of = "$this",
		.status = "$2",
		.default_status = 302},

	/* Middleware passes on copies of the request, which share its URI. */
	{.call = REACT "StreamingServer::listen", .event = XPROF_WORKER_WAITS},
	{.call = REACT "StreamingServer::handleRequest",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.overlaps = true,
		.outlasts_call = true,
		.of = "$2->uri",
		.connection = "$1",
		.method = "$2->method",
		.uri = "$2->uri->path",
		.read = read_react_headers},
	/* Once the body has arrived. */
	{.call = REACT "MiddlewareRunner::call", .event = XPROF_WORKER_JOINS, .of = "$1->uri"},
	{.call = REACT "StreamingServer::handleResponse",
		.event = XPROF_WORKER_ENDS,
		.of = "$2->uri",
		.status = "$3->statusCode"},
	/* The handler's promise may never settle. */
	{.call = "React\\Socket\\Connection::close", .event = XPROF_WORKER_ENDS, .of = "$this", .aborts = true},

	{.call = AMP "SocketHttpServer::start", .event = XPROF_WORKER_WAITS},
	{.call = AMP "Driver\\Internal\\AbstractHttpDriver::handleRequest",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_WEB,
		.overlaps = true,
		.method = "$1->method",
		.uri = "$1->uri->uri->path",
		.traceparent = "$1->headers[traceparent][0]",
		.trigger = "$1->headers[x-xprof][0]",
		.cookie = "$1->cookies[XPROF]->value"},
	{.call = AMP "Driver\\Http*::write", .event = XPROF_WORKER_TELLS, .status = "$2->status"},

	/* Amp\async() starts no fiber: it queues a closure with the state of its future, for whichever fiber is free. */
	{.call = REVOLT "Internal\\AbstractDriver::queue", .event = XPROF_WORKER_HANDS_ON, .of = "$2"},
	{.call = REVOLT "Internal\\AbstractDriver::invokeMicrotasks",
		.event = XPROF_WORKER_JOINS,
		.is_callback = true,
		.of = "$1"},
	{.call = REVOLT "FiberLocal::clear", .event = XPROF_WORKER_LEAVES},

	/* Unlike run(), this is called only in the process that really runs the test. */
	{.call = TEST_CASE "::runBare",
		.event = XPROF_WORKER_BEGINS,
		.type = XPROF_TYPE_TEST,
		.of = "$this",
		.read = read_test,
		.finish = finish_test},

	{0},
};

static_assert(XPROF_COUNT_OF(xprof_runtime_rows) <= XPROF_MAX_RUNTIME_RULES, "raise that number");
