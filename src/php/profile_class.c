#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "ext/spl/spl_iterators.h"
#include "src/engine/bailout.h"
#include "src/engine/headroom.h"
#include "src/php/edges.h"
#include "src/php/views.h"
#include "src/profile/check.h"
#include "src/profile/merge.h"

typedef struct {
	xprof_profile *profile;
	zend_object std;
} profile_object;

static zend_class_entry *profile_class;
static zend_object_handlers handlers;

static profile_object *unwrap(zend_object *object)
{
	return (profile_object *) ((char *) object - offsetof(profile_object, std));
}

static zend_object *create_object(zend_class_entry *class)
{
	profile_object *object = zend_object_alloc(sizeof(profile_object), class);

	zend_object_std_init(&object->std, class);
	object->std.handlers = &handlers;
	return &object->std;
}

static void free_object(zend_object *object)
{
	xprof_profile_free(unwrap(object)->profile);
	zend_object_std_dtor(object);
}

int xprof_compare_identity(zval *left, zval *right)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
	return Z_OBJ_P(left) == Z_OBJ_P(right) ? 0 : ZEND_UNCOMPARABLE;
}

void xprof_profile_class_startup(zend_class_entry *class)
{
	profile_class = class;
	class->create_object = create_object;
	handlers = std_object_handlers;
	handlers.offset = offsetof(profile_object, std);
	handlers.free_obj = free_object;
	handlers.clone_obj = NULL;
	handlers.compare = xprof_compare_identity;
}

void xprof_throw_out_of_memory(void)
{
	zend_throw_exception(xprof_exception_ce, "The system has no memory left to hand over the profile", 0);
}

void xprof_profile_to_object(xprof_profile *profile, zval *object)
{
	xprof_headroom headroom = xprof_headroom_begin();

	if (profile) {
		object_init_ex(object, profile_class);
		unwrap(Z_OBJ_P(object))->profile = profile;
	} else {
		xprof_throw_out_of_memory();
	}
	xprof_headroom_end(headroom);
}

void xprof_return_copy(xprof_profile *copy, const xprof_error *error, zval *object)
{
	if (copy) {
		xprof_profile_to_object(copy, object);
	} else {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot copy the profile: %s", error->text);
	}
}

xprof_profile *xprof_profile_of(const zval *object)
{
	xprof_profile *profile = unwrap(Z_OBJ_P(object))->profile;

	if (!profile) {
		zend_throw_error(NULL, "This Xprof\\Profile holds no profile");
	}
	return profile;
}

ZEND_METHOD(Xprof_Profile, __construct)
{
	zend_throw_error(NULL, "An Xprof\\Profile comes from xprof_stop(), or from load(), fromEdges() or merge()");
}

ZEND_METHOD(Xprof_Profile, fromEdges)
{
	xprof_error error = {0};
	HashTable *edges;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &edges) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_profile *profile = xprof_edges_from_array(edges, &error);
	if (!profile) {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot make a profile from these edges: %s", error.text);
		RETURN_THROWS();
	}
	xprof_profile_to_object(profile, return_value);
}

typedef struct {
	xprof_merge merge;
	xprof_error error;
} merging;

static int merge_value(zval *value, void *argument)
{
	merging *work = argument;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) != IS_OBJECT || Z_OBJCE_P(value) != profile_class) {
		zend_argument_type_error(1, "must hold only Xprof\\Profile objects, %s given", zend_zval_type_name(value));
		return ZEND_HASH_APPLY_STOP;
	}
	const xprof_profile *profile = xprof_profile_of(value);
	return profile && xprof_merge_add(&work->merge, profile, &work->error) ? ZEND_HASH_APPLY_KEEP
																		   : ZEND_HASH_APPLY_STOP;
}

static int merge_current(zend_object_iterator *iterator, void *work)
{
	zval *value = iterator->funcs->get_current_data(iterator);

	return EG(exception) ? ZEND_HASH_APPLY_STOP : merge_value(value ? value : &EG(uninitialized_zval), work);
}

/* A Traversable is user code, so it runs outside any headroom. Returns whether a fatal error jumped out of it. */
static zend_never_inline bool merge_traversable(zval *profiles, merging *work)
{
	volatile bool bailed_out;

	XPROF_CATCH_BAILOUT(bailed_out, spl_iterator_apply(profiles, merge_current, work));
	return bailed_out;
}

ZEND_METHOD(Xprof_Profile, merge)
{
	merging work = {0};
	zval *profiles;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ITERABLE(profiles)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(work.merge.is_weighted)
	ZEND_PARSE_PARAMETERS_END();

	if (Z_TYPE_P(profiles) == IS_ARRAY) {
		zend_hash_apply_with_argument(Z_ARRVAL_P(profiles), merge_value, &work);
	} else if (merge_traversable(profiles, &work)) {
		xprof_merge_free(&work.merge);
		zend_bailout();
	}
	xprof_profile *sum =
		EG(exception) || xprof_failed(&work.error) ? NULL : xprof_merge_finish(&work.merge, &work.error);
	xprof_merge_free(&work.merge);
	if (sum) {
		xprof_profile_to_object(sum, return_value);
	} else if (!EG(exception)) {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot merge the profiles: %s", work.error.text);
	}
}

