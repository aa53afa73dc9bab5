/* Evaluates a rule's expression. Objects' handlers are never asked, as they may run PHP code or wake a lazy object. */

#include "src/probes/rules/rule.h"

#include "src/base/compat.h"

static const zval *dereferenced(const zval *value)
{
	if (value && Z_TYPE_P(value) == IS_INDIRECT) {
		value = Z_INDIRECT_P(value);
	}
	return value && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

static const zval *stored_property(const zend_object *object, xprof_text name)
{
	const zend_property_info *info = zend_hash_str_find_ptr(&object->ce->properties_info, name.bytes, name.length);

	if (info && !(info->flags & (ZEND_ACC_STATIC | XPROF_ACC_VIRTUAL))) {
		return OBJ_PROP(object, info->offset);
	}
	return object->properties ? zend_hash_str_find(object->properties, name.bytes, name.length) : NULL;
}

const zval *xprof_rule_property(const zval *object, xprof_text name)
{
	object = dereferenced(object);
	return object && Z_TYPE_P(object) == IS_OBJECT ? dereferenced(stored_property(Z_OBJ_P(object), name)) : NULL;
}

static const zval *element(const zval *array, xprof_text key)
{
	return key.length && array && Z_TYPE_P(array) == IS_ARRAY
		? dereferenced(zend_symtable_str_find(Z_ARRVAL_P(array), key.bytes, key.length))
		: NULL;
}

/* From 1; 0 if the function has no such parameter. */
static uint32_t number_of_parameter(const zend_op_array *function, xprof_text name)
{
	for (uint32_t i = 0; i < function->num_args; i++) {
		if (xprof_text_equals(xprof_text_of_zstr(function->vars[i]), name)) {
			return i + 1;
		}
	}
	return 0;
}

static const zval *argument(const zend_execute_data *frame, const xprof_step *step)
{
	const zend_op_array *function = &frame->func->op_array;
	const uint32_t number = step->number ? step->number : number_of_parameter(function, step->text);

	if (!number || !function->function_name || number > ZEND_CALL_NUM_ARGS(frame)) {
		return NULL;
	}
	/* Arguments that have no parameter lie behind the variables and the temporaries. */
	const uint32_t moved =
		number > function->num_args ? (uint32_t) function->last_var + function->T - function->num_args : 0;

	return dereferenced(ZEND_CALL_VAR_NUM(frame, number - 1 + moved));
}

static xprof_rule_value value_of_string(const zend_string *string)
{
	return (xprof_rule_value){.text = xprof_text_of_zstr(string), .identity = ZSTR_IS_INTERNED(string) ? string : NULL};
}

static xprof_rule_value value_of(const zval *value)
{
	if (value && Z_TYPE_P(value) == IS_OBJECT) {
		return (xprof_rule_value){.object = Z_OBJ_P(value), .identity = Z_OBJCE_P(value)};
	}
	if (value && (Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_TRUE)) {
		return (xprof_rule_value){.number = zval_get_long((zval *) value)};
	}
	return value && Z_TYPE_P(value) == IS_STRING ? value_of_string(Z_STR_P(value)) : (xprof_rule_value){0};
}

static xprof_rule_value evaluate(const xprof_expression *expression, const xprof_rule_scope *in)
{
	xprof_rule_value found = {0};
	const zval *value = NULL;
	zval globals;

	for (uint32_t i = 0; i < expression->count; i++) {
		const xprof_step *step = &expression->steps[i];

		if (step->type < XPROF_STEP_PROPERTY && xprof_rule_has_value(found)) {
			break;
		}
		switch (step->type) {
			case XPROF_STEP_LITERAL:
				found = (xprof_rule_value){.text = step->text, .identity = step};
				value = NULL;
				continue;
			case XPROF_STEP_FILE:
				found = in->file ? value_of_string(in->file) : (xprof_rule_value){0};
				value = NULL;
				continue;
			case XPROF_STEP_THIS:
				value = in->this;
				break;
			case XPROF_STEP_GLOBALS:
				ZVAL_ARR(&globals, &EG(symbol_table));
				value = &globals;
				break;
			case XPROF_STEP_ARGUMENT:
				value = in->arguments ? argument(in->arguments, step) : NULL;
				break;
			case XPROF_STEP_PROPERTY:
				value = xprof_rule_property(value, step->text);
				break;
			case XPROF_STEP_ELEMENT:
				value = element(value, step->text.length ? step->text : in->name);
				break;
		}
		found = value_of(value);
	}
	return found;
}

static xprof_rule_scope scope_of(const xprof_rule *rule, const zend_execute_data *frame)
{
	return (xprof_rule_scope){
		.this = &frame->This,
		.arguments = rule->caller.type ? frame->prev_execute_data : frame,
		.file = frame->func->op_array.filename,
	};
}

xprof_rule_value xprof_rule_read_name(const xprof_rule *rule, const zend_execute_data *frame)
{
	const xprof_rule_scope in = scope_of(rule, frame);

	return evaluate(&rule->name, &in);
}

xprof_text xprof_rule_read_file(const xprof_rule *rule, const zend_execute_data *frame)
{
	xprof_rule_scope in = scope_of(rule, frame);

	in.name = evaluate(&rule->name, &in).text;
	return evaluate(&rule->file, &in).text;
}

xprof_rule_value xprof_rule_read_object(const xprof_rule *rule, zend_object *object)
{
	zval this;

	ZVAL_OBJ(&this, object);
	return evaluate(&rule->name, &(xprof_rule_scope){.this = &this});
}

xprof_rule_value xprof_rule_read_path(const char *path, const xprof_rule_scope *scope)
{
	if (!path) {
		return (xprof_rule_value){0};
	}
	xprof_expression expression = {0};

	xprof_rule_parse_expression(xprof_text_of(path), &expression);
	return evaluate(&expression, scope);
}
