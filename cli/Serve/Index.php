<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Headers;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** What the list shows of each file. It is read when first asked for, and again only if the file changes. */
final class Index
{
    /** Counters, and files that are written in place, change without their folder. */
    private const RECHECK_S = 3;
    private const FILES_PER_MORE_S = 1000;

    /** @var array<string, Run|string> those of the last listing, or why they cannot be read, by version() */
    private array $runs = [];
    /** @var array<string, array<string, array<string, mixed>>> likewise, and then by kind */
    private array $details = [];

    public function __construct(private readonly Folders $folders, private readonly Output $err)
    {
    }

    /** Differs once it is worth listing the folders again. */
    public function stamp(): string
    {
        clearstatcache();
        $versions = array_map(self::version(...), $this->folders->paths);
        $seconds = self::RECHECK_S + intdiv(count($this->runs), self::FILES_PER_MORE_S);
        return hash('xxh64', serialize([$versions, intdiv(time(), $seconds)]));
    }

    /** @return array{list<Run>, LeftOut, array<string, int>} the last as from Folders::list() */
    public function headers(): array
    {
        // Another request may replace the property while this one reads.
        [$earlier, $numbers] = [$this->runs, $this->folders->list()];
        $files = array_keys($numbers);
        $versions = array_combine($files, array_map(self::version(...), $files));
        $new = array_keys(array_filter($versions, static fn (string $version) => !isset($earlier[$version])));
        $leftOut = new LeftOut();
        $read = array_column(Headers::of($new, $this->err, $leftOut), null, 'file') + $leftOut->unreadable;
        $runOf = static fn (string $file) => $read[$file] ?? $earlier[$versions[$file]] ?? null;
        $known = array_combine($files, array_map($runOf, $files));
        $this->runs = array_filter(array_combine($versions, $known));
        $this->details = array_intersect_key($this->details, $this->runs);
        $leftOut->unreadable = array_filter($known, is_string(...));
        return [array_values(array_filter($known, is_object(...))), $leftOut, $numbers];
    }

    /**
     * What a header does not have, as viewer/listing/details.js describes it.
     *
     * @param 'costs'|'findings' $kind the latter takes the whole file
     * @param list<string> $names
     * @return list<array<string, mixed>>
     */
    public function details(string $kind, array $names): array
    {
        $read = $kind === 'costs' ? self::costsOf(...) : self::findingOf(...);
        $once = fn (string $file) => $this->details[self::version($file)][$kind] ??= Text::cleanAll($read($file));
        return array_map($once, $this->folders->find($names));
    }

    /** Differs once the file has changed. File times are in seconds, so one that was just written never matches. */
    private static function version(string $file): string
    {
        $changed = (int) @filectime($file);
        return implode(' ', [$file, @fileinode($file), @filesize($file), $changed < time() ? $changed : hrtime(true)]);
    }

    /** @return array{cpu: ?int, memory: ?int} per run; null where not recorded, or the file cannot be read */
    private static function costsOf(string $file): array
    {
        \Fiber::suspend();
        $profile = (new LeftOut())->read($file, static fn (string $file) => Profile::load($file, edgesOnly: true));
        $main = $profile?->functions()[Figures::MAIN];
        $perRun = static fn (mixed $sum) => !is_int($sum) ? null : intdiv($sum, $profile?->meta()['runs'] ?? 1);
        return ['cpu' => $perRun($main['cpu'] ?? null), 'memory' => $perRun($main['pmu'] ?? $main['at_peak'] ?? null)];
    }

    /** @return array<string, mixed> its statements and its top finding */
    private static function findingOf(string $file): array
    {
        \Fiber::suspend();
        $profile = Loader::again($file);
        if ($profile === null) {
            return ['statements' => null, 'finding' => null];
        }
        $figures = new Figures($profile);
        $statements = array_sum(array_column($figures->statements()->costliest, 'ct'));
        $isCounted = $statements > 0 || $figures->hasFlag(XPROF_FLAGS_IO);
        $top = current(array_filter(Findings::of($figures), static fn (Finding $one) => $one->remedy !== null));
        return [
            'statements' => $isCounted ? $statements / $figures->meta['runs'] : null,
            'finding' => $top === false ? null : Entry::finding($top, $figures->meta['root']),
        ];
    }
}
