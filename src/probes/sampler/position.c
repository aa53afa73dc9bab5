#include "src/probes/sampler/position.h"

#include "Zend/zend_vm_opcodes.h"

/* The main program's pages have this size. Those of fibers, and of other extensions' coroutines, are smaller. */
#define MAIN_PAGE_BYTES ((uintptr_t) 256 << 10)

/* How far a place may be from the safe point that it leads to. */
#define MAX_STRAIGHT_OPS 256

/* The first page of the main program's VM stack. Empty within a fiber, whose stack can be freed at any time. */
static xprof_stack_page lasting_page(void)
{
	zend_vm_stack page = EG(vm_stack);

	while (page && page->prev) {
		page = page->prev;
	}
	const xprof_stack_page first = {(uintptr_t) page, page ? (uintptr_t) page->end : 0};
	return first.end - first.start >= MAIN_PAGE_BYTES ? first : (xprof_stack_page){0};
}

static bool is_on_page(const volatile zend_execute_data *frame, xprof_stack_page page)
{
	const uintptr_t at = (uintptr_t) frame;

	return frame && at >= page.start && at < page.end && page.end - at >= sizeof(*frame) && at % sizeof(void *) == 0;
}

bool xprof_place_reader_open(xprof_place_reader *reader)
{
	reader->running_frame = &EG(current_execute_data);
	reader->page = lasting_page();
	return xprof_safe_reader_open(&reader->memory);
}

void xprof_place_reader_close(xprof_place_reader *reader)
{
	xprof_safe_reader_close(&reader->memory);
}

/* Only `opline` and `prev_execute_data` are set; NULL if the frame is gone. */
static zend_execute_data copy_of(const xprof_place_reader *reader, const volatile zend_execute_data *frame)
{
	zend_execute_data copy;

	if (is_on_page(frame, reader->page)) {
		return (zend_execute_data){.opline = frame->opline, .prev_execute_data = frame->prev_execute_data};
	}
	/* A generator's or a fiber's frame can be unmapped at any time. */
	return frame && xprof_safe_read(&reader->memory, &copy, (const void *) frame, sizeof(copy))
		? copy
		: (zend_execute_data){0};
}

static xprof_tick_place place_of(const xprof_place_reader *reader, const zend_execute_data *frame)
{
	const zend_execute_data running = copy_of(reader, frame);
	const zend_op *caller_opline = copy_of(reader, running.prev_execute_data).opline;

	return (xprof_tick_place){frame, running.opline, running.prev_execute_data, caller_opline};
}

xprof_tick_place xprof_tick_place_read(const xprof_place_reader *reader)
{
	const zend_execute_data *frame = *reader->running_frame;
	const xprof_tick_place place = place_of(reader, frame);

	/* A second look would be no fair sample: the first has made the VM wait at its next call or return. */
	if (is_on_page(frame, reader->page)) {
		return place;
	}
	/* But the VM runs on while the system reads a frame, and it is where the VM is now that it will answer. */
	const zend_execute_data *later = *reader->running_frame;

	if (later == frame) {
		return place;
	}
	return is_on_page(later, reader->page) ? place_of(reader, later) : (xprof_tick_place){.frame = later};
}

/* The operation at this address, if it is one of the code's. */
static const zend_op *op_at(const zend_op_array *code, const void *address)
{
	const uintptr_t offset = (uintptr_t) address - (uintptr_t) code->opcodes;

	return offset % sizeof(zend_op) == 0 && offset / sizeof(zend_op) < code->last ? address : NULL;
}

static bool is_call(const zend_op *op)
{
	return op->opcode == ZEND_DO_ICALL || op->opcode == ZEND_DO_UCALL || op->opcode == ZEND_DO_FCALL
		|| op->opcode == ZEND_DO_FCALL_BY_NAME;
}

static bool jumps_to(const zend_op *op, const zend_op *target)
{
	const uint32_t flags = zend_get_opcode_flags(op->opcode);

	return ((ZEND_VM_OP1_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR && OP_JMP_ADDR(op, op->op1) == target)
		|| ((ZEND_VM_OP2_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR && OP_JMP_ADDR(op, op->op2) == target);
}

/* Whether the VM can get from one to the other without storing its place at a call, and without another safe point. */
static bool leads_to(const zend_op_array *code, const zend_op *from, const zend_op *safe_point)
{
	for (const zend_op *op = from; op < code->opcodes + code->last && op < from + MAX_STRAIGHT_OPS; op++) {
		if (op == safe_point || jumps_to(op, safe_point)) {
			return true;
		}
		if (op->opcode == ZEND_JMP || (is_call(op) && op + 1 != safe_point)) {
			return false;
		}
	}
	return false;
}

static const zend_op *op_at_tick(const zend_execute_data *frame, const xprof_tick_place *tick)
{
	const zend_op_array *code = &frame->func->op_array;
	const zend_op *now = op_at(code, frame->opline == EG(exception_op) ? EG(opline_before_exception) : frame->opline);
	const zend_op *stored = frame == tick->frame ? op_at(code, tick->opline) : NULL;

	if (frame == tick->caller && op_at(code, tick->caller_opline)) {
		return tick->caller_opline;
	}
	/* The frame itself was running, so a call that it had stored was over, or was just beginning. */
	if (stored && is_call(stored) && stored != now) {
		stored = op_at(code, stored + 1);
	}
	if (stored && now && leads_to(code, stored, now)) {
		return stored;
	}
	/* Before PHP 8.4, the VM answers after a builtin has returned. */
	const bool follows_builtin =
		now && now > code->opcodes && is_call(now - 1) && frame == EG(current_execute_data) && frame != tick->frame;
	return follows_builtin ? now - 1 : now;
}

/* The lines of eval()'d code are not those of any file. */
static xprof_position position_in(const zend_op_array *code, const zend_op *op)
{
	if (!op || xprof_text_ends_with(xprof_text_of_zstr(code->filename), XPROF_TEXT("eval()'d code"))) {
		return (xprof_position){0};
	}
	const uint32_t first = MAX(1, code->line_start), last = MAX(first, code->line_end);
	return (xprof_position){MIN(last, MAX(first, op->lineno)), first, last};
}

xprof_position xprof_position_of_frame(const zend_execute_data *frame, const xprof_tick_place *tick)
{
	return ZEND_USER_CODE(frame->func->type) ? position_in(&frame->func->op_array, op_at_tick(frame, tick))
											 : (xprof_position){0};
}

xprof_position xprof_position_of_returned(const zend_function *function, const xprof_tick_place *tick)
{
	if (!ZEND_USER_CODE(function->type)) {
		return (xprof_position){0};
	}
	const zend_op *stored = op_at(&function->op_array, tick->opline);
	return position_in(&function->op_array, stored ? stored : function->op_array.opcodes);
}