ZEND_METHOD(Xprof_Profile, setWeight)
{
	zend_long weight;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &weight) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_profile *profile = xprof_profile_of(ZEND_THIS);
	if (profile) {
		profile->meta.weight = MAX(weight, 1);
	}
}

ZEND_METHOD(Xprof_Profile, makeOneRun)
{
	static const xprof_profile unknown;
	bool with_children;
	zval *object;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "O!b", &object, profile_class, &with_children) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_profile *sum = xprof_profile_of(ZEND_THIS);
	const xprof_profile *script = object ? xprof_profile_of(object) : &unknown;

	if (sum && script && script != sum) {
		xprof_profile_make_one_run(sum, &script->meta);
		sum->meta.with_children = with_children;
	}
}

ZEND_METHOD(Xprof_Profile, withNote)
{
	const xprof_profile *profile;
	zend_string *code, *sentence;
	xprof_error error = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "PP", &code, &sentence) == FAILURE
		|| !(profile = xprof_profile_of(ZEND_THIS))) {
		RETURN_THROWS();
	}
	xprof_profile *copy = xprof_profile_copy(profile, &error);

	if (copy) {
		xprof_profile_note(copy, ZSTR_VAL(code), "%s", ZSTR_VAL(sentence));
	}
	xprof_return_copy(xprof_profile_unless_failed(copy, &error), &error, return_value);
}

/* The functions under their new names. NULL if memory ran out. */
static xprof_function *renamed_functions(
	const xprof_profile *profile, HashTable *names, xprof_arena *arena, xprof_error *error)
{
	xprof_function *functions = XPROF_ARENA_ARRAY(arena, profile->function_count, xprof_function);

	for (uint32_t i = 0; functions && i < profile->function_count; i++) {
		const xprof_text old = profile->functions[i].name;
		const zval *name = i == XPROF_MAIN ? NULL : zend_symtable_str_find(names, old.bytes, old.length);

		functions[i] = profile->functions[i];
		if (name && Z_TYPE_P(name) == IS_STRING) {
			functions[i].name = xprof_text_of_zstr(Z_STR_P(name));
			xprof_check_name(functions[i].name, error);
		}
	}
	return functions;
}

ZEND_METHOD(Xprof_Profile, withNames)
{
	xprof_error error = {0};
	xprof_arena arena = {0};
	const xprof_profile *profile;
	HashTable *names;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &names) == FAILURE || !(profile = xprof_profile_of(ZEND_THIS))) {
		RETURN_THROWS();
	}
	/* Merging adds up the functions that share a name. It would copy samples and spans with their old indexes. */
	xprof_profile view = *profile;
	view.functions = renamed_functions(profile, names, &arena, &error);
	view.sample_count = 0;
	view.timeline = (xprof_timeline){0};
	view.meta.flags &= ~(uint32_t) XPROF_FLAG_TIMELINE;
	xprof_profile *copy = xprof_check_memory(!arena.failed, &error) ? xprof_profile_copy(&view, &error) : NULL;

	xprof_arena_free(&arena);
	if (copy && xprof_check_profile(copy, &error)) {
		xprof_profile_to_object(copy, return_value);
	} else {
		xprof_profile_free(copy);
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot rename the functions: %s", error.text);
	}
}

static void return_view(INTERNAL_FUNCTION_PARAMETERS, bool (*view)(const xprof_profile *profile, zval *array))
{
	ZEND_PARSE_PARAMETERS_NONE();
	XPROF_RETURN_VIEW(view, return_value);
}

ZEND_METHOD(Xprof_Profile, edges)
{
	return_view(INTERNAL_FUNCTION_PARAM_PASSTHRU, xprof_edges_to_array);
}

ZEND_METHOD(Xprof_Profile, functions)
{
	bool is_precise = false;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|b", &is_precise) == FAILURE) {
		RETURN_THROWS();
	}
	XPROF_RETURN_VIEW(xprof_functions_to_array, is_precise, return_value);
}

ZEND_METHOD(Xprof_Profile, meta)
{
	return_view(INTERNAL_FUNCTION_PARAM_PASSTHRU, xprof_meta_to_array);
}

ZEND_METHOD(Xprof_Profile, metrics)
{
	return_view(INTERNAL_FUNCTION_PARAM_PASSTHRU, xprof_metrics_to_array);
}

ZEND_METHOD(Xprof_Profile, holders)
{
	return_view(INTERNAL_FUNCTION_PARAM_PASSTHRU, xprof_holders_to_array);
}

ZEND_METHOD(Xprof_Profile, timeline)
{
	return_view(INTERNAL_FUNCTION_PARAM_PASSTHRU, xprof_timeline_to_array);
}
