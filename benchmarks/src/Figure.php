<?php

declare(strict_types=1);

namespace Benchmark;

/** What a comparison's targets are about. */
enum Figure
{
    case AddedOverPeer;
    case OverPeer;
    case OverUnprofiled;

    public function heading(Setup $peer): string
    {
        return match ($this) {
            self::AddedOverPeer => " added/$peer->name",
            self::OverPeer => " x $peer->name",
            self::OverUnprofiled => ' judged',
        };
    }

    /** From the times of one round. */
    public function of(float $own, float $unprofiled, float $peer): float
    {
        return match ($this) {
            self::AddedOverPeer => fdiv($own - $unprofiled, $peer - $unprofiled),
            self::OverPeer => $own / $peer,
            self::OverUnprofiled => $own / $unprofiled,
        };
    }
}
