<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Failure;
use Xprof\Cli\Text\Unit;
use Xprof\Cli\UsageError;

/** A limit such as `App\Cart::total:wt=50ms`. */
final class Budget
{
    private const MICROSECONDS = ['' => 1, 'us' => 1, 'µs' => 1, 'ms' => 1e3, 's' => 1e6, 'min' => 6e7];
    private const BYTES = [
        '' => 1, 'b' => 1,
        'k' => 1 << 10, 'kb' => 1 << 10, 'kib' => 1 << 10,
        'm' => 1 << 20, 'mb' => 1 << 20, 'mib' => 1 << 20,
        'g' => 1 << 30, 'gb' => 1 << 30, 'gib' => 1 << 30,
    ];

    /** Patterns that start like this ask for frames of one kind, which a flag may be needed to record. */
    private const FRAMES = [
        'sql::' => ['kind' => 'sql', 'flag' => 'io'],
        'http::' => ['kind' => 'http', 'flag' => 'io'],
        'redis::' => ['kind' => 'redis', 'flag' => 'io'],
        'memcached::' => ['kind' => 'memcached', 'flag' => 'io'],
        'wait::' => ['kind' => 'wait', 'flag' => 'io'],
        'view::' => ['kind' => 'view', 'flag' => 'framework'],
        'hook::' => ['kind' => 'hook', 'flag' => 'framework'],
        'event::' => ['kind' => 'event', 'flag' => 'framework'],
        '{gc}' => ['kind' => 'gc', 'flag' => 'gc'],
        'load::' => ['kind' => 'load', 'flag' => null],
        'run_init::' => ['kind' => 'file', 'flag' => null],
    ];

    /** @param ?array{kind: string, flag: ?string} $frames null for a pattern that asks for functions */
    private function __construct(
        public readonly string $text,
        public readonly string $pattern,
        private readonly ?array $frames,
        public readonly Measure $measure,
        public readonly int|float $max,
    ) {
    }

    /** Reads from the right, since a name can hold both `:` and `=`. */
    public static function parse(string $text): self
    {
        if (preg_match('/^(.*[^:]):(\w+)=([^=]+)$/sD', $text, $parts) !== 1) {
            throw new UsageError("'$text' is not a budget: write FUNCTION:METRIC=N, as in 'main():wt=50ms'");
        }
        $measure = Measure::parse($parts[2]);
        // A leading backslash, as in `\sql::*`, asks for a class of such a name.
        $isStart = static fn (string $start) => str_starts_with($parts[1], $start);
        $frames = array_filter(self::FRAMES, $isStart, ARRAY_FILTER_USE_KEY);
        $max = self::amount($parts[3], $measure->metric);
        return new self($text, ltrim($parts[1], '\\'), current($frames) ?: null, $measure, $max);
    }

    /** @return list<string> the functions that it is about */
    public function matches(Figures $figures): array
    {
        if (!str_ends_with($this->pattern, '*')) {
            return isset($figures->functions[$this->pattern]) ? [$this->pattern] : [];
        }
        $prefix = substr($this->pattern, 0, -1);
        return array_values(array_filter(
            $figures->names(),
            fn (string $name) => str_starts_with($name, $prefix) && $this->takesKind($figures->kind($name)),
        ));
    }

    /** `sql::*` takes only queries, `\sql::*` only a class's methods, and `s*` both. */
    private function takesKind(?string $kind): bool
    {
        if ($this->frames !== null) {
            return $kind === $this->frames['kind'];
        }
        return !str_contains($this->pattern, '::') || !in_array($kind, array_column(self::FRAMES, 'kind'), true);
    }

    /**
     * What the matching functions cost together, per run. Where one calls another, that cost counts once.
     *
     * @param string $file for messages
     */
    public function spent(Figures $figures, string $file): int|float
    {
        $key = $this->measure->keyIn($figures, $file);
        if ($this->measure->metric->key === Metric::CALLS && !$figures->countsCalls()) {
            throw new Failure("$file is sampled, so it has no calls to count; record it without the sample flag");
        }
        $names = $this->matches($figures);
        $flag = $this->frames['flag'] ?? null;
        // Such a budget could never be broken, whatever the program did.
        if ($names === [] && $flag !== null && !$figures->hasFlag(xprof_info()['flags'][$flag])) {
            throw new Failure("$file has no $this->pattern frames; record them with `xprof run --flags +$flag`");
        }
        $sum = $this->needsTree($figures)
            ? $figures->calls->groups(array_fill_keys($names, 'all'), precise: true)['all'][$key]
            : array_sum(array_map(static fn (string $name) => $figures->value($name, $key), $names));
        return $sum / $figures->meta['runs'];
    }

    /** The line that accounts for most of it; null if none is known. */
    public function culprit(Figures $figures, string $file): ?string
    {
        $name = $figures->ranked($this->measure->keyIn($figures, $file), $this->matches($figures))[0] ?? '';
        if ($figures->isStatement($name)) {
            return array_column($figures->statements()->costliest, 'lines', 'name')[$name][0]['at'] ?? null;
        }
        [$tree, $metric] = [$figures->tree(), $this->measure->metric];
        $isWhole = $metric->isInclusive && !$this->measure->isOwn;
        $nearest = $tree->nearest(static fn (string $other) => $other === $name);
        $costs = array_filter(
            $metric->isInclusive ? $tree->own($metric->key) : $tree->inclusive($metric->key),
            static fn (int $node) => $tree->names[$isWhole ? $nearest[$node] : $node] === $name,
            ARRAY_FILTER_USE_KEY,
        );
        return $figures->place(Blame::culprits($figures->blame()->rows($costs))[0]['name'] ?? $name);
    }

    /** Whether the matching functions' figures may overlap, so that only the call tree can add them up. */
    public function needsTree(Figures $figures): bool
    {
        $names = $this->matches($figures);
        return !$this->measure->isOwn && $this->measure->metric->isInclusive && count($names) > 1
            && array_filter($names, $figures->isStatement(...)) !== $names;
    }

    private static function amount(string $text, Metric $metric): int|float
    {
        [$scales, $expected] = match ($metric->unit) {
            Unit::Count => [['' => 1], 'a plain number'],
            Unit::Microseconds => [self::MICROSECONDS, 'a time such as 800us, 50ms or 1.5s'],
            Unit::Bytes => [self::BYTES, 'a size such as 512, 64K or 8M'],
        };
        if (preg_match('/^(\d{1,15}(?:\.\d+)?) ?(\D*)$/D', $text, $parts) !== 1) {
            $parts = null;
        }
        if ($parts === null || !isset($scales[strtolower($parts[2])])) {
            throw new UsageError("a budget for $metric->key must be $expected, not '$text'");
        }
        // Rounding keeps 1.1ms from being a hair over or under 1100.
        $amount = round((float) $parts[1] * $scales[strtolower($parts[2])], 6);
        return $amount === floor($amount) && $amount < 2 ** 53 ? (int) $amount : $amount;
    }
}
