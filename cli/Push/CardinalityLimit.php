<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Profile;

/**
 * Bounds the number of series in a store, where each distinct value of a label makes a new one.
 *
 * A label is left out if it looks like an id, or has had too many values. Routes beyond a limit become one.
 */
final class CardinalityLimit
{
    private const MAX_VALUES = 50;
    private const MAX_ROUTES = 200;
    private const OTHER_ROUTE = 'other';
    /** A label that differs in each of so many profiles will go on doing so. */
    private const ALL_DIFFERENT = 20;
    private const FORGOTTEN_AFTER_S = 86400;
    /** `id`, `trace_id`, `user.uuid`, `orderId`. */
    private const ID_KEY = '/(?i:(^|[^a-z])(gu|uu|ul)?id)$|[a-z]I[dD]$/D';
    /** Their values may look like ids, as a commit's hash does, and are few all the same. */
    private const NEVER_IDS = [Run::ROUTE, 'release'];

    /** @var array<array<int>> when each value was last seen, by key and the value's hash */
    private array $seen = [];
    /** @var array<true> by key */
    private array $unbounded = [];

    /**
     * @param list<Run> $runs all that are to be pushed
     * @param ?string $stateFile a file in which the values are kept from one push to the next
     */
    public function __construct(array $runs, ?string $stateFile)
    {
        $this->restore($stateFile === null ? null : json_decode((string) @file_get_contents($stateFile), true));
        $counts = [];
        foreach ($runs as $run) {
            foreach (self::candidates($run) as $key => $value) {
                $counts[$key][$value] = ($counts[$key][$value] ?? 0) + 1;
            }
        }
        foreach ($counts as $key => $values) {
            arsort($values);
            $isRoute = $key === Run::ROUTE;
            if (!$isRoute && count($values) >= self::ALL_DIFFERENT && current($values) === 1) {
                $this->unbounded[$key] = true;
            }
            foreach ($values as $value => $_) {
                $hasRoom = count($this->seen[$key] ?? []) < ($isRoute ? self::MAX_ROUTES : self::MAX_VALUES + 1);
                if ($hasRoom || isset($this->seen[$key][self::hash("$value")])) {
                    $this->seen[$key][self::hash("$value")] = time();
                }
            }
        }
        if ($stateFile !== null && $counts !== []) {
            @file_put_contents($stateFile, json_encode($this->seen, JSON_INVALID_UTF8_SUBSTITUTE));
        }
    }

    /** @return array{array<string>, list<string>} the labels to send, and what to say of the others */
    public function labelsOf(Run $run): array
    {
        $labels = self::candidates($run);
        $notes = [];
        foreach ($labels as $key => $value) {
            $known = $this->seen[$key] ?? [];
            if ($key !== Run::ROUTE && (isset($this->unbounded[$key]) || count($known) > self::MAX_VALUES)) {
                unset($labels[$key]);
                $notes[] = "the label $key was left out, as each of its many values would make a series.";
            } elseif ($key === Run::ROUTE && count($known) >= self::MAX_ROUTES && !isset($known[self::hash($value)])) {
                $labels[$key] = self::OTHER_ROUTE;
                $notes[] = sprintf('sent with route=%s, as there are over %d.', self::OTHER_ROUTE, self::MAX_ROUTES);
            }
        }
        // Those of every traced request need no mention.
        foreach (array_diff_key($run->meta['labels'], self::candidates($run), ['trace_id' => true]) as $key => $_) {
            $notes[] = "the label $key was left out, as it looks like an id, of which each would make a series.";
        }
        return [$labels, $notes];
    }

    /** @return array<string> its labels without ids, and with a request's path for a route unless it was not found */
    private static function candidates(Run $run): array
    {
        $isPlain = static fn (string $value, int|string $key) => in_array($key, self::NEVER_IDS, true)
            || (preg_match(self::ID_KEY, "$key") !== 1 && Profile::withoutIds($value, keepsNumbers: true) === $value);
        $labels = array_filter($run->meta['labels'], $isPlain, ARRAY_FILTER_USE_BOTH);
        $hasPath = $run->meta['type'] === 'web' && $run->meta['status'] !== 404;
        return $labels + ($hasPath ? [Run::ROUTE => (string) $run->route()] : []);
    }

    private function restore(mixed $saved): void
    {
        foreach (is_array($saved) ? $saved : [] as $key => $times) {
            foreach (is_array($times) ? $times : [] as $hash => $time) {
                if (is_int($time) && $time > time() - self::FORGOTTEN_AFTER_S) {
                    $this->seen[$key][$hash] = $time;
                }
            }
        }
    }

    private static function hash(string $value): string
    {
        return hash('fnv1a64', $value);
    }
}
