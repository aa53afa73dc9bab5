<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Analysis\Statements;
use Xprof\Cli\Text\Format;

/**
 * The costliest N+1 patterns.
 *
 * @phpstan-import-type Pattern from Statements
 */
final class RepeatedStatement implements Rule
{
    public const CODE = 'n_plus_one';
    private const MOST = 5;
    private const MOST_LINES = 3;

    public function find(Figures $figures): iterable
    {
        foreach (array_slice($figures->statements()->repeated, 0, self::MOST) as $pattern) {
            $cost = sprintf(
                ' %s, for %s (%s).',
                Format::counted($pattern['ct'], 'time'),
                Format::time($pattern['wt']),
                Format::share($pattern['wt'], max(1, $figures->total(Metric::WALL))),
            );
            [$name, $loop] = [['name' => $pattern['name']], ['name' => $pattern['loop']]];
            $sentence = $pattern['lines'] === []
                ? [$loop, ' runs ', $name, $cost]
                : [$loop, ' runs ', $name, ' in a loop. It ' . self::lines($pattern) . '.'];
            yield new Finding(self::CODE, 'N+1', $sentence, ['view' => 'waiting']);
        }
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
