/*
 * The layouts of the structs that PHP and its extensions keep out of their headers. No other file describes one.
 *
 * The compiler cannot tell when one of them changes. So nothing here may be used if xprof_layouts_refusal() objects.
 * To admit a new version of PHP, check each layout against it, raise the limit below and run the suite on it.
 */

#ifndef XPROF_BASE_LAYOUTS_H
#define XPROF_BASE_LAYOUTS_H

#include "src/base/compat.h"

/* Why these layouts cannot be trusted in this PHP, or NULL. */
static inline const char *xprof_layouts_refusal(void)
{
	return xprof_php_version_id() < 80700
		? NULL
		: "that rests on PHP's private structs, which this xprof knows only up to PHP 8.6; upgrade xprof";
}

/* ---- The allocator ---- */

/* The start of zend_mm_heap. */
typedef struct {
	int has_handlers;
	void *storage;
	size_t usage[2]; /* the heap's size and its peak */
} xprof_heap_fields;

/* zend_mm_heap is no larger than this, as it fits in the first page of a chunk. */
#define XPROF_MAX_HEAP_STRUCT_BYTES ZEND_MM_PAGE_SIZE

/* The start of a chunk of Zend's allocator. The chunks form a ring. */
typedef struct xprof_heap_chunk {
	zend_mm_heap *heap;
	struct xprof_heap_chunk *next;
} xprof_heap_chunk;

/* Zend's allocator keeps its struct in the first page of its first chunk. NULL for another allocator. */
static inline const xprof_heap_chunk *xprof_heap_first_chunk(const zend_mm_heap *heap)
{
	const uintptr_t offset = (uintptr_t) heap & (ZEND_MM_CHUNK_SIZE - 1);
	const xprof_heap_chunk *chunk = (const xprof_heap_chunk *) ((const char *) heap - offset);

	return offset < ZEND_MM_PAGE_SIZE && chunk->heap == heap ? chunk : NULL;
}

/* With USE_TRACKED_ALLOC, the size of each block by its shifted address; else NULL. It follows the handlers. */
static inline const HashTable *xprof_heap_tracked_sizes(zend_mm_heap *heap)
{
	const uintptr_t first_handler = (uintptr_t) xprof_heap_handlers_get(heap).allocate;
	const uintptr_t *word = (const uintptr_t *) heap;

	if (!first_handler || xprof_heap_first_chunk(heap)) {
		return NULL;
	}
	while (*word != first_handler) {
		word++;
	}
	return (const HashTable *) word[PHP_VERSION_ID >= 80400 ? 5 : 3];
}

/* The start of the allocator's record of a block of 2 MB or more. The record is a block of the heap too. */
typedef struct xprof_huge_block {
	void *address;
	size_t bytes;
	struct xprof_huge_block *next;
} xprof_huge_block;

/* Their list moves from release to release, but is always just before the pointer to the first chunk. */
static inline const xprof_huge_block *xprof_heap_huge_blocks(const xprof_heap_chunk *first)
{
	const void *const *word = (const void *const *) first->heap;

	for (; (uintptr_t) (word + 1) - (uintptr_t) first < ZEND_MM_PAGE_SIZE; word++) {
		if (word[1] == first) {
			return word[0];
		}
	}
	return NULL;
}

/* ---- Objects ---- */

/* zend_closure. */
typedef struct {
	zend_object object;
	zend_function function;
#if PHP_VERSION_ID >= 80600
	zend_object *bound_object;
#else
	zval bound_object;
#endif
	zend_class_entry *called_scope;
	zif_handler builtin;
} xprof_closure_fields;

/* NULL if it has none. */
static inline zend_object *xprof_closure_bound_object(const zend_object *closure)
{
	const xprof_closure_fields *fields = (const xprof_closure_fields *) closure;

#if PHP_VERSION_ID >= 80600
	return fields->bound_object;
#else
	return Z_TYPE(fields->bound_object) == IS_OBJECT ? Z_OBJ(fields->bound_object) : NULL;
#endif
}

/* An SplDoublyLinkedList begins with a pointer to its list. */
typedef struct xprof_list_item {
	struct xprof_list_item *previous;
	struct xprof_list_item *next;
	zval value;
} xprof_list_item;

