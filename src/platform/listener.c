#include "src/platform/listener.h"

#ifdef __linux__

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "src/platform/descriptor.h"
#include "src/platform/os.h"
#include "src/platform/process_copy.h"
#include "src/platform/random.h"
#include "src/platform/signal_mask.h"

/* A profile is built on it, in a copy of the process. */
#define THREAD_STACK_BYTES ((size_t) 1 << 20)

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

/* The messages on their way from PHP's thread to the client. */
static struct {
	pthread_mutex_t lock;
	xprof_buffer posted;
	volatile size_t unsent_bytes; /* of those, and of what is being sent */
} outbox = {.lock = PTHREAD_MUTEX_INITIALIZER};

static int accept_client(void)
{
	return xprof_descriptor_move_up(accept4(listener.socket, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK));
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
	pthread_mutex_lock(&outbox.lock);
	const xprof_buffer taken = outbox.posted;
	outbox.posted = (xprof_buffer){0};
	pthread_mutex_unlock(&outbox.lock);
	return taken;
}

static void drop(xprof_buffer bytes)
{
	pthread_mutex_lock(&outbox.lock);
	outbox.unsent_bytes -= bytes.length;
	pthread_mutex_unlock(&outbox.lock);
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
	listener.socket = xprof_descriptor_move_up(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));

	const socklen_t size = offsetof(struct sockaddr_un, sun_path) + sizeof(listener.name);
	return listener.socket >= 0 && bind(listener.socket, (struct sockaddr *) &address, size) == 0
		&& listen(listener.socket, 1) == 0;
}

bool xprof_listener_start(void (*serve)(void))
{
	listener.serve = serve;
	listener.client = -1;
	listener.stops = false;
	xprof_process_copy_prepare();
	listener.runs = open_socket() && xprof_thread_start(&listener.thread, THREAD_STACK_BYTES, run);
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
	pthread_mutex_init(&outbox.lock, NULL);
	outbox.posted = (xprof_buffer){0};
	outbox.unsent_bytes = 0;
	listener.runs = listener.has_copy = false;
	return true;
}

bool xprof_listener_post(xprof_buffer *message)
{
	if (xprof_os_pid() != getpid()) {
		const bool sent = !message->failed && xprof_client_send(xprof_buffer_text(message));

		xprof_buffer_free(message);
		return sent;
	}
	pthread_mutex_lock(&outbox.lock);
	const size_t before = outbox.posted.length;
	if (before || outbox.posted.failed) {
		xprof_buffer_append(&outbox.posted, xprof_buffer_text(message));
		outbox.posted.failed |= message->failed;
		xprof_buffer_free(message);
	} else {
		outbox.posted = *message;
	}
	outbox.unsent_bytes += outbox.posted.length - before;
	pthread_mutex_unlock(&outbox.lock);
	*message = (xprof_buffer){0};
	return true;
}

size_t xprof_listener_backlog(void)
{
	return outbox.unsent_bytes;
}

bool xprof_listener_await_idle(int ms)
{
	for (; outbox.unsent_bytes || listener.has_copy; ms -= STEP_MS) {
		if (ms <= 0) {
			return false;
		}
		poll(NULL, 0, STEP_MS);
	}
	return true;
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

#endif
