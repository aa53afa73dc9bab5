#include "src/xhprof/naming.h"

#include "Zend/zend_virtual_cwd.h"

static xprof_text last_two_parts(xprof_text path)
{
	int separators = 0;

	for (size_t start = path.length; start > 0; start--) {
		if (IS_SLASH(path.bytes[start - 1]) && ++separators == 2) {
			return xprof_text_skip(path, start);
		}
	}
	return path;
}

const xprof_naming_style xprof_xhprof_naming = {
	.shorten_path = last_two_parts, .hides_files = true, .detail_mark = '#'};
