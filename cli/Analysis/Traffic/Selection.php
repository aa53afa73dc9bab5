<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Failure;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Spelling;
use Xprof\Cli\Text\Text;

/** Chooses among runs by conditions. Each failure tells what there is to choose by. */
final class Selection
{
    private const VALUES_OF_ONE_KEY = 12;
    private const VALUES_OF_EACH_KEY = 3;
    private const MOST_KEYS = 20;
    private const LONGEST_VALUE = 60;

    /** @param list<Run> $runs */
    public function __construct(private readonly array $runs)
    {
    }

    /**
     * @param list<string> $texts conditions, which must all hold
     * @return list<Run> in their order
     * @throws NoMatch|Failure the latter if a condition is malformed
     */
    public function where(array $texts): array
    {
        $runs = $this->runs;
        $conditions = array_map($this->parse(...), $texts);
        foreach ($runs === [] ? [] : $conditions as $condition) {
            $before = $runs;
            $runs = array_values(array_filter($runs, $condition->holdsFor(...)));
            // A mistyped key after != would match everything.
            if ($runs === [] || array_filter($this->runs, fn (Run $run) => $condition->valueOf($run) !== null) === []) {
                throw $this->noMatch($condition, $before);
            }
        }
        return $runs;
    }

    /** @throws NoMatch if no run has the key */
    public function requireKey(string $key): void
    {
        if ($this->values($key) === []) {
            throw $this->noKey($key);
        }
    }

    /** @return list<string> all that Run::value() knows for some run */
    public function keys(): array
    {
        $keys = array_flip(array_filter(Run::KEYS, fn (string $key) => $this->values($key) !== []));
        foreach ($this->runs as $run) {
            $keys += array_flip($run->labelKeys());
        }
        return array_map(strval(...), array_keys($keys));
    }

    /** @return array<int> the number of profiles by the key's value, commonest first */
    public function values(string $key): array
    {
        $values = array_map(static fn (Run $run) => $run->value($key), $this->runs);
        $counts = array_count_values(array_filter($values, is_string(...)));
        arsort($counts);
        return $counts;
    }

    private function parse(string $text): Condition
    {
        try {
            return Condition::parse($text);
        } catch (Failure $failure) {
            throw new Failure("{$failure->getMessage()}; {$this->allKeys()}");
        }
    }

    /** @param list<Run> $left those that met the conditions before this one */
    private function noMatch(Condition $condition, array $left): NoMatch
    {
        $key = $condition->key;
        $isTime = in_array($key, Condition::TIME_KEYS, true);
        if (!$isTime && $this->values($key) === []) {
            return $this->noKey($key);
        }
        $times = array_map(floatval(...), array_filter(array_map($condition->valueOf(...), $left), is_numeric(...)));
        $format = match ($key) {
            'age' => Format::age(...),
            'time' => static fn (float $time) => gmdate('Y-m-d\TH:i:s\Z', (int) ($time / 1e6)),
            default => Format::time(...),
        };
        $values = $isTime
            ? ($times === [] ? '' : "from {$format(min($times))} to {$format(max($times))}")
            : (new self($left))->listed($key, self::VALUES_OF_ONE_KEY);
        $among = count($left) < count($this->runs)
            ? 'no profile that meets the conditions before it matches'
            : 'no profile matches';
        $others = implode(', ', array_slice([...Condition::TIME_KEYS, ...$this->keys()], 0, self::MOST_KEYS));
        return new NoMatch("$among '$condition->text'; $key is " . ($values ?: 'unknown') . "; the keys are $others");
    }

    private function noKey(string $key): NoMatch
    {
        $hint = Spelling::hint($key, [...$this->keys(), ...Condition::TIME_KEYS]);
        return new NoMatch("no profile has the key '$key'$hint; {$this->allKeys()}");
    }

    private function allKeys(): string
    {
        $described = array_map(
            fn (string $key) => $key === 'file' ? $key : "$key ({$this->listed($key, self::VALUES_OF_EACH_KEY)})",
            array_slice($this->keys(), 0, self::MOST_KEYS),
        );
        return 'the keys are ' . implode(', ', [...Condition::TIME_KEYS, ...$described]);
    }

    private function listed(string $key, int $most): string
    {
        $quote = static fn (int|string $value) => "'" . Text::shorten(Text::clean("$value"), self::LONGEST_VALUE) . "'";
        return Format::some(array_map($quote, array_keys($this->values($key))), $most);
    }
}
