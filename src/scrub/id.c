/*
 * A token is told from words by what it costs to spell. In a name a character costs few bits if it is likely, as in
 * `th`, and many if not, as in `qz` or `a7`. In a random token all cost the same, by the size of the alphabet. A text
 * is a token if it costs clearly more as a name. Costs are in tenths of a bit.
 */

#include "src/scrub/id.h"

#include "src/base/ascii.h"

/*
 * The bits for a letter (column) after another (row), less 2. Counted in the distinct words of WordPress's and
 * Symfony's identifiers (weight 0.7), and of MediaWiki's messages in nine European languages (0.3).
 */
static const char pair_bits[26][27] = {
	"62227537364121639121346645", /* a */
	"14451677148045167226298738", /* b */
	"18461791262267098241398954", /* c */
	"14730559077345267334366755", /* d */
	"35214436465331645012545366", /* e */
	"27651268097276167243296948", /* f */
	"25550733188342269224279975", /* g */
	"06570668179345159242366948", /* h */
	"34232338865220147321738673", /* i */
	"15530555254554133515255554", /* j */
	"13430457175343277412377547", /* k */
	"15630667086265169733357938", /* l */
	"03550767196435217835387957", /* m */
	"16211315274454257611347846", /* n */
	"44335538464220327122343575", /* o */
	"17541754288256129032366858", /* p */
	"66466666666236636446066666", /* q */
	"16430647184434259422355935", /* r */
	"26271562184355325520265945", /* s */
	"16460673096455259123375736", /* t */
	"32342538355221529121766765", /* u */
	"07680858088667288568568888", /* v */
	"05551683087452128227487637", /* w */
	"37231477175537307440777747", /* x */
	"24232447354222217412473765", /* y */
	"16640767276554257645475724", /* z */
};

/* In a name. */
#define COST_FIRST_LETTER 47
#define COST_CAPITAL 50     /* more, after a small letter */
#define COST_ODD_CAPITAL 40 /* more, for the last letter of `aBC`, `ABc` or `AbC` */
#define COST_FIRST_DIGIT 100
#define COST_NEXT_DIGIT 55
#define COST_AFTER_DIGIT 75

/* In a token. */
#define COST_IN_LETTERS 47
#define COST_IN_BASE36 52
#define COST_IN_BASE64 60

/* Words are seldom as long as most tokens, so a shorter one must cost this much more for each missing character. */
#define TOKEN_LENGTH 16
#define MARGIN_PER_CHARACTER 30
#define MARGIN_OF_PART 280 /* for a part of a word: `passwordResetX7kQ…` */
#define MARGIN_OF_RUN 90   /* for several words together */
#define MIN_RUN_LENGTH 10

#define MIN_HASH_LENGTH 8
#define MIN_SERIAL_DIGITS 6        /* beside letters: `ada1234567` */
#define MAX_PLAIN_NUMBER_DIGITS 13 /* a time in milliseconds; more may be a card's number */
#define MIN_SUFFIX_DIGITS 2
#define MAX_VERSION_DIGITS 2
#define MIN_GROUP_LENGTH 4
#define MIN_GROUPS 3
#define UUID_HEAD_LENGTH 8
#define UUID_SHAPE "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"

typedef xprof_id_span span;

static xprof_text part_of(xprof_text text, size_t start, size_t end)
{
	return (xprof_text){xprof_text_skip(text, start).bytes, end - start};
}

static bool is_hex(char byte)
{
	return xprof_hex_digit(byte) >= 0;
}

/* The byte at `*at`, which moves past it. Percent escapes are decoded, also those that were encoded twice. */
static inline char read_byte(xprof_text text, size_t *at)
{
	char byte = text.bytes[(*at)++];

	while (byte == '%' && *at + 2 <= text.length && is_hex(text.bytes[*at]) && is_hex(text.bytes[*at + 1])) {
		byte = (char) (16 * xprof_hex_digit(text.bytes[*at]) + xprof_hex_digit(text.bytes[*at + 1]));
		*at += 2;
	}
	return byte;
}

/* Moves past the bytes that are letters or digits, or are not. */
static size_t skip_word(xprof_text text, size_t at, bool is_word)
{
	for (size_t next = at; at < text.length && xprof_is_alphanumeric(read_byte(text, &next)) == is_word;) {
		at = next;
	}
	return at;
}

