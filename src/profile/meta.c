#include "src/profile/meta.h"

void xprof_meta_free(xprof_meta *meta)
{
	xprof_text_free(&meta->subject);
	xprof_text_free(&meta->host);
	xprof_text_free(&meta->php_version);
	xprof_text_free(&meta->xprof_version);
	xprof_text_free(&meta->hook);
	xprof_text_free(&meta->clock);
	xprof_map_free(&meta->labels);
	xprof_map_free(&meta->notes);
	xprof_map_free(&meta->objects);
	*meta = (xprof_meta){0};
}
