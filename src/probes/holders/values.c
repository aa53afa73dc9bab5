/* Strings, arrays and references. */

#include "src/probes/holders/walk.h"

#include "src/base/compat.h"

static size_t header_bytes(uint8_t type)
{
	static const size_t by_type[] = {
		[IS_STRING] = _ZSTR_HEADER_SIZE,
		[IS_ARRAY] = sizeof(zend_array),
		[IS_OBJECT] = offsetof(zend_object, properties_table),
		[IS_RESOURCE] = sizeof(zend_resource),
		[IS_REFERENCE] = sizeof(zend_reference),
	};

	return type < XPROF_COUNT_OF(by_type) ? by_type[type] : 0;
}

static bool is_alive(const zend_object *object)
{
	return object->handle && object->handle < EG(objects_store).top
		&& EG(objects_store).object_buckets[object->handle] == object && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED);
}

static zend_always_inline bool is_valid(xprof_visitor *walk, const zend_refcounted *value, uint8_t type)
{
	if (!value || !header_bytes(type)
		|| !((type == IS_OBJECT && xprof_heap_map_has_inside(&walk->map, value))
			|| xprof_heap_map_size(&walk->map, value, header_bytes(type)))
		|| GC_TYPE(value) != type) {
		return false;
	}
	return type == IS_OBJECT ? is_alive((const zend_object *) value)
							 : !(GC_FLAGS(value) & (GC_IMMUTABLE | GC_PERSISTENT));
}

void xprof_visit_counted(xprof_visitor *walk, void *value, uint8_t type, const xprof_step *step)
{
	if (is_valid(walk, value, type)) {
		walk->on_value(walk, value, step);
	}
}

const zend_object *xprof_object_iterated_by(xprof_visitor *walk, zend_refcounted *value)
{
	if (GC_TYPE(value) != IS_OBJECT || !xprof_object_is_iterator((zend_object *) value)) {
		return NULL;
	}
	const zval *subject = &((const zend_object_iterator *) value)->data;

	return Z_TYPE_P(subject) == IS_OBJECT && is_valid(walk, Z_COUNTED_P(subject), IS_OBJECT) ? Z_OBJ_P(subject) : NULL;
}

void xprof_visit_value(xprof_visitor *walk, const zval *value, const xprof_step *step)
{
	if (Z_REFCOUNTED_P(value)) {
		xprof_visit_counted(walk, Z_COUNTED_P(value), Z_TYPE_P(value), step);
	}
}

void xprof_visit_object(xprof_visitor *walk, zend_object *object, const xprof_step *step)
{
	xprof_visit_counted(walk, object, IS_OBJECT, step);
}

void xprof_visit_values(xprof_visitor *walk, const zval *values, size_t count, const xprof_step *step)
{
	for (size_t i = 0; i < count; i++) {
		xprof_visit_value(walk, &values[i], step);
	}
}

bool xprof_visit_block(xprof_visitor *walk, const void *block, size_t asked_bytes)
{
	const size_t bytes = xprof_heap_map_size(&walk->map, block, asked_bytes);

	if (bytes && walk->on_block) {
		walk->on_block(walk, block, bytes);
	}
	return bytes != 0;
}

/* While a table fails to grow, its stated size can be more than it has. Zend's allocator knows the truth. */
static size_t bucket_bytes(const xprof_visitor *walk, const HashTable *table)
{
	const size_t slots = walk->map.heap ? table->nNumUsed : table->nTableSize;

	return HT_HASH_SIZE(table->nTableMask) + slots * xprof_array_stride(table);
}

bool xprof_visit_buckets(xprof_visitor *walk, const HashTable *table)
{
	return HT_IS_INITIALIZED(table) && xprof_visit_block(walk, HT_GET_DATA_ADDR(table), bucket_bytes(walk, table));
}

static const zval *element(const HashTable *table, uint32_t index)
{
	return (const zval *) ((const char *) table->arData + index * xprof_array_stride(table));
}

void xprof_visit_table(xprof_visitor *walk, const HashTable *table, const xprof_step *step)
{
	if (!xprof_visit_buckets(walk, table)) {
		return;
	}
	const bool has_keys = !HT_HAS_STATIC_KEYS_ONLY(table);
	const xprof_step of_key = {.kind = XPROF_STEP_KEY, .name = step->name};

	for (uint32_t i = 0; i < table->nNumUsed; i++) {
		xprof_visit_value(walk, element(table, i), step);
		if (has_keys && !Z_ISUNDEF(table->arData[i].val)) {
			xprof_visit_counted(walk, table->arData[i].key, IS_STRING, &of_key);
		}
	}
}

bool xprof_value_is_flat(xprof_visitor *walk, const zend_refcounted *value)
{
	const HashTable *table = (const HashTable *) value;

	if (GC_TYPE(value) != IS_ARRAY) {
		return GC_TYPE(value) == IS_STRING;
	}
	if (!HT_IS_INITIALIZED(table)
		|| !xprof_heap_map_size(&walk->map, HT_GET_DATA_ADDR(table), bucket_bytes(walk, table))) {
		return true;
	}
	for (uint32_t i = 0; i < table->nNumUsed; i++) {
		if (Z_REFCOUNTED_P(element(table, i)) && Z_TYPE_P(element(table, i)) != IS_STRING) {
			return false;
		}
	}
	return true;
}

void xprof_visit_contents(xprof_visitor *walk, zend_refcounted *value)
{
	switch (GC_TYPE(value)) {
		case IS_STRING:
			xprof_visit_block(walk, value, _ZSTR_STRUCT_SIZE(ZSTR_LEN((zend_string *) value)));
			break;
		case IS_ARRAY:
			xprof_visit_block(walk, value, sizeof(zend_array));
			xprof_visit_table(walk, (zend_array *) value, XPROF_STEP(ELEMENT));
			break;
		case IS_OBJECT:
			xprof_visit_object_contents(walk, (zend_object *) value);
			break;
		case IS_REFERENCE:
			xprof_visit_block(walk, value, sizeof(zend_reference));
			xprof_visit_value(walk, &((zend_reference *) value)->val, XPROF_STEP(NONE));
			break;
		default:
			xprof_visit_resource(walk, (zend_resource *) value);
	}
}
