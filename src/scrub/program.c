#include "src/base/ascii.h"
#include "src/scrub/scrub.h"

static bool is_plain(char byte)
{
	return xprof_is_alphanumeric(byte) || xprof_is_in(byte, "._+-/");
}

/* Takes one word of a shell's command. It is empty if it has anything that the shell would expand or unquote. */
static xprof_text take_word(xprof_text *command)
{
	xprof_take(command, " ", true);

	const bool is_quoted = command->length && (command->bytes[0] == '\'' || command->bytes[0] == '"');
	const char closing = is_quoted ? command->bytes[0] : ' ';
	const xprof_text rest = xprof_text_skip(*command, is_quoted);
	size_t length = 0;

	while (length < rest.length && (is_plain(rest.bytes[length]) || rest.bytes[length] == '=')) {
		length++;
	}
	*command = xprof_text_skip(rest, MIN(rest.length, length + 1));
	return length == rest.length || rest.bytes[length] == closing
			|| (!is_quoted && xprof_is_in(rest.bytes[length], ";|&<>\n"))
		? (xprof_text){rest.bytes, length}
		: (xprof_text){0};
}

xprof_text xprof_scrub_program(xprof_text command, bool is_for_shell)
{
	xprof_text word = is_for_shell ? take_word(&command) : command;

	/* Variables may come first. */
	while (is_for_shell && word.length && (xprof_text_has(word, '=') || xprof_text_is(word, "exec"))) {
		const bool has_more = command.length && command.bytes[-1] == ' ';

		word = has_more ? take_word(&command) : (xprof_text){0};
	}
	for (size_t i = 0; i < word.length; i++) {
		if (!is_plain(word.bytes[i])) {
			return XPROF_TEXT("?");
		}
	}
	const char *slash = word.length ? zend_memrchr(word.bytes, '/', word.length) : NULL;

	word = xprof_text_skip(word, slash ? (size_t) (slash - word.bytes) + 1 : 0);
	return word.length ? word : XPROF_TEXT("?");
}
