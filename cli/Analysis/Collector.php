<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** What the cycle collector cost, and whether that paid. The raw figures are in `meta()['gc']`. */
final class Collector
{
    private const NOTABLE_SHARE = 0.05;
    private const NOTABLE_US = 5000;
    /** A collection that pays frees at least about one value for each root. */
    private const ROOTS_PER_FREED_VALUE = 10;

    /**
     * @param float $share of the wall time, from 0 to 1
     * @param bool $isCostly whether it takes enough time to be worth a word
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

    /** Null if the collector was not watched, or never ran. */
    public static function of(Figures $figures): ?self
    {
        $gc = $figures->meta['gc'];
        if ($gc === null || $gc['runs'] === 0) {
            return null;
        }
        $share = min(1.0, $gc['wt'] / max(1, $figures->total(Metric::Wall)));
        $isCostly = $share >= self::NOTABLE_SHARE && $gc['wt'] >= self::NOTABLE_US;
        $isWasteful = $isCostly && $gc['collected'] * self::ROOTS_PER_FREED_VALUE <= $gc['roots'];

        $tree = $figures->tree();
        $pauses = array_intersect_key($tree->inclusive(Metric::Wall), array_intersect($tree->names, ['{gc}']));
        $trigger = $tree->blame($pauses, $figures->isUserCode(...))[0]['caller'] ?? null;
        return new self($share, $isCostly, $isWasteful, $trigger);
    }
}
