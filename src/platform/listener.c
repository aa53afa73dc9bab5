#include "src/platform/listener.h"

#ifdef __linux__

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "src/platform/os.h"
#include "src/platform/process_copy.h"
#include "src/platform/random.h"
#include "src/platform/signal_mask.h"

/* A profile is built on it, in a copy of the process. */
#define THREAD_STACK_BYTES ((size_t) 1 << 20)

/* A daemon closes its standard streams, and expects the next files that it opens to take their numbers. */
#define LOWEST_DESCRIPTOR 10

#define STALL_MS 5000
#define STOP_WAIT_MS 1000
#define STEP_MS 5

static struct {
	void (*serve)(void);
	char name[16]; /* as long as a thread's can be */
	pthread_t thread;
	int64_t thread_id;
	int socket;
	volatile int client; /* or -1 */
	bool client_has_enough;
	volatile bool has_copy;
	bool runs;
	volatile bool stops;
} listener;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static xprof_buffer posted;
static volatile size_t backlog_bytes;

static int move_up(int descriptor)
{
	const int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, LOWEST_DESCRIPTOR);

	if (descriptor >= 0) {
		close(descriptor);
	}
	return moved;
}

static int accept_client(void)
{
	return move_up(accept4(listener.socket, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

/* A child of the program may have a copy of the descriptor, so closing it is not enough. */
static void hang_up(int descriptor)
{
	if (descriptor >= 0) {
		shutdown(descriptor, SHUT_RDWR);
		close(descriptor);
	}
}

/* A daemon may have become another user since the thread began. */
static bool may_attach(int client)
{
	struct ucred peer;
	socklen_t size = sizeof(peer);

	return getsockopt(client, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0
		&& (peer.uid == 0 || (peer.uid == getuid() && peer.uid == geteuid()));
}

static xprof_buffer take_posted(void)
{
	pthread_mutex_lock(&lock);
	const xprof_buffer taken = posted;
	posted = (xprof_buffer){0};
	pthread_mutex_unlock(&lock);
	return taken;
}

static void drop(xprof_buffer bytes)
{
	pthread_mutex_lock(&lock);
	backlog_bytes -= bytes.length;
	pthread_mutex_unlock(&lock);
	xprof_buffer_free(&bytes);
}

static void *run(void *unused)
{
	struct pollfd calls = {listener.socket, POLLIN, 0};

	listener.thread_id = xprof_os_thread_id();
	prctl(PR_SET_NAME, listener.name);
	while (!listener.stops && !(calls.revents & POLLNVAL)) {
		const int client = poll(&calls, 1, -1) > 0 ? accept_client() : -1;

		if (client < 0) {
			/* The process may be out of descriptors. */
			poll(NULL, 0, listener.stops ? 0 : STEP_MS);
		} else if (may_attach(client)) {
			drop(take_posted());
			listener.client_has_enough = false;
			listener.client = client;
			listener.serve();
			listener.client = -1;
			drop(take_posted());
		}
		hang_up(client);
	}
	return NULL;
}

static bool open_socket(void)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};

	snprintf(listener.name, sizeof(listener.name), "xprof@%09" PRIx64, xprof_random() & UINT64_C(0xFFFFFFFFF));
	memcpy(address.sun_path + 1, listener.name, sizeof(listener.name));
	listener.socket = move_up(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));

	const socklen_t size = offsetof(struct sockaddr_un, sun_path) + sizeof(listener.name);
	return listener.socket >= 0 && bind(listener.socket, (struct sockaddr *) &address, size) == 0
		&& listen(listener.socket, 1) == 0;
}

bool xprof_listener_start(void (*serve)(void))
{
	pthread_attr_t attributes;
	xprof_signal_mask before;

	listener.serve = serve;
	listener.client = -1;
	listener.stops = false;
	xprof_process_copy_prepare();
	if (open_socket()) {
		pthread_attr_init(&attributes);
		pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
		xprof_signals_block(&before);
		listener.runs = pthread_create(&listener.thread, &attributes, run, NULL) == 0;
		xprof_signals_unblock(&before);
		pthread_attr_destroy(&attributes);
	}
	if (!listener.runs) {
		hang_up(listener.socket);
	}
	return listener.runs;
}

bool xprof_listener_stop(void)
{
	if (!listener.runs) {
		return false;
	}
	listener.stops = true;
	shutdown(listener.socket, SHUT_RDWR);
	pthread_join(listener.thread, NULL);
	xprof_os_await_thread_exit(listener.thread_id);
	close(listener.socket);
	drop(take_posted());
	listener.runs = false;
	return true;
}

bool xprof_listener_forked(void)
{
	if (!listener.runs) {
		return false;
	}
	close(listener.socket);
	if (listener.client >= 0) {
		close(listener.client);
	}
	/* The thread may have held the lock, and been in the middle of taking the messages. */
	pthread_mutex_init(&lock, NULL);
	posted = (xprof_buffer){0};
	backlog_bytes = 0;
	listener.runs = listener.has_copy = false;
	return true;
}

void xprof_listener_post(xprof_buffer *message)
{
	if (xprof_os_pid() != getpid()) {
		/* Unless the original is still in the middle of a message. */
		if (!message->failed && !backlog_bytes && !listener.has_copy) {
			xprof_client_send(xprof_buffer_text(message));
		}
		xprof_buffer_free(message);
		return;
	}
	pthread_mutex_lock(&lock);
	const size_t before = posted.length;
	if (before || posted.failed) {
		xprof_buffer_append(&posted, xprof_buffer_text(message));
		posted.failed |= message->failed;
		xprof_buffer_free(message);
	} else {
		posted = *message;
	}
	backlog_bytes += posted.length - before;
	pthread_mutex_unlock(&lock);
	*message = (xprof_buffer){0};
}

size_t xprof_listener_backlog(void)
{
	return backlog_bytes;
}

void xprof_listener_await_idle(int ms)
{
	for (; (backlog_bytes || listener.has_copy) && ms > 0; ms -= STEP_MS) {
		poll(NULL, 0, STEP_MS);
	}
}

/* Whether the client became ready for that before it had stalled. */
static bool await_client(short event)
{
	struct pollfd client = {listener.client, event, 0};

	for (int ms = 0; ms < (listener.stops ? STOP_WAIT_MS : STALL_MS); ms += STEP_MS) {
		if (poll(&client, 1, STEP_MS) > 0) {
			return true;
		}
	}
	return false;
}

bool xprof_client_read_line(char *line, size_t size)
{
	for (size_t i = 0; i < size && await_client(POLLIN) && read(listener.client, line + i, 1) == 1; i++) {
		if (line[i] == '\n') {
			line[i] = '\0';
			return true;
		}
	}
	return false;
}

xprof_client_state xprof_client_wait(int ms)
{
	struct pollfd sockets[] = {
		{listener.client, listener.client_has_enough ? 0 : POLLRDHUP, 0}, {listener.socket, POLLIN, 0}};

	poll(sockets, XPROF_COUNT_OF(sockets), ms);
	if (sockets[1].revents & POLLIN) {
		hang_up(accept_client());
	}
	if (listener.stops || (sockets[0].revents & ~POLLRDHUP)) {
		return XPROF_CLIENT_IS_GONE;
	}
	listener.client_has_enough |= sockets[0].revents != 0;
	return listener.client_has_enough ? XPROF_CLIENT_HAS_ENOUGH : XPROF_CLIENT_WAITS;
}

bool xprof_client_send(xprof_text bytes)
{
	while (bytes.length) {
		const ssize_t sent = send(listener.client, bytes.bytes, bytes.length, MSG_NOSIGNAL);

		if (sent < 0 && (errno != EAGAIN || !await_client(POLLOUT))) {
			/* Half a message cannot be followed by another. */
			shutdown(listener.client, SHUT_RDWR);
			return false;
		}
		bytes = xprof_text_skip(bytes, (size_t) MAX(sent, 0));
	}
	return true;
}

bool xprof_client_flush(void)
{
	const xprof_buffer bytes = take_posted();
	const bool sent = !bytes.failed && xprof_client_send(xprof_buffer_text(&bytes));

	drop(bytes);
	return sent;
}

bool xprof_client_serve_from_copy(bool (*work)(bool is_waiting))
{
	listener.has_copy = true;

	const int64_t copy = xprof_process_copy_start(work, listener.client);
	bool succeeded = false;

	for (int gone_ms = 0; copy > 0 && !xprof_process_copy_has_ended(copy, &succeeded);) {
		if (xprof_client_wait(STEP_MS) != XPROF_CLIENT_IS_GONE) {
			continue;
		}
		poll(NULL, 0, STEP_MS);
		gone_ms += STEP_MS;
		if (gone_ms >= STOP_WAIT_MS) {
			shutdown(listener.client, SHUT_RDWR);
			kill((pid_t) copy, SIGKILL);
		}
	}
	listener.has_copy = false;
	return succeeded;
}

#else

bool xprof_listener_start(void (*serve)(void))
{
	return false;
}

bool xprof_listener_stop(void)
{
	return false;
}

bool xprof_listener_forked(void)
{
	return false;
}

void xprof_listener_post(xprof_buffer *message)
{
	xprof_buffer_free(message);
}

size_t xprof_listener_backlog(void)
{
	return 0;
}

void xprof_listener_await_idle(int ms)
{
}

bool xprof_client_read_line(char *line, size_t size)
{
	return false;
}

xprof_client_state xprof_client_wait(int ms)
{
	return XPROF_CLIENT_IS_GONE;
}

bool xprof_client_send(xprof_text bytes)
{
	return false;
}

bool xprof_client_flush(void)
{
	return false;
}

bool xprof_client_serve_from_copy(bool (*work)(bool is_waiting))
{
	return false;
}

#endif
