<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

/** The tokens of a PHP file, from which a function is cut out. The file is never run. */
final class PhpFile
{
    private const MODIFIERS = [T_ABSTRACT, T_FINAL, T_PRIVATE, T_PROTECTED, T_PUBLIC, T_STATIC];
    private const OPENERS = ['(', '[', '{', T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES, T_ATTRIBUTE];
    private const CLOSERS = [')', ']', '}'];
    private const TEXTS = [
        T_CONSTANT_ENCAPSED_STRING, T_ENCAPSED_AND_WHITESPACE, T_INLINE_HTML, T_COMMENT, T_DOC_COMMENT,
    ];
    /** A shorter literal is no secret. */
    private const LEAST_MASKED_BYTES = 6;

    /** @var list<\PhpToken> */
    private readonly array $tokens;
    /** @var array<int, list<int>> the positions of `function` and `fn`, by line */
    private array $keywords = [];
    private bool $hasTrait = false;
    private ?bool $isValid = null;

    public function __construct(private readonly string $code)
    {
        $this->tokens = array_values(@\PhpToken::tokenize($code));
        foreach ($this->tokens as $at => $token) {
            if ($token->is([T_FUNCTION, T_FN])) {
                $this->keywords[$token->line][] = $at;
            }
            $this->hasTrait = $this->hasTrait || $token->is(T_TRAIT);
        }
    }

    /** Whether it is PHP code throughout, and not data behind a PHP tag. */
    public function isValid(): bool
    {
        try {
            $isTag = static fn (\PhpToken $token) => $token->is([T_OPEN_TAG, T_OPEN_TAG_WITH_ECHO]);
            return $this->isValid ??= array_filter(@\PhpToken::tokenize($this->code, TOKEN_PARSE), $isTag) !== [];
        } catch (\CompileError) {
            return $this->isValid = false;
        }
    }

    /** Whether PHP would say that its top level ends at this line. */
    public function endsAt(int $line): bool
    {
        return abs(count(self::split($this->code)) - $line) <= 1 || str_contains($this->code, '__halt_compiler');
    }

    /**
     * The function that spans exactly these lines.
     *
     * @param ?string $name without its class or namespace; empty for a closure, and null for any
     * @return ?array<int, string> its text by line, without the other code on those lines
     */
    public function function(?string $name, int $first, int $last, bool $masks): ?array
    {
        foreach ($this->keywords[$first] ?? [] as $at) {
            $found = $this->nameAfter($at);
            // A class may give a trait's method another name.
            $fits = $name === null || strcasecmp($found, $name) === 0 || ($this->hasTrait && $found && $name);
            $end = $fits ? $this->endOf($at, $last) : null;
            if ($end !== null) {
                return $this->text($this->startOf($at), $end, $masks);
            }
        }
        return null;
    }

    /** @return ?array<int, string> the text by line of the outermost function that holds this line */
    public function functionAround(int $line, bool $masks): ?array
    {
        foreach (array_merge(...$this->keywords) as $at) {
            $end = $this->tokens[$at]->line <= $line ? $this->endOf($at, null) : null;
            if ($end !== null && $this->tokens[$end]->line >= $line) {
                return $this->text($this->startOf($at), $end, $masks);
            }
        }
        return null;
    }

    /** @return array<int, string> by line, with `…` for strings, comments, HTML and long numbers */
    public function masked(): array
    {
        return $this->text(0, count($this->tokens) - 1, true);
    }

    private function nameAfter(int $at): string
    {
        do {
            $token = $this->tokens[++$at] ?? null;
        } while ($token?->isIgnorable() || $token?->text === '&');
        return $token === null || $token->text === '(' ? '' : $token->text;
    }

    private function startOf(int $at): int
    {
        $line = $this->tokens[$at]->line;
        while ($at > 0 && $this->tokens[$at - 1]->is([T_WHITESPACE, ...self::MODIFIERS])) {
            if ($this->tokens[--$at]->line < $line) {
                break;
            }
        }
        return $at;
    }

    /** The position of the function's last token, if it ends at this line; or at any, for null. */
    private function endOf(int $start, ?int $last): ?int
    {
        $isArrow = $this->tokens[$start]->is(T_FN);
        [$end, $depth] = [$start, 0];
        for ($at = $start; $token = $this->tokens[$at] ?? null; $at++) {
            // is() would also match a piece of a string that has this text.
            $kind = $token->id < 256 ? $token->text : $token->id;
            if ($depth === 0 && in_array($kind, [...self::CLOSERS, ',', ';', T_CLOSE_TAG], true)) {
                // PHP ends an arrow function on the line of the token that follows it.
                $isThere = $last === null || ($this->tokens[$end]->line <= $last && $last <= $token->line);
                return $isArrow && $isThere ? $end : null;
            }
            $depth += (int) in_array($kind, self::OPENERS, true) - (int) in_array($kind, self::CLOSERS, true);
            if (!$isArrow && $depth === 0 && $kind === '}') {
                return $token->line === ($last ?? $token->line) ? $at : null;
            }
            if ($token->line > ($last ?? INF)) {
                break;
            }
            $end = $token->isIgnorable() ? $end : $at;
        }
        return null;
    }

    /** @return array<int, string> */
    private function text(int $start, int $end, bool $masks): array
    {
        $text = '';
        foreach (array_slice($this->tokens, $start, $end - $start + 1) as $token) {
            $text .= $masks ? self::mask($token) : $token->text;
        }
        $lines = self::split($text);
        $first = $this->tokens[$start]->line;
        return array_combine(range($first, $first + count($lines) - 1), $lines);
    }

    private static function mask(\PhpToken $token): string
    {
        $isNumber = $token->is([T_LNUMBER, T_DNUMBER]) && !str_ends_with($token->text, '000');
        if (strlen($token->text) < self::LEAST_MASKED_BYTES || !($isNumber || $token->is(self::TEXTS))) {
            return $token->text;
        }
        $masked = (string) preg_replace('/[^\s][^\r\n]*/', '…', $token->text);
        return $token->is(T_CONSTANT_ENCAPSED_STRING) ? "'$masked'" : $masked;
    }

    /** @return non-empty-list<string> at the line ends that PHP counts */
    private static function split(string $text): array
    {
        return explode("\n", strtr($text, ["\r\n" => "\n", "\r" => "\n"]));
    }
}
