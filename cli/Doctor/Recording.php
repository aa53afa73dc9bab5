<?php

declare(strict_types=1);

namespace Xprof\Cli\Doctor;

use Xprof\Cli\Process\Php;

/** How the loaded extension records in this PHP, and whether it does. */
final class Recording
{
    private const TEST_CALLS = 100;

    /** @return list<Observation> */
    public static function examine(): array
    {
        $info = xprof_info();
        $pinning = $info['pinned'] ? '; pinned to a CPU while profiling' : '';
        return [
            new Observation('Hook', "{$info['hook']}: {$info['hook_reason']}"),
            new Observation('Clock', "{$info['clock']}: {$info['clock_reason']}$pinning"),
            self::tracing(),
            ...self::refusals(),
            self::automatic(),
            self::outputDirectory(),
        ];
    }

    /** Profiles a known number of calls: another extension, or a forced hook, can hide them. */
    private static function tracing(): Observation
    {
        try {
            @xprof_enable();
        } catch (\Xprof\Exception $error) {
            $isOff = in_array(strtolower((string) ini_get('xprof.hook')), ['', 'off'], true);
            return $isOff
                ? new Observation('Tracing', 'turned off', Verdict::Advice, 'Only `--flags sample` works.')
                : new Observation('Tracing', $error->getMessage(), Verdict::Problem);
        }
        $lengths = [];
        for ($call = 0; $call < self::TEST_CALLS; $call++) {
            $lengths[] = self::testCall($call);
        }
        $functions = xprof_stop()?->functions() ?? [];
        $seen = ($functions[self::class . '::testCall']['ct'] ?? 0) + ($functions['str_repeat']['ct'] ?? 0);
        $made = 2 * count($lengths);
        return $seen === $made
            ? new Observation('Tracing', "a trial saw all of its $made calls")
            : new Observation(
                'Tracing',
                "a trial saw $seen of its $made calls",
                Verdict::Problem,
                'Set xprof.hook=auto, and load no other profiler or debugger.',
            );
    }

    private static function testCall(int $length): int
    {
        return strlen(str_repeat('x', $length));
    }

    /**
     * What the extension will not do in this PHP, which may have a fault or be newer than xprof.
     *
     * @return list<Observation>
     */
    private static function refusals(): array
    {
        $features = [
            'Sampling' => [XPROF_FLAGS_SAMPLE, 'the flag sample and `xprof attach` are refused'],
            'Memory' => [XPROF_FLAGS_HOLDERS, 'the flags alloc, heap and holders are refused'],
        ];
        if (xprof_info()['hook'] === 'off') {
            unset($features['Memory']);
        }
        $observations = [];
        foreach ($features as $topic => [$flag, $loss]) {
            try {
                @xprof_enable($flag);
                xprof_disable();
            } catch (\Xprof\Exception $error) {
                $observations[] = new Observation($topic, $loss, Verdict::Advice, $error->getMessage() . '.');
            }
        }
        return $observations;
    }

    private static function automatic(): Observation
    {
        $flags = (string) ini_get('xprof.flags');
        if (!Php::isOn('xprof.auto_start')) {
            return new Observation('Automatic', "xprof.auto_start is off; xprof.flags is $flags");
        }
        $rate = (int) ini_get('xprof.request_rate');
        $which = $rate > 1 ? "one script in $rate" : 'every script';
        return new Observation('Automatic', "$which is profiled, with the flags $flags");
    }

    private static function outputDirectory(): Observation
    {
        $directory = (string) ini_get('xprof.output_dir');
        $user = function_exists('posix_geteuid') ? posix_geteuid() : '<uid>';
        $path = $directory === '' ? sys_get_temp_dir() . DIRECTORY_SEPARATOR . "xprof-$user" : $directory;
        $isUsable = file_exists($path) || $directory !== ''
            ? is_dir($path) && is_writable($path)
            : is_writable(dirname($path));
        return $isUsable
            ? new Observation('Output', "automatic profiles go to $path")
            : new Observation(
                'Output',
                "$path is not a directory that this user can write to",
                Verdict::Problem,
                'Make it one, or change xprof.output_dir.',
            );
    }
}
