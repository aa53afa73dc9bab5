<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Failure;
use Xprof\Cli\Text\Text;

/** One `--where`, such as `route=/api/*` or `duration>500ms`. */
final class Condition
{
    public const TIME_KEYS = ['duration', 'age', 'time'];
    private const DAY = 8.64e10;
    private const SWITCHES = [
        'yes' => true, 'true' => true, '1' => true, 'no' => false, 'false' => false, '0' => false,
    ];
    private const MICROSECONDS = [
        'us' => 1, 'µs' => 1, 'ms' => 1e3, 's' => 1e6, 'm' => 6e7, 'min' => 6e7, 'h' => 3.6e9, 'd' => self::DAY,
    ];

    /** @param string|float|array{int, int} $wanted a pattern, a number, or a period(); a time is in microseconds */
    private function __construct(
        public readonly string $text,
        public readonly string $key,
        private readonly string $operator,
        private readonly string|float|array $wanted,
        private readonly float $now,
    ) {
    }

    /** @throws Failure */
    public static function parse(string $text): self
    {
        if (preg_match('/^\s*([^=<>]*?[^=<>!\s])\s*(!=|<=|>=|==|[=<>])\s*(.*?)\s*$/sD', $text, $parts) !== 1) {
            throw new Failure(
                "'$text' is not a condition: write KEY=VALUE, or use != < <= > >=, with quotes for the shell",
            );
        }
        [, $key, $operator, $value] = $parts;
        $operator = $operator === '==' ? '=' : $operator;
        $wanted = match (true) {
            $key === 'time' => self::period($text, $operator, $value),
            in_array($key, self::TIME_KEYS, true) => self::time($text, $key, $operator, $value),
            $key === 'failed' => self::yesOrNo($text, $operator, $value),
            $operator === '=' || $operator === '!=' => $value,
            is_numeric($value) => (float) $value,
            default => throw new Failure("'$text' is not a condition: $operator needs a number"),
        };
        return new self($text, $key, $operator, $wanted, microtime(true));
    }

    /**
     * @param list<string> $texts
     * @return list<self> those that are about when a request started
     */
    public static function periods(array $texts): array
    {
        $isPeriod = static fn (self $condition) => $condition->starts() !== null;
        return array_values(array_filter(array_map(self::parse(...), $texts), $isPeriod));
    }

    /** The text of the condition that holds where this one does not. */
    public function opposite(): string
    {
        $opposites = ['!=' => '=', '<=' => '>', '>=' => '<', '=' => '!=', '<' => '>=', '>' => '<='];
        return (string) preg_replace('/[!<>=]=|[=<>]/', $opposites[$this->operator] ?? '', $this->text, 1);
    }

    /** For a run without the key, only `!=` holds. */
    public function holdsFor(Run $run): bool
    {
        return $this->accepts($this->valueOf($run));
    }

    /** @return ?array{int, int} from when and until when requests meet it, if it is about their start */
    public function starts(): ?array
    {
        if ($this->key !== 'age' || !is_float($this->wanted)) {
            return is_array($this->wanted) ? $this->wanted : null;
        }
        $moment = (int) max(0, 1e6 * $this->now - $this->wanted);
        return $this->operator[0] === '<' ? [$moment, PHP_INT_MAX] : [0, $moment];
    }

    public function accepts(string|int|float|null $value): bool
    {
        if (is_array($this->wanted)) {
            return is_numeric($value) && $value >= $this->wanted[0] && $value < $this->wanted[1];
        }
        if (is_string($this->wanted)) {
            return ($value !== null && Text::fits((string) $value, $this->wanted)) === ($this->operator === '=');
        }
        return is_numeric($value) && match ($this->operator) {
            '<' => $value < $this->wanted,
            '<=' => $value <= $this->wanted,
            '>' => $value > $this->wanted,
            default => $value >= $this->wanted,
        };
    }

    /** What it looks at; a time is in microseconds. */
    public function valueOf(Run $run): string|int|float|null
    {
        return match ($this->key) {
            'duration' => $run->duration,
            'age' => $run->meta['started_at'] === null ? null : 1e6 * ($this->now - $run->meta['started_at']),
            'time' => $run->meta['started_at'] === null ? null : round(1e6 * $run->meta['started_at']),
            default => $run->value($this->key),
        };
    }

    private static function yesOrNo(string $text, string $operator, string $value): string
    {
        $isYes = self::SWITCHES[strtolower($value)] ?? null;
        if ($isYes === null || !in_array($operator, ['=', '!='], true)) {
            throw new Failure("'$text' is not a condition: write failed=yes or failed=no");
        }
        return $isYes ? 'yes' : 'no';
    }

    /** @return array{int, int} from when and until when it holds, in microseconds; a date is its whole day */
    private static function period(string $text, string $operator, string $value): array
    {
        $form = '/^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?$/Di';
        $date = preg_match($form, $value, $parts) === 1 ? date_parse($value) : null;
        $isDay = ($parts[1] ?? '') === '';
        $isValid = $date !== null && $date['warning_count'] === 0 && $date['error_count'] === 0;
        if (!$isValid || $operator === '!=' || ($operator === '=' && !$isDay)) {
            throw new Failure(
                "'$text' is not a condition: time takes < or > and a date or a time, as in 'time>=2026-03-14T09:00'",
            );
        }
        $start = (int) (new \DateTimeImmutable($value, new \DateTimeZone('UTC')))->format('Uu');
        $end = $start + ($isDay ? (int) self::DAY : 1);
        return match ($operator) {
            '<' => [0, $start],
            '<=' => [0, $end],
            '>' => [$end, PHP_INT_MAX],
            '>=' => [$start, PHP_INT_MAX],
            default => [$start, $end],
        };
    }

    private static function time(string $text, string $key, string $operator, string $value): float
    {
        $scale = preg_match('/^(\d+(?:\.\d+)?|\.\d+) ?(\D*)$/D', $value, $parts) === 1
            ? self::MICROSECONDS[strtolower($parts[2])] ?? ($value === '0' ? 1 : null)
            : null;
        if ($scale === null || $operator === '=' || $operator === '!=') {
            throw new Failure(
                "'$text' is not a condition: $key takes < or > and a time in us, ms, s, min, h or d, as in "
                . ($key === 'age' ? "'age<1h'" : "'duration>500ms'"),
            );
        }
        // Rounding keeps 1.1ms from being a hair over or under 1100.
        return round((float) $value * $scale, 6);
    }
}
