<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** What the cycle collector cost, and whether it freed enough. The raw figures are in `meta()['gc']`. */
final class Collector
{
    private const NOTABLE_SHARE = 0.05;
    private const NOTABLE_US = 5000;
    /** A useful collection frees about one value for each root; one that needs this many is wasteful. */
    private const ROOTS_PER_FREED_VALUE = 10;

    /**
     * @param float $share of the wall time, from 0 to 1
     * @param bool $isCostly whether it takes enough time to point out
     * @param bool $isWasteful whether it is costly, and frees little as well
     * @param ?string $trigger the function under which it ran longest
     */
    private function __construct(
        public readonly float $share,
        public readonly bool $isCostly,
        public readonly bool $isWasteful,
        public readonly ?string $trigger,
    ) {
    }

    public static function isCostly(int $time, int|float $wall): bool
    {
        return $time >= max(self::NOTABLE_US, $wall * self::NOTABLE_SHARE);
    }

    /** Null if the collector was not watched, or never ran. */
    public static function of(Figures $figures): ?self
    {
        $gc = $figures->meta['gc'];
        if ($gc === null || $gc['runs'] === 0) {
            return null;
        }
        $share = min(1.0, $gc['wt'] / max(1, $figures->total(Metric::WALL)));
        $isCostly = self::isCostly($gc['wt'], $figures->total(Metric::WALL));
        $isWasteful = $isCostly && $gc['collected'] * self::ROOTS_PER_FREED_VALUE <= $gc['roots'];

        $tree = $figures->tree();
        $collections = array_filter($tree->names, static fn (string $name) => $figures->kind($name) === 'gc');
        $pauses = array_intersect_key($tree->inclusive(Metric::WALL), $collections);
        $trigger = $figures->blame()->rows($pauses)[0]['caller'] ?? null;
        return new self($share, $isCostly, $isWasteful, $trigger);
    }
}