static span find_address(xprof_text text, size_t at)
{
	size_t start = at, end = 0;
	bool in_domain = false, has_ending = false;

	if (!at && !xprof_text_has(text, '@') && !xprof_text_has(text, '%')) {
		at = text.length;
	}
	for (char before = '\0'; at < text.length;) {
		const size_t here = at;
		const char byte = read_byte(text, &at);
		const bool is_letter = xprof_is_letter(byte) || (byte & 0x80);

		if (is_letter || xprof_is_digit(byte)) {
			/* Not `vue@3.4`. */
			has_ending |= in_domain && before == '.' && is_letter;
			end = at;
		} else if (byte != '.' && byte != '-') {
			if (has_ending) {
				break;
			}
			in_domain = byte == '@' && here > start;
			start = in_domain || xprof_is_in(byte, "_+'") ? start : at;
		}
		before = byte;
	}
	return has_ending ? (span){start, end} : (span){text.length, text.length};
}

static int index_of_letter(char letter)
{
	return xprof_is_small(letter) ? letter - 'a' : xprof_is_capital(letter) ? letter - 'A' : 0;
}

/* `last` has the two characters before it, the nearer one first. */
static int cost_in_name(char byte, const char last[2])
{
	if (!xprof_is_letter(byte)) {
		return xprof_is_digit(last[0]) ? COST_NEXT_DIGIT : COST_FIRST_DIGIT;
	}
	if (!xprof_is_letter(last[0])) {
		return last[0] ? COST_AFTER_DIGIT : COST_FIRST_LETTER;
	}
	if (xprof_is_capital(byte) && !xprof_is_capital(last[0])) {
		return COST_FIRST_LETTER + COST_CAPITAL + (xprof_is_capital(last[1]) ? COST_ODD_CAPITAL : 0);
	}
	const int pair = 10 * (pair_bits[index_of_letter(last[0])][index_of_letter(byte)] - '0' + 2);
	const bool at_acronym =
		xprof_is_capital(last[0]) && xprof_is_letter(last[1]) && xprof_is_capital(last[1]) != xprof_is_capital(byte);

	return pair + (at_acronym ? COST_ODD_CAPITAL : 0);
}

/* The length of the `v2`, `v1.1`, `v1beta1` or `oauth2` that the text starts with; or 0. */
static size_t version_length(xprof_text text)
{
	xprof_text rest = text;

	if (!xprof_take_prefix(&rest, "v") && !xprof_take_prefix(&rest, "oauth")) {
		return 0;
	}
	size_t length = 0;

	for (int part = 0; part < 2; part++) {
		const size_t digits = xprof_take(&rest, XPROF_DIGITS, true).length;

		if (!digits || digits > MAX_VERSION_DIGITS) {
			break;
		}
		length = rest.length && xprof_is_alphanumeric(rest.bytes[0]) ? length : text.length - rest.length;
		if (!xprof_take_prefix(&rest, ".") && !xprof_take_prefix(&rest, "alpha") && !xprof_take_prefix(&rest, "beta")) {
			break;
		}
	}
	return length;
}

/* A short word in small letters, or several in camel case. A random text seldom has two small ones after a capital. */
static bool is_wording(xprof_text text)
{
	for (size_t at = 0; at < text.length;) {
		const size_t capitals = xprof_is_capital(text.bytes[at]), start = at += capitals;

		while (at < text.length && xprof_is_small(text.bytes[at])) {
			at++;
		}
		if (at - start <= capitals || at - start >= TOKEN_LENGTH) {
			return false;
		}
	}
	return true;
}

/* Letters and digits. */
typedef struct {
	size_t end;
	int64_t excess; /* its cost as a name, less that as base64 */
	bool is_mixed;  /* it has both capitals and small letters */
	bool is_token;
	bool is_noise; /* a token by more than where its digits stand */
	bool is_plain; /* even beside a token */
} word;