typedef struct {
	xprof_list_item *head;
	xprof_list_item *tail;
	int count;
} xprof_list_fields;

/* An SplObjectStorage begins with a HashTable of pointers to these. A WeakMap begins with one of its values. */
typedef struct {
	zend_object *object;
	zval data;
} xprof_storage_item;

/* An object's key in EG(weakrefs), and in a WeakMap. */
static inline zend_ulong xprof_weak_key(const zend_object *object)
{
	return (zend_ulong) (uintptr_t) object >> (PHP_VERSION_ID >= 80200 ? ZEND_MM_ALIGNMENT_LOG2 : 0);
}

/* EG(weakrefs) has pointers with a tag in their two lowest bits. Those with these tags lead to a HashTable. */
typedef enum {
	XPROF_WEAK_MAP = 1,
	XPROF_WEAK_SEVERAL = 2, /* of more such pointers */
} xprof_weak_tag;

static inline HashTable *xprof_weak_pointer(void *tagged, xprof_weak_tag tag)
{
	return ((uintptr_t) tagged & 3) == tag ? (HashTable *) ((char *) tagged - tag) : NULL;
}

/* The first member of the struct that an extension keeps in front of its object. NULL if the layouts are not known. */
static inline const void *xprof_first_member(const zend_object *object)
{
	const size_t offset = (size_t) object->handlers->offset;

	return offset >= sizeof(void *) && !xprof_layouts_refusal()
		? *(const void *const *) ((const char *) object - offset)
		: NULL;
}

/* For a struct that begins with two pointers. NULL if the first is. */
static inline const void *xprof_second_member(const zend_object *object)
{
	return xprof_first_member(object) ? ((const void *const *) ((const char *) object - object->handlers->offset))[1]
									  : NULL;
}

/* A PDOStatement begins with the address of its driver's methods. */
static inline const void *xprof_pdo_statement_methods(const zend_object *statement)
{
	return xprof_first_member(statement);
}

/* So does a connection. It may outlast its PDO object, which has only a pointer to it. */
static inline const void *xprof_pdo_connection_methods(const zend_object *pdo)
{
	const void *const *connection = pdo && pdo->handlers->offset == sizeof(void *) ? xprof_first_member(pdo) : NULL;

	return connection ? *connection : NULL;
}

/* The sqlite3_stmt of a PDOStatement of SQLite. It comes second in the driver's data, which follows the methods. */
static inline const void *xprof_sqlite_statement_of_pdo(const zend_object *statement)
{
	const void *const *data = xprof_second_member(statement);

	return data ? data[1] : NULL;
}

/* An SQLite3Stmt's struct begins with its sqlite3_stmt, and an SQLite3Result has that struct in second place. */
static inline const void *xprof_sqlite_statement_of_result(const zend_object *result)
{
	const void *const *statement = xprof_second_member(result);

	return statement ? *statement : NULL;
}

/* The data of a php://temp stream begins with the stream that has its contents, in memory or in a file. */
static inline php_stream *xprof_temp_stream_inner(const php_stream *temp)
{
	return *(php_stream **) temp->abstract;
}

/* ---- Signals and fibers ---- */

/* What pcntl's globals begin with. */
typedef struct {
	HashTable handlers;
	bool is_dispatching; /* before 8.4 the first byte of an int */
} xprof_pcntl_fields;

/* NULL without pcntl, and where the layouts are not known. */
static inline xprof_pcntl_fields *xprof_pcntl(void)
{
	const zend_module_entry *pcntl = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("pcntl"));

	if (!pcntl || xprof_layouts_refusal() || pcntl->globals_size < sizeof(xprof_pcntl_fields)) {
		return NULL;
	}
#ifdef ZTS
	xprof_pcntl_fields *fields = ts_resource(*pcntl->globals_id_ptr);
#else
	xprof_pcntl_fields *fields = pcntl->globals_ptr;
#endif
	return fields->handlers.pDestructor == ZVAL_PTR_DTOR ? fields : NULL;
}

/* The start of zend_fiber_stack. */
typedef struct {
	char *bottom;
	size_t bytes;
} xprof_fiber_stack;

#endif
