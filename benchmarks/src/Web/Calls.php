<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Profiler;
use Xprof\Profile;

/** The calls that a profiler saw in one request. */
final class Calls
{
    /** @param int $code calls of PHP code: functions, files, and each time that a generator resumes */
    public function __construct(public readonly int $code, public readonly int $builtins)
    {
    }

    /** @param array<mixed> $counts as floor_calls() returns them */
    public static function ofFloor(array $counts): self
    {
        return new self(...array_filter($counts, is_int(...)));
    }

    /** Leaves out the frames that are not calls: the root, compiling, the collector and named frames. */
    public static function inProfile(Profile $profile): self
    {
        $code = $builtins = 0;
        foreach ($profile->functions() as $name => ['ct' => $calls]) {
            if ($name !== 'main()' && !preg_match(Profiler::NO_FUNCTION, (string) $name)) {
                self::isBuiltin((string) $name) ? $builtins += $calls : $code += $calls;
            }
        }
        return new self($code, $builtins);
    }

    /** @param array<mixed> $edges as Tideways returns them */
    public static function inEdges(array $edges): self
    {
        $code = $builtins = 0;
        foreach (array_diff_key($edges, ['main()' => 0]) as $edge => $metrics) {
            $calls = is_array($metrics) && is_int($metrics['ct']) ? $metrics['ct'] : 0;
            $callee = (string) preg_replace('/^.*==>|@\d+$/', '', (string) $edge);
            self::isBuiltin($callee) ? $builtins += $calls : $code += $calls;
        }
        return new self($code, $builtins);
    }

    /**
     * The floor under the observer is no measure of PHP code: the engine tells it nothing of a file that only declares.
     * The floor under the proxies is no measure of the observer's builtins: with them set, opcache folds fewer away.
     */
    public function missesSome(self $floor, self $floorOfSameHook): bool
    {
        return $this->code < $floor->code || $this->builtins < $floorOfSameHook->builtins;
    }

    private static function isBuiltin(string $name): bool
    {
        $class = strstr($name, '::', before_needle: true);
        if ($class === false) {
            return function_exists($name) && (new \ReflectionFunction($name))->isInternal();
        }
        return class_exists($class, false) && (new \ReflectionClass($class))->isInternal();
    }
}