static word read_word(xprof_text text, size_t start)
{
	size_t at = start;
	int64_t length = 0, capitals = 0, digits = 0, numbers = 0, number_length = 0, longest_number = 0;
	int64_t cost = 0, part = 0, costliest_part = 0;
	bool all_hex = true, varies = false;
	char last[2] = {0}, byte;

	for (size_t next = at; at < text.length && xprof_is_alphanumeric(byte = read_byte(text, &next)); at = next) {
		const int step = cost_in_name(byte, last);

		cost += step;
		part = MAX(0, part + step - COST_IN_BASE64);
		costliest_part = MAX(costliest_part, part);
		number_length = xprof_is_digit(byte) ? number_length + 1 : 0;
		longest_number = MAX(longest_number, number_length);
		digits += number_length > 0;
		numbers += number_length == 1;
		capitals += xprof_is_capital(byte);
		all_hex &= is_hex(byte);
		varies |= length++ && byte != last[0];
		last[1] = last[0];
		last[0] = byte;
	}
	const bool is_mixed = capitals && capitals + digits < length;

	/* Half of a token's letters are capitals, and few of a long name's. */
	cost += is_mixed && length >= MIN_RUN_LENGTH ? COST_ODD_CAPITAL * MAX(0, capitals - length / 3) : 0;

	const int64_t as_token = length * (is_mixed ? COST_IN_BASE64 : digits ? COST_IN_BASE36 : COST_IN_LETTERS);
	const bool is_random =
		cost - as_token > MARGIN_PER_CHARACTER * MAX(0, TOKEN_LENGTH - length) || costliest_part > MARGIN_OF_PART;
	/* `ab12cd34`, but not `1920x1080`. */
	const bool is_serial = longest_number >= MIN_SERIAL_DIGITS || (numbers > 1 && length - digits > 1);
	const bool may_be_token = digits < length && length >= MIN_HASH_LENGTH && varies;
	const bool is_noise = digits == length ? digits > MAX_PLAIN_NUMBER_DIGITS : may_be_token && (all_hex || is_random);
	const int64_t excess = cost - COST_IN_BASE64 * length;
	/* The `s3`, `jwt` or `oauth2` beside a token is no part of it. */
	const bool is_short =
		!capitals && length < MIN_HASH_LENGTH && (length <= 2 || !digits || version_length(part_of(text, start, at)));

	return (word){
		.end = at,
		.excess = is_short ? MIN(excess, 0) : excess,
		.is_mixed = is_mixed,
		.is_token = is_noise || (may_be_token && is_serial),
		.is_noise = is_noise,
		.is_plain = is_short || digits == length || (excess < 0 && is_wording(part_of(text, start, at))),
	};
}

static bool starts_with_uuid(xprof_text text)
{
	for (size_t i = 0; i < strlen(UUID_SHAPE); i++) {
		if (i == text.length || (UUID_SHAPE[i] == '-' ? !xprof_is_in(text.bytes[i], "-_") : !is_hex(text.bytes[i]))) {
			return false;
		}
	}
	return true;
}

/* The end of a token that is written in equal groups, as vouchers and cards' numbers are; or `first.start`. */
static size_t end_of_groups(xprof_text text, span first)
{
	const size_t length = first.end - first.start;
	size_t second = first.end, count = 0;

	if (length < MIN_GROUP_LENGTH || length >= MIN_HASH_LENGTH || second == text.length
		|| !xprof_is_in(read_byte(text, &second), "-_+ ") || second + length >= text.length
		|| text.bytes[second + length] != text.bytes[first.end]) {
		return first.start;
	}
	const xprof_text separator = part_of(text, first.end, second);
	char joined[4 * TOKEN_LENGTH];
	size_t end = first.start;

	for (size_t at = end; (count + 1) * length <= sizeof(joined) && skip_word(text, at, true) == at + length;) {
		memcpy(joined + count++ * length, text.bytes + at, length);
		end = at + length;
		if (!xprof_text_starts_with(xprof_text_skip(text, end), separator)) {
			break;
		}
		at = end + separator.length;
	}
	return count >= MIN_GROUPS && read_word((xprof_text){joined, count * length}, 0).is_noise ? end : first.start;
}

/* How likely one token is to go on across the gap between two words. */
typedef enum {
	GAP_ENDS,   /* a space, a colon and the like */
	GAP_SELDOM, /* `.`, as in a JWT */
	GAP_MAYBE,  /* `-`, `_` or `/` */
	GAP_LIKELY, /* `+` or `%2F` */
} gap_kind;

static gap_kind kind_of_gap(xprof_text gap)
{
	gap_kind kind = GAP_MAYBE;

	for (size_t at = 0; at < gap.length;) {
		const bool is_escaped = gap.bytes[at] == '%';
		const char byte = read_byte(gap, &at);

		if (!xprof_is_in(byte, "-_+/.")) {
			return GAP_ENDS;
		}
		kind = byte == '.' ? GAP_SELDOM : byte == '+' || is_escaped ? GAP_LIKELY : kind;
	}
	return kind;
}

/*
 * The first word that is a token. Base64 falls into several words, so where capitals and small letters mix it is the
 * costliest run of words, together with the words on each side that are not plain.
 */
