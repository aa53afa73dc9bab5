<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

/**
 * One function's time in each run of both sides: as measured, and with what the machine did to it taken out.
 *
 * @phpstan-type Sides array{list<float>, list<float>}
 */
final class Times
{
    /** A busy machine makes some runs wait for the CPU longer than the mean. Up to this factor is laid on it. */
    private const UNLUCKY = 2;

    /** @var array{Series, Series} */
    public readonly array $raw;

    /**
     * @param Sides $raw
     * @param array{Series, Series} $tested
     * @param float $margin the factor by which the tested times must differ
     */
    private function __construct(array $raw, public readonly array $tested, public readonly float $margin)
    {
        $this->raw = self::series($raw);
    }

    /**
     * For CPU times, and for wall times of which it is not known how much is waiting.
     *
     * @param Sides $times
     */
    public static function whole(array $times, Speed $speed): self
    {
        [$raw, $evened] = [self::series($times), self::series($speed->evened($times))];
        // Waiting, as for a database, does not follow this machine's speed.
        $isSteady = 2 * ($raw[0]->spread() + $raw[1]->spread()) < $evened[0]->spread() + $evened[1]->spread();
        return new self($times, $isSteady ? $raw : $evened, $speed->margin);
    }

    /**
     * Wall times, of which only the CPU time follows the machine's speed.
     *
     * @param Sides $wall
     * @param Sides $cpu
     * @param float $crowding as Waiting::crowding() gives it
     */
    public static function wall(array $wall, array $cpu, Speed $speed, float $crowding): self
    {
        [$work, $waits] = [$speed->evened($cpu), self::ownWaits($wall, $cpu, $crowding)];
        $tested = self::series(self::combine($work, $waits, static fn (float $a, float $b) => $a + $b));
        $whole = $tested[0]->typical() + $tested[1]->typical();
        $workShare = $whole > 0 ? ((new Series($work[0]))->typical() + (new Series($work[1]))->typical()) / $whole : 1;
        return new self($wall, $tested, Speed::LEAST_MARGIN + ($speed->margin - Speed::LEAST_MARGIN) * $workShare);
    }

    /**
     * @param Sides $wall
     * @param Sides $cpu
     */
    public static function waiting(array $wall, array $cpu, float $crowding): self
    {
        $tested = self::series(self::ownWaits($wall, $cpu, $crowding));
        return new self(self::ownWaits($wall, $cpu, 0), $tested, Speed::LEAST_MARGIN);
    }

    /**
     * @param Sides $wall
     * @param Sides $cpu
     * @return Sides the waiting that other processes do not explain
     */
    private static function ownWaits(array $wall, array $cpu, float $crowding): array
    {
        $explained = 1 + self::UNLUCKY * $crowding;
        return self::combine($wall, $cpu, static fn (float $all, float $work) => max(0.0, $all - $explained * $work));
    }

    /**
     * @param Sides $a
     * @param Sides $b
     * @param \Closure(float, float): float $operation
     * @return Sides
     */
    private static function combine(array $a, array $b, \Closure $operation): array
    {
        return [array_map($operation, $a[0], $b[0]), array_map($operation, $a[1], $b[1])];
    }

    /**
     * @param Sides $sides
     * @return array{Series, Series}
     */
    private static function series(array $sides): array
    {
        return [new Series($sides[0]), new Series($sides[1])];
    }
}
