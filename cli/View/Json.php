<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Audit;
use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\HolderChanges;
use Xprof\Cli\Analysis\Neighbours;
use Xprof\Cli\Analysis\Noise\Change;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Tally;

/**
 * What `--json` prints. Users' programs read these keys: add to them, but never rename or remove one.
 *
 * @phpstan-import-type Meta from Figures
 */
final class Json
{
    private const SUMMARY_ROWS = 10;

    /** @return array<string, mixed> */
    public static function summary(Figures $figures, Tally $tally, ?int $limit): array
    {
        $findings = array_map(self::finding(...), Findings::of($figures, $tally));
        $holders = $figures->holders()->rows === [] ? [] : ['holders' => $figures->holders()->rows];
        $limit ??= self::SUMMARY_ROWS;
        $objects = array_slice($figures->meta['objects'], 0, $limit, true);
        $metric = $figures->timeMetric();
        $keys = array_flip(['file', 'line', 'ct', $metric, "self_$metric"]);
        return [
            'meta' => self::meta(array_replace($figures->meta, ['objects' => $objects])),
            'findings' => $findings,
            'functions' => array_map(
                static fn (string $name) => self::row($name, array_intersect_key($figures->functions[$name], $keys)),
                array_slice($figures->ranked("self_$metric"), 0, $limit),
            ),
            'path' => array_map(
                static fn (array $step) => self::row($step['name'], [$metric => $step['cost']]),
                PathTable::steps($figures, $metric),
            ),
            ...self::routes($tally),
            ...$holders,
        ];
    }

    /** @return array<string, mixed> the keys that a summary has for several requests */
    public static function routes(Tally $tally): array
    {
        return count($tally->runs) < 2 && $tally->counted === [] ? [] : [
            'routes' => array_map(TrafficJson::group(...), $tally->routes()),
            'notes' => [...array_filter([$tally->bias()]), ...$tally->notes, ...Doubt::notesOn($tally->routes())],
        ];
    }

    /** @return array<string, mixed> */
    public static function finding(Finding $finding): array
    {
        return [
            'code' => $finding->code,
            'title' => $finding->title,
            'text' => $finding->text(),
            'functions' => $finding->functions(),
            'saving' => $finding->saving === null ? null : (int) round($finding->saving),
            'file' => $finding->file,
            'line' => $finding->line,
            'remedy' => $finding->remedy,
            'routes' => $finding->routes,
            ...$finding->occurrence ?? [],
        ];
    }

    /**
     * @param list<string> $names
     * @return array<string, mixed>
     */
    public static function top(Figures $figures, array $names): array
    {
        $rows = array_map(static fn (string $name) => self::row($name, $figures->functions[$name]), $names);
        return ['meta' => self::meta($figures->meta), 'functions' => $rows];
    }

    /**
     * @param array<array<string, int|float>> $rows as Groups has them
     * @return array<string, mixed>
     */
    public static function groups(Figures $figures, array $rows): array
    {
        return ['meta' => self::meta($figures->meta), 'groups' => self::named($rows)];
    }

    /** @return array<string, mixed> */
    public static function show(Figures $figures, string $name, Neighbours $neighbours, ?int $limit): array
    {
        return [
            'meta' => self::meta($figures->meta),
            'function' => self::row($name, $figures->functions[$name]),
            'callers' => self::named(array_slice($neighbours->callers, 0, $limit, true)),
            'callees' => self::named(array_slice($neighbours->callees, 0, $limit, true)),
            ...$figures->isStatement($name) ? self::origins($figures, $name, $limit) : [],
        ];
    }

    /** @return array<string, mixed> where a statement was run from */
    private static function origins(Figures $figures, string $name, ?int $limit): array
    {
        $backtraces = $figures->statements()->backtraces;
        $lines = $backtraces->lines($backtraces->of($name));
        return [
            'run_from' => array_map(self::rounded(...), array_slice($lines, 0, $limit)),
            'paths' => array_map(self::rounded(...), array_slice($backtraces->paths($name), 0, $limit)),
        ];
    }

