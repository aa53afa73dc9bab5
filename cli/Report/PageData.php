<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Groups;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outcome;
use Xprof\Cli\Analysis\ShortStatements;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Text\Text;

/**
 * A profile, or two to compare, in the compact form that the page reads. viewer/model/data.js describes it.
 *
 * A function is a number: its position in the profile's functions(), which is what the call graph's ids hold too.
 * Those that only the base has come after.
 */
final class PageData
{
    /** The keys of Profile::meta() that the page takes as they are. */
    private const FACTS = [
        'subject', 'host', 'php_version', 'root', 'started_at', 'sampled', 'stacks', 'runs', 'profiles', 'gc',
    ];

    /** @var non-empty-array<'now'|'was', Figures> */
    private readonly array $sides;
    /** @var array<int> by name */
    private readonly array $ids;
    /** @var array<int> likewise */
    private readonly array $packageIds;
    /** @var array<string, Metric> by key */
    private readonly array $metrics;
    private readonly ?Diff $diff;

    /** @param bool $isOwnAsked whether the page opens with only the user's own code */
    public function __construct(
        public readonly Figures $figures,
        ?Figures $base,
        private readonly bool $isOwnAsked,
        private readonly Tally|NoiseData $eachFile,
    ) {
        $this->sides = $base === null ? ['now' => $figures] : ['now' => $figures, 'was' => $base];
        $this->ids = array_flip(array_keys($figures->functions + ($base->functions ?? [])));
        $packageIds = [];
        foreach ($this->sides as $side) {
            foreach ($side->names() as $name) {
                $packageIds[Groups::nameFor($side, $name, 'package')] ??= count($packageIds);
            }
        }
        $this->packageIds = $packageIds;
        $this->diff = $base === null ? null : new Diff($base, $figures);
        $this->metrics = $this->diff?->metrics() ?? $figures->metrics;
    }

    /** @return list<string> the keys of those that the page shows */
    public function metrics(): array
    {
        return array_keys($this->metrics);
    }

    /** Whether the page has the switch for only the user's own code. Without a library there is little to hide. */
    public function hasOwn(): bool
    {
        $figures = $this->figures;
        $isLibrary = static fn (string $name) => $figures->isUserCode($name) && !$figures->isOwn($name);
        return $figures->knowsFiles() && ($this->isOwnAsked || array_filter($figures->names(), $isLibrary) !== []);
    }

    /**
     * @param string $directory that of the files, if it goes without saying
     * @return array<string, mixed> all but the call graphs
     */
    public function toArray(bool $showsSource = false, string $directory = ''): array
    {
        $files = array_map(
            static fn (array $paths) => ['files' => FileNames::inWords($paths, $directory)],
            $this->eachFile instanceof Tally
                ? ['now' => array_column($this->eachFile->runs, 'file')]
                : $this->eachFile->files,
        );
        $costs = $this->costs($this->sides)->toArray();
        $ownOnly = static fn (Figures $figures) => $figures->ownOnly();
        return [
            'meta' => $this->meta($this->figures) + $files['now'],
            'baseMeta' => $this->diff === null ? null : $this->meta($this->diff->before) + ($files['was'] ?? []),
            'metrics' => $this->metrics(),
            ...$this->wording($this->figures, $this->diff),
            'names' => $this->names(),
            'shortNames' => (object) $this->shortNames(),
            ...$costs,
            ...$this->functions($costs['functions']),
            'packageNames' => array_map(static fn ($name) => Text::clean("$name"), array_keys($this->packageIds)),
            'own' => $this->hasOwn() ? $this->costs(array_map($ownOnly, $this->sides))->toArray() : null,
            'proven' => $this->proven('all'),
            'ownProven' => $this->hasOwn() ? $this->proven('own') : null,
            'isOwnAsked' => $this->isOwnAsked,
            'isOwnFirst' => $this->figures->isOwnFirst(),
            'timeline' => $this->diff === null ? TimelineData::of($this->figures->profile, $this->ids) : null,
            'listings' => $this->diff === null ? LinesData::of($this->figures, $showsSource, $this->ids) : [],
            'hasSource' => $showsSource,
            'holders' => $this->diff === null
                ? HoldersData::of($this->figures, $this->ids)
                : HoldersData::changes($this->diff),
            'findings' => $this->eachFile instanceof Tally
                ? (new FindingsData($this->figures, $this->ids, $this->eachFile, $directory))->toArray()
                : ['firstMetric' => $this->figures->wallMetric()] + FindingsData::NONE,
        ];
    }

    /** @return ?array<string, mixed> what the page cannot work out when it swaps the sides of a comparison */
    public function swapped(): ?array
    {
        $base = $this->diff?->before;
        return $base === null ? null : $this->wording($base, new Diff($this->figures, $base));
    }

    /** @return array{descriptors: list<array<string, mixed>>, notes: list<string>} */
    private function wording(Figures $figures, ?Diff $diff): array
    {
        $more = $this->eachFile instanceof Tally
            ? array_filter([$this->eachFile->bias()])
            : ($diff === null ? [] : $this->eachFile->notes($diff, isSwapped: $diff !== $this->diff));
        return [
            'descriptors' => MetricsData::of($this->metrics, $figures),
            'notes' => array_map(Text::clean(...), [...$diff?->notes() ?? $figures->meta['notes'], ...$more]),
        ];
    }

    /**
     * @param 'all'|'own' $view
     * @return ?array<string, mixed>
     */
    private function proven(string $view): ?array
    {
        return $this->diff !== null && $this->eachFile instanceof NoiseData
            ? $this->eachFile->proven($this->diff, $view, $this->ids)
            : null;
    }

    /** @return array<string, mixed> */
    private function meta(Figures $figures): array
    {
        $meta = $figures->meta;
        $data = array_intersect_key($meta, array_flip(self::FACTS));
        $data['ending'] = Outcome::ending($meta);
        $data['overhead'] = Outcome::overhead($meta, $this->diff === null ? 1 : $meta['runs']);
        $pair = static fn (int|string $key, int|string $value) => ["$key", $value];
        foreach (['labels', 'objects'] as $map) {
            $data[$map] = array_map($pair, array_keys($meta[$map]), $meta[$map]);
        }
        return Text::cleanAll($data);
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

    /** @param non-empty-array<'now'|'was', Figures> $sides */
    private function costs(array $sides): CostsData
    {
        return new CostsData($sides, $this->ids, $this->packageIds, $this->metrics);
    }

    /**
     * @param array<string, mixed> $costs the functions' figures
     * @return array{files: list<string>, kinds: list<int|string>, functions: array<string, mixed>}
     */
    private function functions(array $costs): array
    {
        $files = ['' => 0];
        $fileIds = $lines = $kinds = $kindIds = $application = $packages = [];
        foreach ($this->sides as $figures) {
            foreach ($figures->functions as $name => $row) {
                $id = $this->ids[$name];
                $fileIds[$id] ??= $files[(string) $row['file']] ??= count($files);
                $lines[$id] ??= $row['line'] ?? 0;
                $kindIds[$id] ??= $kinds[(string) $row['kind']] ??= count($kinds);
                $application[$id] ??= (int) $figures->isOwn((string) $name);
                $packages[$id] ??= $this->packageIds[Groups::nameFor($figures, (string) $name, 'package')];
            }
        }
        return [
            'files' => array_map(static fn (int|string $file) => Text::clean((string) $file), array_keys($files)),
            'kinds' => array_keys($kinds),
            'functions' => ['file' => $fileIds, 'line' => $lines, 'kind' => $kindIds, 'isApplication' => $application]
                + ['package' => $packages] + $costs,
        ];
    }
}
