<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outcome;
use Xprof\Cli\Analysis\ShortStatements;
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
    /** @var array<string, Metric> by key */
    private readonly array $metrics;
    private readonly ?Diff $diff;

    public function __construct(private readonly Figures $figures, ?Figures $base)
    {
        $this->sides = $base === null ? ['now' => $figures] : ['now' => $figures, 'was' => $base];
        $this->ids = array_flip(array_keys($figures->functions + ($base->functions ?? [])));
        $this->diff = $base === null ? null : new Diff($base, $figures);
        $this->metrics = $this->diff?->metrics() ?? $figures->metrics;
    }

    /** @return list<string> the keys of those that the page shows */
    public function metrics(): array
    {
        return array_keys($this->metrics);
    }

    /** @return array<string, mixed> all but the call graphs */
    public function toArray(): array
    {
        return [
            'meta' => $this->meta($this->figures),
            'baseMeta' => $this->diff === null ? null : $this->meta($this->diff->before),
            'metrics' => $this->metrics(),
            'descriptors' => MetricsData::of($this->metrics, $this->figures),
            'notes' => array_map(Text::clean(...), $this->diff?->notes() ?? $this->figures->meta['notes']),
            'names' => $this->names(),
            'shortNames' => (object) $this->shortNames(),
            ...$this->functions(),
            'edges' => $this->edges(),
            'nodes' => $this->nodes(),
            'timeline' => $this->diff === null ? TimelineData::of($this->figures->profile, $this->ids) : null,
            'findings' => $this->diff === null
                ? (new FindingsData($this->figures, $this->ids))->toArray()
                : FindingsData::NONE,
        ];
    }

    /** @return array<string, mixed> */
    private function meta(Figures $figures): array
    {
        $meta = $figures->meta;
        $clean = static fn (int|string|null $value) => is_string($value) ? Text::clean($value) : $value;
        $data = array_intersect_key($meta, array_flip(['started_at', 'sampled', 'stacks', 'runs', 'gc']));
        $data['ending'] = Outcome::ending($meta);
        $data['overhead'] = Outcome::overhead($meta, $this->diff === null ? 1 : max(1, $meta['runs']));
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

    /** @return array<int, string> by function */
    private function shortNames(): array
    {
        $short = [];
        foreach (ShortStatements::of(...array_values($this->sides)) as $name => $text) {
            $short[$this->ids[$name]] = Text::clean($text);
        }
        return $short;
    }

    /** @return array{files: list<string>, kinds: list<int|string>, functions: array<string, mixed>} */
    private function functions(): array
    {
        $keys = $this->metrics();
        foreach ($this->metrics as $metric) {
            $keys[] = $metric->selfKey();
        }
        $columns = new Columns(array_values(array_unique($keys)), $this->diff !== null);
        $files = ['' => 0];
        $fileIds = $lines = $kinds = $kindIds = $application = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($figures->functions as $name => $row) {
                $id = $this->ids[$name];
                $columns->add($side, $id, $row);
                $fileIds[$id] ??= $files[(string) $row['file']] ??= count($files);
                $lines[$id] ??= $row['line'] ?? 0;
                $kindIds[$id] ??= $kinds[(string) $row['kind']] ??= count($kinds);
                $application[$id] ??= (int) $figures->isOwn((string) $name);
            }
        }
        return [
            'files' => array_map(static fn (int|string $file) => Text::clean((string) $file), array_keys($files)),
            'kinds' => array_keys($kinds),
            'functions' => ['file' => $fileIds, 'line' => $lines, 'kind' => $kindIds, 'isApplication' => $application]
                + $columns->toData(count($this->ids)),
        ];
    }

    /** @return array<string, mixed> the rows of Profile::calls() */
    private function edges(): array
    {
        $columns = new Columns([...$this->metrics(), 'recursive_ct'], $this->diff !== null);
        $rows = $callers = $callees = [];
        foreach ($this->sides as $side => $figures) {
            foreach ($figures->profile->calls() as $call) {
                [$caller, $callee] = [$this->ids[$call['caller']], $this->ids[$call['callee']]];
                $row = $rows["$caller $callee"] ??= count($rows);
                [$callers[$row], $callees[$row]] = [$caller, $callee];
                $columns->add($side, $row, $call);
            }
        }
        return ['caller' => $callers, 'callee' => $callees] + $columns->toData(count($rows));
    }

    /** @return array<string, mixed> the tree; in a comparison, with the stacks of both profiles */
    private function nodes(): array
    {
        $columns = new Columns($this->metrics(), $this->diff !== null);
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
}
