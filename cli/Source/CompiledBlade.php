<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

/**
 * Blade notes the template's path but no lines, and it adds and drops lines. It does copy the template's PHP
 * expressions, in their order. So each expression on a compiled line narrows down the lines that it can come from.
 */
final class CompiledBlade implements CompiledTemplate
{
    private const PATH = '~<\?php /\*\*PATH (.+\.blade\.php) ENDPATH\*\*/ \?>\s*$~';
    private const ECHO = '/(?<!@)(?|\{\{(.+?)\}\}|\{!!(.+?)!!\})/s';
    private const EXPRESSIONS = [
        self::ECHO,
        '/(?<![\w@])@\w+[ \t]*\(((?:[^()]++|\((?1)\))*+)\)/',
        '/\s:[\w:.-]+=(?|"([^"]*)"|\'([^\']*)\')/',
        '/(?|(?<!@)@php\b(?![ \t]*\()(.*?)@endphp|<\?(?:php|=)(.*?)(?:\?>|\z))/s',
    ];
    /** A variable of the template's, and not one that Blade's own code uses. */
    private const OWN_VARIABLE = '/\$(?!__|(?:attributes|component|errors|key|loop|message|slot|value)\b)\w/';

    /** @var ?array<int, list<int>> the template's lines that are possible, by compiled line */
    private ?array $candidates = null;

    private function __construct(private readonly string $code, private readonly string $path)
    {
    }

    public static function of(string $code): ?self
    {
        $isBlade = preg_match(self::PATH, $code, $match) === 1 && Templates::isPlainPath($match[1]);
        return $isBlade ? new self(substr($code, 0, -strlen($match[0])), $match[1]) : null;
    }

    public function path(int $line): string
    {
        return $this->path;
    }

    public function line(int $line, string $source): ?int
    {
        if ($this->candidates === null) {
            $this->candidates = [];
            $this->compare(self::withoutComments(Templates::read($source) ?? ''));
        }
        $lines = array_values(array_unique($this->candidates[$line] ?? []));
        return count($lines) === 1 ? $lines[0] : null;
    }

    private function compare(string $template): void
    {
        foreach (self::expressions($template) as $expression) {
            $quoted = preg_quote($expression, '/');
            $anywhere = "/(?<![\\w@$])$quoted(?!\\w)/";
            $from = self::linesWith($anywhere, $template);
            $to = self::linesWith($anywhere, $this->code);
            if ($this->pair($from, $to)) {
                continue;
            }
            // A component's attributes are copied twice, but an echo of the same expression only once.
            $this->pair(
                self::linesWith("/(?<!@)(?:\\{\\{|\\{!!)\\s*\\K$quoted\\s*(?:\\}\\}|!!\\})/", $template),
                self::linesWith("/<\\?php echo (?:e\\($quoted\\)|$quoted); \\?>/", $this->code),
            );
            foreach (preg_match(self::OWN_VARIABLE, $expression) === 1 ? $to : [] as $line) {
                $this->narrow($line, $from);
            }
        }
    }

    /**
     * If an expression is as often in the template as in the code, the first is the first, and so on.
     *
     * @param list<int> $from
     * @param list<int> $to
     */
    private function pair(array $from, array $to): bool
    {
        foreach (count($from) === count($to) ? $to : [] as $index => $line) {
            $this->narrow($line, [$from[$index]]);
        }
        return count($from) === count($to);
    }

    /** @param list<int> $possible */
    private function narrow(int $line, array $possible): void
    {
        $this->candidates[$line] = array_values(array_intersect($this->candidates[$line] ?? $possible, $possible));
    }

    /** The lines stay where they are. */
    private static function withoutComments(string $template): string
    {
        return (string) preg_replace_callback(
            '/\{\{--.*?--\}\}/s',
            static fn (array $comment) => str_repeat("\n", substr_count($comment[0], "\n")),
            $template,
        );
    }

    /** @return array<string> in pieces of at most a line. A loop's subject is copied apart from its variables */
    private static function expressions(string $template): array
    {
        $found = [];
        foreach (self::EXPRESSIONS as $pattern) {
            preg_match_all($pattern, $template, $matches);
            array_push($found, ...$matches[1]);
        }
        $pieces = array_map(trim(...), preg_split('/\n| as /', implode("\n", $found)) ?: []);
        $isTelling = static fn (string $piece) => preg_match('/^(?=.*\w).{2,1000}$/', $piece) === 1;
        return array_filter(array_unique($pieces), $isTelling);
    }

    /** @return list<int> the line of each match */
    private static function linesWith(string $pattern, string $text): array
    {
        preg_match_all($pattern, $text, $matches, PREG_OFFSET_CAPTURE);
        $lines = [];
        [$line, $at] = [1, 0];
        foreach ($matches[0] as [, $offset]) {
            $lines[] = $line += substr_count($text, "\n", $at, $offset - $at);
            $at = $offset;
        }
        return $lines;
    }
}
