<?php

declare(strict_types=1);

namespace Xprof\Cli\Doctor;

use Xprof\Cli\Process\Extension;
use Xprof\Cli\Process\Php;
use Xprof\Cli\Report\CallGraph;

/** The PHP, the extensions and the programs that xprof has to work with. */
final class Surroundings
{
    /** Those that hook calls themselves, in lower case. */
    private const RIVALS = [
        'blackfire', 'datadog-profiling', 'ddtrace', 'elastic_apm', 'ioncube loader', 'memprof', 'newrelic', 'pcov',
        'spx', 'tideways', 'tideways_xhprof', 'uopz', 'xdebug', 'xhprof',
    ];

    /** For each extension, a function that tells whether it can be used, and what is lost without it. */
    private const HELPERS = [
        'pcntl' => ['pcntl_signal', '`run` cannot pass a signal on, or print its summary after Ctrl-C'],
        'posix' => ['posix_kill', '`run` ends with status 128+N, rather than by the signal that ended the script'],
        'openssl' => ['openssl_open', '`push` cannot use https'],
    ];

    public static function php(): Observation
    {
        $build = (PHP_ZTS ? ', thread-safe' : '') . (PHP_DEBUG ? ', debug build' : '');
        $ini = php_ini_loaded_file() ?: 'no php.ini';
        return new Observation('PHP', PHP_VERSION . "$build, " . PHP_BINARY . ", $ini");
    }

    public static function extension(): Observation
    {
        $file = Extension::restartedWith();
        $version = (string) phpversion('xprof');
        if ($file === null) {
            return new Observation('Extension', "$version, loaded by PHP's settings");
        }
        return new Observation(
            'Extension',
            "$version, loaded by this command only",
            Verdict::Advice,
            "For web requests and XPROF=1, put extension=$file in php.ini.",
        );
    }

    /** @return list<Observation> */
    public static function examine(): array
    {
        return [self::opcache(), ...self::idleJit(), ...self::rivals(), ...self::helpers()];
    }

    private static function opcache(): Observation
    {
        $status = function_exists('opcache_get_status') ? @opcache_get_status(false) : false;
        if ($status === false) {
            return new Observation('Opcache', 'off on the command line, so profiles include compiling (load::)');
        }
        $hasJit = is_array($status['jit'] ?? null) && ($status['jit']['on'] ?? false) === true;
        return new Observation('Opcache', $hasJit ? 'on, with the JIT' : 'on, without the JIT');
    }

    /**
     * Debian turns the JIT off in this way, and from PHP 8.4 it has a buffer by default. Servers share the setting, so
     * it matters even if opcache is off on the command line.
     *
     * @return list<Observation>
     */
    private static function idleJit(): array
    {
        $mode = ini_get('opcache.jit');
        $isOff = $mode !== false && in_array(strtolower($mode), ['', '0', 'off', 'no', 'false'], true);
        $hasBuffer = (int) ini_get('opcache.jit_buffer_size') > 0;
        if (!$isOff || !$hasBuffer || !Php::isOn('opcache.enable') || PHP_ZTS) {
            return [];
        }
        return [new Observation(
            'JIT',
            'opcache.jit=off lets a script turn it on, so wherever opcache is on, xprof needs the dearer observer hook',
            Verdict::Advice,
            'If you do not use the JIT, set opcache.jit=disable, which gets the cheaper proxy hook.',
        )];
    }

    /** @return list<Observation> */
    private static function rivals(): array
    {
        $loaded = array_intersect(self::RIVALS, array_map(strtolower(...), get_loaded_extensions()));
        $isIdle = [
            'xdebug' => in_array(getenv('XDEBUG_MODE') ?: ini_get('xdebug.mode'), ['off', ''], true),
            'xhprof' => Php::isOn('xprof.xhprof_compat'),
        ];
        $observations = [];
        foreach (array_diff($loaded, array_keys(array_filter($isIdle))) as $name) {
            $observations[] = new Observation(
                'Conflicts',
                "$name hooks calls too, and its work is counted in xprof's times",
                Verdict::Advice,
                $name === 'xdebug' ? 'Set XDEBUG_MODE=off while you profile.' : 'Do not load it while you profile.',
            );
        }
        return $observations ?: [new Observation('Conflicts', 'no other tracer or debugger is at work')];
    }

    /** @return list<Observation> */
    private static function helpers(): array
    {
        $observations = [];
        foreach (self::HELPERS as $name => [$function, $loss]) {
            if (!function_exists($function)) {
                $remedy = extension_loaded($name) ? "Take $function out of disable_functions." : "Load PHP's $name.";
                $observations[] = new Observation('Helpers', "no $name: $loss", Verdict::Advice, $remedy);
            }
        }
        if (CallGraph::findDot() === null) {
            $loss = 'no dot on PATH: reports have no call graph';
            $observations[] = new Observation('Helpers', $loss, Verdict::Advice, 'Install Graphviz.');
        }
        return $observations ?: [new Observation('Helpers', implode(', ', array_keys(self::HELPERS)) . ' and dot')];
    }
}
