<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Builds;
use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Noise\Change;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Text\Text;
use Xprof\Cli\View\NoiseNotes;
use Xprof\Profile;

/** Gathers each file's figures while a comparison is loaded, and tells the page which changes are beyond noise. */
final class NoiseData
{
    /** @var array{now: list<string>, was: list<string>} those that were read */
    public array $files = ['now' => [], 'was' => []];
    /** @var array<'all'|'own', array{Samples, Samples}> */
    private array $samples;
    /** @var array<string, Diff> by view */
    private array $tested = [];

    /** @param list<string> $ownPaths */
    public function __construct(array $ownPaths)
    {
        $keys = array_map(static fn (Metric $metric) => $metric->selfKey(), Metric::all(xprof_info()['metrics']));
        $side = static fn (bool $isOwnOnly) => new Samples(array_values($keys), new Scope($isOwnOnly, $ownPaths));
        $this->samples = ['all' => [$side(false), $side(false)], 'own' => [$side(true), $side(true)]];
    }

    /** As Loader takes it for `$see`. */
    public function addBase(string $file, Profile $profile): void
    {
        $this->files['was'][] = $file;
        array_map(static fn (array $sides) => $sides[0]->add($file, $profile), $this->samples);
    }

    public function add(string $file, Profile $profile): void
    {
        $this->files['now'][] = $file;
        array_map(static fn (array $sides) => $sides[1]->add($file, $profile), $this->samples);
    }

    /** @return array{Profile, Profile} the sums of the sides, with one name for a function of different builds */
    public function withSameNames(Profile $base, Profile $profile): array
    {
        $names = Builds::between($base, $profile);
        foreach ($this->samples as $view => [$was, $now]) {
            $this->samples[$view] = [$was->withNames($names[0]), $now->withNames($names[1])];
        }
        return [Builds::rename($base, $names[0]), Builds::rename($profile, $names[1])];
    }

    /**
     * @param Diff $diff of the two sums, in either order
     * @return list<string>
     */
    public function notes(Diff $diff, bool $isSwapped): array
    {
        [$was, $now] = $this->samples['all'];
        $tested = $isSwapped ? new Diff($diff->before, $diff->after, [$now, $was]) : $this->tested($diff, 'all');
        return $tested->noise === null ? [NoiseNotes::tooFew($was, $now)] : NoiseNotes::of($tested->noise, 'self_wt');
    }

    /**
     * @param 'all'|'own' $view
     * @param array<int> $ids by name
     * @return ?array<string, mixed> by metric, as viewer/model/data.js describes it; null with too few files
     */
    public function proven(Diff $diff, string $view, array $ids): ?array
    {
        $noise = $this->tested($diff, $view)->noise;
        $keys = array_map(static fn (Metric $metric) => $metric->selfKey(), $diff->metrics());
        $keys += isset($keys[Metric::CPU]) ? [Metric::WAITING => 'self_' . Metric::WAITING] : [];
        return $noise === null ? null : array_map(static function (string $key) use ($noise, $ids): array {
            $changes = array_intersect_key($noise->changes($key), $ids);
            $route = static fn (Change $change) => Text::clean($change->route ?? '');
            return [
                'fn' => array_map(static fn (int|string $name) => $ids[$name], array_keys($changes)),
                'was' => array_column($changes, 'before'),
                'now' => array_column($changes, 'after'),
                'route' => array_values(array_map($route, $changes)),
                'total' => $noise->total($key)?->pair(),
            ];
        }, $keys);
    }

    /** @param 'all'|'own' $view */
    private function tested(Diff $diff, string $view): Diff
    {
        return $this->tested[$view] ??= new Diff($diff->before, $diff->after, $this->samples[$view]);
    }
}
