/* A threaded PHP server in small: host INI REQUESTS SCRIPT...
 *
 * Each script gets a thread, which serves it as many times as REQUESTS says. The threads' output is printed at the end,
 * one after the other. A script calls meet() to wait until all the others have called it too. */

#include <sapi/embed/php_embed.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef ZTS
#error "This needs a thread-safe PHP"
#endif

#define MAX_THREADS 8

typedef struct {
	pthread_t thread;
	const char *script;
	char *output;
	size_t output_bytes;
	bool failed;
} worker;

ZEND_TSRMLS_CACHE_DEFINE()

static pthread_barrier_t meeting;
static long requests;
static __thread FILE *thread_output;

ZEND_BEGIN_ARG_INFO(arginfo_meet, 0)
ZEND_END_ARG_INFO()

static PHP_FUNCTION(meet)
{
	pthread_barrier_wait(&meeting);
}

static const zend_function_entry host_functions[] = {PHP_FE(meet, arginfo_meet) PHP_FE_END};

static zend_module_entry host_module = {
	STANDARD_MODULE_HEADER, "host", host_functions, NULL, NULL, NULL, NULL, NULL, NULL, STANDARD_MODULE_PROPERTIES};

static int start_php(sapi_module_struct *sapi)
{
	return php_module_startup(sapi, &host_module);
}

static size_t write_output(const char *text, size_t bytes)
{
	return fwrite(text, 1, bytes, thread_output ? thread_output : stdout);
}

static bool serve_request(const char *script)
{
	zend_file_handle file;

	if (php_request_startup() == FAILURE) {
		return false;
	}
	zend_stream_init_filename(&file, script);
	bool ran = php_execute_script(&file);
	zend_destroy_file_handle(&file);
	php_request_shutdown(NULL);
	return ran;
}

static void *work(void *argument)
{
	worker *self = argument;

	ts_resource(0);
	ZEND_TSRMLS_CACHE_UPDATE();
	thread_output = open_memstream(&self->output, &self->output_bytes);
	for (long request = 0; request < requests; request++) {
		self->failed |= !serve_request(self->script);
	}
	ts_free_thread();
	fclose(thread_output);
	return NULL;
}

int main(int argc, char **argv)
{
	worker workers[MAX_THREADS] = {0};
	int count = argc - 3;
	bool failed = false;

	if (count < 1 || count > MAX_THREADS) {
		fprintf(stderr, "Usage: %s INI REQUESTS SCRIPT...\n", argv[0]);
		return 2;
	}
	requests = strtol(argv[2], NULL, 10);
	php_embed_module.php_ini_path_override = argv[1];
	php_embed_module.startup = start_php;
	php_embed_module.ub_write = write_output;
	if (php_embed_init(0, NULL) == FAILURE) {
		return 1;
	}
	ZEND_TSRMLS_CACHE_UPDATE();

	pthread_barrier_init(&meeting, NULL, count);
	for (int i = 0; i < count; i++) {
		workers[i].script = argv[3 + i];
		if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0) {
			fputs("Could not start a thread\n", stderr);
			return 1;
		}
	}
	for (int i = 0; i < count; i++) {
		pthread_join(workers[i].thread, NULL);
		fwrite(workers[i].output, 1, workers[i].output_bytes, stdout);
		free(workers[i].output);
		failed |= workers[i].failed;
	}

	php_embed_shutdown();
	return failed;
}
