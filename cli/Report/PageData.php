<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Text;

/**
 * A profile, or two to compare, in the compact form that the page reads. viewer/model/data.js describes it.
 *
 * A function is a number: its position in the profile's functions(), which is what the call graph's ids hold too.
 * Those that only the base has come after.
 */
final class PageData
{
    /** @var non-empty-array<'now'|'was', Figures> */
    private readonly array $sides;
    /** @var array<int> by name */
    private readonly array $ids;
    /** @var list<string> */
    private readonly array $metrics;
    private readonly ?Diff $diff;

    public function __construct(private readonly Figures $figures, ?Figures $base)
    {
        $this->sides = $base === null ? ['now' => $figures] : ['now' => $figures, 'was' => $base];
        $this->ids = array_flip(array_keys($figures->functions + ($base->functions ?? [])));
        $this->diff = $base === null ? null : new Diff($base, $figures);
        $this->metrics = $this->diff === null
            ? $figures->meta['metrics']
            : array_map(static fn (Metric $metric) => $metric->value, $this->diff->metrics());
    }

    /** @return list<string> the keys of those that the page shows */
    public function metrics(): array
    {
        return $this->metrics;
    }

    /** @return array<string, mixed> all but the call graphs */
    public function toArray(): array
    {
        return [
            'meta' => self::meta($this->figures),
            'baseMeta' => $this->diff === null ? null : self::meta($this->diff->before),
            'metrics' => $this->metrics,
            'notes' => array_map(Text::clean(...), $this->diff?->notes() ?? $this->figures->meta['notes']),
            'names' => $this->names(),
            ...$this->functions(),
            'edges' => $this->edges(),
            'nodes' => $this->nodes(),
            'samples' => $this->samples(),
            'findings' => $this->diff === null
                ? (new FindingsData($this->figures, $this->ids))->toArray()
                : FindingsData::NONE,
        ];
    }

    /** @return array<string, mixed> */
    private static function meta(Figures $figures): array
    {
        $meta = $figures->meta;
        $clean = static fn (int|string|null $value) => is_string($value) ? Text::clean($value) : $value;
        $data = array_intersect_key($meta, array_flip(['started_at', 'sampled', 'stacks', 'runs', 'gc']));
        foreach (['subject', 'host', 'php_version'] as $key) {
            $data[$key] = $clean($meta[$key]);
        }
        foreach (['labels', 'objects'] as $map) {
            $data[$map] = [];
            foreach ($meta[$map] as $key => $value) {
                $data[$map][] = [$clean((string) $key), $clean($value)];
            }
        }
        return $data;
    }

    /** @return list<string> distinct even where escaping makes two alike, since the URL selects by name */
    private function names(): array
    {
        $names = [];
        foreach ($this->ids as $name => $id) {
            $shown = Text::clean((string) $name);
            while (isset($names[$shown])) {
                $shown .= " #$id";
            }
            $names[$shown] = $shown;
        }
        return array_values($names);
    }

    /** @return array{files: list<string>, functions: array<string, mixed>} */
    private function functions(): array
    {
        $keys = [...$this->metrics, ...array_map(static fn (string $key) => "self_$key", $this->metrics)];
        $columns = new Columns($keys, $this->diff !== null);
        $files = ['' => 0];
        $fileIds = $lines = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($figures->functions as $name => $row) {
                $id = $this->ids[$name];
                $columns->add($side, $id, $row);
                $fileIds[$id] ??= $files[(string) $row['file']] ??= count($files);
                $lines[$id] ??= $row['line'] ?? 0;
            }
        }
        return [
            'files' => array_map(static fn (int|string $file) => Text::clean((string) $file), array_keys($files)),
            'functions' => ['file' => $fileIds, 'line' => $lines] + $columns->toData(count($this->ids)),
        ];
    }

    /** @return array<string, mixed> of recursion they keep only whether each end is the function's outermost entry */
    private function edges(): array
    {
        $columns = new Columns($this->metrics, $this->diff !== null);
        $rows = $ends = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($figures->edges() as $edge) {
                [$caller, $callee] = [$this->ids[$edge->caller], $this->ids[$edge->callee]];
                $pair = [$caller, (int) $edge->callerIsInner, $callee, (int) $edge->calleeIsInner];
                $row = $rows[implode(' ', $pair)] ??= count($rows);
                $ends[$row] = $pair;
                $columns->add($side, $row, $edge->costs);
            }
        }
        $data = $columns->toData(count($rows));
        foreach (['caller', 'callerIsInner', 'callee', 'calleeIsInner'] as $index => $name) {
            $data[$name] = array_column($ends, $index);
        }
        return $data;
    }

    /** @return array<string, mixed> the tree; in a comparison, with the stacks of both profiles */
    private function nodes(): array
    {
        $columns = new Columns($this->metrics, $this->diff !== null);
        $functionCount = count($this->ids);
        $rows = $parents = $functions = [];
        foreach ($this->sides as $side => $figures) {
            $rowOfNode = [];
            foreach ($figures->profile->nodes() as $node) {
                $parent = $node['parent'] === null ? -1 : $rowOfNode[$node['parent']];
                $function = $this->ids[$node['name']];
                $stack = $parent * $functionCount + $function;
                $row = $this->diff === null ? $node['id'] : ($rows[$stack] ??= count($rows));
                $rowOfNode[] = $row;
                $parents[$row] = $parent;
                $functions[$row] = $function;
                $columns->add($side, $row, $node);
            }
        }
        return ['parent' => $parents, 'fn' => $functions] + $columns->toData(count($parents));
    }

    /** @return array<string, list<int>> */
    private function samples(): array
    {
        $columns = ['at_us' => [], 'node' => [], 'wt' => []];
        foreach ($this->diff === null ? $this->figures->profile->samples() : [] as $sample) {
            foreach ($sample as $key => $value) {
                $columns[$key][] = $value;
            }
        }
        return $columns;
    }
}
