<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Places;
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
    private const CACHE = 'Ask once, and keep the answer for the rest of the request. '
        . 'If a loop asks for each row, load all before it, as eager loading does.';
    private const MOST = 5;
    private const MOST_LINES = 3;

    public function find(Figures $figures): iterable
    {
        $statements = $figures->statements();
        foreach ([$statements->repeated, $statements->duplicates] as $patterns) {
            foreach (array_slice($patterns, 0, self::MOST) as $pattern) {
                $isDuplicate = $pattern['code'] === Repeats::DUPLICATE;
                [$pattern, $place] = self::placed($pattern, $figures->all());
                yield new Finding(
                    $pattern['code'],
                    $isDuplicate ? 'Duplicate query' : 'N+1',
                    self::sentence($pattern, $figures),
                    ['view' => 'waiting'],
                    $pattern['saving'],
                    ...$place,
                    remedy: ($isDuplicate ? self::CACHE : self::remedy($pattern['name'], $figures))
                        . ($pattern['isCertain'] ? '' : ' ' . self::DOUBT),
                );
            }
        }
    }

    /**
     * Where the user's only line is the one that starts a framework, the place is in the framework.
     *
     * @param Pattern $pattern
     * @return array{Pattern, array{file: ?string, line: ?int}}
     */
    private static function placed(array $pattern, Figures $figures): array
    {
        preg_match('/^(.*?)(?::(\d+))?$/sD', $pattern['lines'][0]['at'] ?? '', $at);
        $place = ['file' => ($at[1] ?? '') === '' ? null : $at[1], 'line' => isset($at[2]) ? (int) $at[2] : null];
        [$tree, $places] = [$figures->tree(), new Places($figures)];
        $isOfCaller = static fn (int $node) => $tree->names[$figures->blame()->nodes[$node]] === $pattern['caller'];
        $nodes = array_filter(array_keys($tree->names, $pattern['name'], true), $isOfCaller);
        $calls = array_intersect_key($tree->inclusive(Metric::CALLS), array_flip($nodes));
        if ($calls === [] || ($place['file'] !== null && $figures->kind($pattern['caller']) !== 'file')) {
            return [$pattern, $place];
        }
        $node = (int) $figures->statements()->loops?->outermost((int) array_search(max($calls), $calls));
        $time = $tree->inclusive(Metric::WALL)[$node];
        $caller = $tree->names[$places->callTo($node, $time)[0]];
        if (!$figures->isOwn($caller)) {
            return [['loop' => $caller, 'lines' => []] + $pattern, $places->ofCallTo($node, $time)];
        }
        return [$pattern, $place['file'] === null ? $places->ofCallTo($node, $time) : $place];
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
        $reached = $pattern['loopAt'] === null ? [] : [', reached from ', $pattern['loopAt']];
        $cost = $pattern['lines'] !== [] ? [" $how. It ran ", ...self::lines($pattern), ...$reached, '.'] : [sprintf(
            ' %s, for %s (%s).',
            Format::counted($pattern['ct'], 'time'),
            Format::time($pattern['wt']),
            Format::share($pattern['wt'], max(1, $figures->total(Metric::WALL))),
        )];
        return [...$who, ...$cost];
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

    /**
     * @param Pattern $pattern one that has lines
     * @return list<string>
     */
    private static function lines(array $pattern): array
    {
        $parts = [];
        foreach (array_slice($pattern['lines'], 0, self::MOST_LINES) as $line) {
            $times = ($parts === [] ? '' : ', ') . Format::counted($line['ct'], 'time');
            array_push($parts, "$times from ", $line['at'], ' (' . Format::time($line['wt']) . ')');
        }
        $rest = count($pattern['lines']) - self::MOST_LINES;
        return $rest > 0 ? [...$parts, ' and from ' . Format::counted($rest, 'more line')] : $parts;
    }
}
