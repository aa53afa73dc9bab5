/* Resources: streams, with their buffers and contents, and their contexts. */

#include "src/probes/holders/walk.h"

#include "ext/standard/file.h"
#include "main/php_memory_streams.h"
#include "src/base/layouts.h"

#define INTERNAL XPROF_LABEL("->{internal}")

void xprof_visit_stream(xprof_visitor *walk, php_stream *stream)
{
	if (!xprof_visit_block(walk, stream, sizeof(php_stream))) {
		return;
	}
	xprof_visit_block(walk, stream->orig_path, 1);
	xprof_visit_block(walk, stream->readbuf, stream->readbuflen);
	xprof_visit_value(walk, &stream->wrapperdata, INTERNAL);
	if (!FG(default_context) || stream->ctx != FG(default_context)->res) {
		xprof_visit_counted(walk, stream->ctx, IS_RESOURCE, INTERNAL);
	}
	if (php_stream_is(stream, PHP_STREAM_IS_USERSPACE)) {
		/* The wrapper's object again: the stream has two references to it. */
		xprof_visit_value(walk, &stream->wrapperdata, INTERNAL);
	} else if (php_stream_is(stream, PHP_STREAM_IS_MEMORY)
		&& xprof_visit_block(walk, stream->abstract, sizeof(void *))) {
		xprof_visit_counted(walk, php_stream_memory_get_buffer(stream), IS_STRING, XPROF_STEP(NONE));
	} else if ((php_stream_is(stream, PHP_STREAM_IS_TEMP) || php_stream_is(stream, &php_stream_rfc2397_ops))
		&& xprof_visit_block(walk, stream->abstract, sizeof(void *))) {
		php_stream *inner = xprof_temp_stream_inner(stream);

		if (xprof_heap_map_size(&walk->map, inner, sizeof(php_stream)) && inner->enclosing_stream == stream) {
			xprof_visit_stream(walk, inner);
		}
	}
}

void xprof_visit_resource(xprof_visitor *walk, const zend_resource *resource)
{
	const php_stream_context *context = resource->ptr;

	xprof_visit_block(walk, resource, sizeof(zend_resource));
	if (resource->type == php_file_le_stream()) {
		xprof_visit_stream(walk, resource->ptr);
	} else if (resource->type == php_le_stream_context() && xprof_visit_block(walk, context, sizeof(*context))) {
		xprof_visit_value(walk, &context->options, INTERNAL);
	}
}
