<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Repeats;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/**
 * The costliest N+1 patterns and duplicates.
 *
 * @phpstan-import-type Pattern from Repeats
 */
final class RepeatedStatement implements Rule
{
    public const CODE = Repeats::N_PLUS_ONE;
    private const DOUBT = 'Check first that the values differ: this older profile did not compare them.';
    private const CACHE = 'Ask once, and keep the answer in a variable for the rest of the request.';
    private const MOST = 5;
    private const MOST_LINES = 3;

    public function find(Figures $figures): iterable
    {
        $statements = $figures->statements();
        foreach ([$statements->repeated, $statements->duplicates] as $patterns) {
            foreach (array_slice($patterns, 0, self::MOST) as $pattern) {
                $isDuplicate = $pattern['code'] === Repeats::DUPLICATE;
                preg_match('/^(.*?)(?::(\d+))?$/sD', $pattern['lines'][0]['at'] ?? '', $place);
                yield new Finding(
                    $pattern['code'],
                    $isDuplicate ? 'Duplicate query' : 'N+1',
                    self::sentence($pattern, $figures),
                    ['view' => 'waiting'],
                    saving: $pattern['saving'],
                    file: ($place[1] ?? '') === '' ? null : $place[1],
                    line: isset($place[2]) ? (int) $place[2] : null,
                    remedy: ($isDuplicate ? self::CACHE : self::remedy($pattern['name'], $figures))
                        . ($pattern['isCertain'] ? '' : ' ' . self::DOUBT),
                );
            }
        }
    }

    /**
     * @param Pattern $pattern
     * @return list<string|array{name: string}>
     */
    private static function sentence(array $pattern, Figures $figures): array
    {
        $name = ['name' => $pattern['name']];
        $who = $pattern['loop'] === null ? [$name, ' runs'] : [['name' => $pattern['loop']], ' runs ', $name];
        $how = $pattern['code'] === Repeats::DUPLICATE ? 'again and again with the same values' : 'in a loop';
        $cost = $pattern['lines'] !== [] ? " $how. It " . self::lines($pattern) . '.' : sprintf(
            ' %s, for %s (%s).',
            Format::counted($pattern['ct'], 'time'),
            Format::time($pattern['wt']),
            Format::share($pattern['wt'], max(1, $figures->total(Metric::WALL))),
        );
        return [...$who, $cost];
    }

    private static function remedy(string $name, Figures $figures): string
    {
        return match ($figures->kind($name)) {
            'http' => 'Ask for all the items in one request, or send the requests together, as a Guzzle pool does.',
            'redis' => 'Send the commands together, in a pipeline or with MGET.',
            'memcached' => 'Send all the keys together, as with getMulti() or setMulti().',
            default => preg_match('/^sql::(insert|replace|update|delete)\b/i', $name) === 1
                ? 'Write all the rows with one statement, after the loop.'
                : 'Load all the rows before the loop, with a join, an IN list or the ORM\'s eager loading.',
        };
    }

    /** @param Pattern $pattern one that has lines */
    public static function lines(array $pattern): string
    {
        $parts = array_map(static fn (array $line) => sprintf(
            '%s from %s (%s)',
            Format::counted($line['ct'], 'time'),
            $line['at'],
            Format::time($line['wt']),
        ), array_slice($pattern['lines'], 0, self::MOST_LINES));
        $rest = count($pattern['lines']) - count($parts);
        return 'ran ' . implode(', ', $parts) . ($rest > 0 ? ' and from ' . Format::counted($rest, 'more line') : '');
    }
}