static span find_token(xprof_text text, size_t at)
{
	span found = {text.length, text.length}, run = {at, at};
	size_t doubtful_start = at;
	int64_t excess = 0, most = MARGIN_OF_RUN;
	bool is_mixed = false, follows_plain = true;

	while ((at = skip_word(text, run.end, false)) < text.length) {
		const gap_kind gap = kind_of_gap(part_of(text, run.end, at));
		const word next = read_word(text, at);
		const size_t uuid = next.end - MIN(next.end - at, UUID_HEAD_LENGTH);
		const bool has_found = found.start < text.length;

		if (starts_with_uuid(xprof_text_skip(text, uuid))) {
			return has_found ? found : (span){uuid, skip_word(text, uuid + strlen(UUID_SHAPE), true)};
		}
		const size_t groups_end = has_found ? at : end_of_groups(text, (span){at, next.end});

		if (groups_end > at) {
			return (span){at, groups_end};
		}
		if (found.end == run.end && (gap == GAP_LIKELY || (gap == GAP_MAYBE && !next.is_plain))) {
			found.end = next.end;
			most = excess;
		} else if (has_found
			&& (gap == GAP_ENDS || excess < most - MARGIN_OF_RUN || (next.is_plain && next.end - at > 3))) {
			break;
		}
		doubtful_start = gap == GAP_LIKELY || (gap == GAP_MAYBE && !follows_plain) ? doubtful_start : at;
		follows_plain = next.is_plain;
		excess -= gap == GAP_SELDOM ? COST_IN_BASE64 : 0;
		if (!has_found && (gap == GAP_ENDS || excess <= 0)) {
			run.start = doubtful_start;
			excess = 0;
			is_mixed = false;
		}
		run.end = next.end;
		is_mixed |= next.is_mixed;
		if (next.is_token && !is_mixed) {
			return (span){at, next.end};
		}
		excess = next.is_token ? MAX(excess + next.excess, most + 1) : excess + next.excess;
		if (next.is_token || (is_mixed && excess > most && run.end - run.start >= MIN_RUN_LENGTH)) {
			found = (span){run.start, run.end};
			most = excess;
		}
	}
	/* Its padding. */
	for (at = found.end; at < text.length && read_byte(text, &at) == '=';) {
		found.end = at;
	}
	return found;
}

/* The first id that is no secret. */
static span find_short_id(xprof_text text, size_t at, xprof_id_kind kind)
{
	while (kind != XPROF_ID_SECRET && at < text.length) {
		xprof_text rest = xprof_text_skip(text, at);
		const size_t version = version_length(rest);
		size_t end = at + version, digits = 0;

		if (!version && kind == XPROF_ID_CODE) {
			const xprof_text piece = xprof_take(&rest, "-._", false);

			end += piece.length;
			if (!is_wording(piece)) {
				return (span){at, end};
			}
			end++;
		} else if (!version) {
			end = skip_word(text, at, true);
			while (digits < end - at && xprof_is_digit(text.bytes[end - digits - 1])) {
				digits++;
			}
			const bool is_suffix =
				kind == XPROF_ID_SUFFIX && digits >= MIN_SUFFIX_DIGITS && !(at && text.bytes[at - 1] == '\\');

			if (digits && (digits == end - at || is_suffix)) {
				return (span){end - digits, end};
			}
			end = skip_word(text, end, false);
		}
		at = end;
	}
	return (span){text.length, text.length};
}

bool xprof_id_next(xprof_id_search *search)
{
	const xprof_text text = search->text;
	span *const token = &search->token;

	if (search->at >= search->address.end) {
		search->address = find_address(text, search->at);
	}
	if (search->at >= token->end) {
		*token = find_token(part_of(text, 0, search->address.start), search->at);
	}
	span found = find_short_id(part_of(text, 0, token->start), search->at, search->kind);

	search->is_secret = found.start == found.end && found.start < text.length;
	if (search->is_secret && token->start == token->end) {
		found = search->address;
	} else if (search->is_secret) {
		/* A token that has slashes is given in parts, so that a path keeps its segments. */
		xprof_text rest = part_of(text, token->start, token->end);

		found.start += xprof_take(&rest, "/", true).length;
		found.end = token->start = found.start + xprof_take(&rest, "/", false).length;
	}
	search->before = part_of(text, search->at, found.start);
	search->id = part_of(text, found.start, found.end);
	search->at = found.end;
	return search->id.length > 0;
}

void xprof_id_replace(xprof_buffer *out, xprof_text text, xprof_id_kind kind)
{
	static const char delimiters[] = "/ =:,";
	xprof_id_search search = {.text = text, .kind = kind};

	for (bool after_secret = false, has_id = true; has_id;) {
		has_id = xprof_id_next(&search);

		xprof_text kept = search.before;

		if (after_secret) {
			xprof_take(&kept, delimiters, false);
			if (!kept.length) {
				continue;
			}
		}
		while (search.is_secret && kept.length && !xprof_is_in(kept.bytes[kept.length - 1], delimiters)) {
			kept.length--;
		}
		xprof_buffer_append(out, kept);
		xprof_buffer_append(out, has_id ? XPROF_TEXT("?") : XPROF_TEXT(""));
		after_secret = search.is_secret;
	}
}