    /**
     * @param string $order the key whose change ranks the functions
     * @return array<string, mixed>
     */
    public static function diff(Diff $diff, string $order, ?int $limit): array
    {
        $totals = $keys = [];
        foreach ($diff->metrics() as $metric) {
            $totals[$metric->key] = $diff->total($metric->key);
            $keys = [...$keys, $metric->key, $metric->selfKey()];
        }

        $functions = [];
        $proven = $diff->noise?->changes($order) ?? [];
        $provenCalls = isset($totals['ct']) ? $diff->noise?->changes('ct') ?? [] : [];
        $ranked = $proven + $diff->changes($order) + $diff->before->functions + $diff->after->functions;
        foreach (array_slice(array_keys($ranked), 0, $limit) as $name) {
            $pairs = array_map(static fn (string $key) => $diff->of("$name", $key), array_combine($keys, $keys));
            $functions[$name] = self::bySide($pairs) + ($diff->noise === null ? [] : [
                ...self::verdict($proven[$name] ?? null, $pairs[$order]['change']),
                'calls' => isset($pairs['ct'])
                    ? self::verdict($provenCalls[$name] ?? null, $pairs['ct']['change'])
                    : null,
            ]);
        }
        $holders = HolderChanges::of($diff);
        $whyUntested = $diff->samples === null ? null : NoiseNotes::tooFew(...$diff->samples);
        return [
            'meta' => ['before' => self::meta($diff->before->meta), 'after' => self::meta($diff->after->meta)],
            'notes' => [...$diff->notes(), ...NoiseNotes::of($diff->noise, $order)],
            'noise' => $diff->noise === null ? ['tested' => false, 'reason' => $whyUntested] : [
                'tested' => true,
                'drift' => $diff->noise->drift($order),
                'total' => self::verdict($diff->noise->total($order), $totals[Samples::metricOf($order)]['change']),
            ],
            'totals' => self::bySide($totals),
            'functions' => self::named($functions),
            ...$holders === null ? [] : ['holders' => $holders->rows],
        ];
    }

    /**
     * @param list<Audit> $audits
     * @return array<string, mixed>
     */
    public static function check(array $audits): array
    {
        $files = array_map(static fn (Audit $audit) => [
            'file' => $audit->file,
            'meta' => self::meta($audit->meta),
            'ok' => $audit->broken() === 0,
            'budgets' => array_map(static fn (array $result) => [
                'budget' => $result['budget']->text,
                'ok' => $result['ok'],
                'value' => $result['spent'],
                'max' => $result['budget']->max,
                'matched' => $result['matched'],
            ], $audit->results),
            'notes' => $audit->notes,
        ], $audits);
        return ['files' => $files];
    }

    /**
     * @param Meta $meta
     * @return array<string, mixed> with maps that stay objects when they are empty
     */
    public static function meta(array $meta): array
    {
        return array_replace($meta, ['labels' => (object) $meta['labels'], 'objects' => (object) $meta['objects']]);
    }

    /** @return array<string, mixed> */
    private static function verdict(?Change $proven, int|float $change): array
    {
        return $proven === null ? ['verdict' => $change == 0 ? 'same' : 'noise'] : [
            'verdict' => $proven->effect() > 0 ? 'worse' : 'better',
            'p' => $proven->pValue,
            'typical' => $proven->pair(),
            'in_some_runs' => $proven->isInSomeRuns,
            'route' => $proven->route,
        ];
    }

    /**
     * A list, since JSON can neither promise an object's order nor keep apart keys that are not UTF-8.
     *
     * @param array<array<string, mixed>> $rows by name
     * @return list<array<string, mixed>> each with its `name`
     */
    private static function named(array $rows): array
    {
        return array_map(self::row(...), array_keys($rows), $rows);
    }

    /**
     * @param array<string, mixed> $figures
     * @return array<string, mixed>
     */
    private static function row(int|string $name, array $figures): array
    {
        return ['name' => "$name"] + self::rounded($figures);
    }

    /**
     * @param array<string, mixed> $figures
     * @return array<string, mixed> with times rounded down to whole microseconds, as Xprof\Profile gives them
     */
    private static function rounded(array $figures): array
    {
        return array_map(static fn (mixed $value) => is_float($value) ? (int) round($value, 3) : $value, $figures);
    }

    /**
     * @param array<string, array<string, int|float>> $pairs `before`, `after` and `change` by key
     * @return array<string, array<string, int|float>> the keys by `before`, `after` and `change`
     */
    public static function bySide(array $pairs): array
    {
        $sides = [];
        foreach ($pairs as $key => $pair) {
            foreach ($pair as $side => $value) {
                $sides[$side][$key] = $value;
            }
        }
        return $sides;
    }
}
