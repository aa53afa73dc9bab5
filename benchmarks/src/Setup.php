<?php

declare(strict_types=1);

namespace Benchmark;

use Site\Site;

/** One way to run a workload: which extension PHP loads, and what is switched on around the work. */
final class Setup
{
    /** Opcache skips files younger than two seconds unless told otherwise, as in a fresh checkout. */
    private const COMMON_SETTINGS = [
        'opcache.enable_cli=1',
        'opcache.file_update_protection=0',
        'opcache.jit_buffer_size=0',
        'memory_limit=1G',
        'display_errors=stderr',
    ];

    /**
     * @param list<string> $settings
     * @param list<string> $flags
     */
    private function __construct(
        public readonly string $name,
        private readonly array $settings = [],
        private readonly Profiler $profiler = Profiler::None,
        private readonly array $flags = [],
    ) {
    }

    public static function unprofiled(): self
    {
        return new self('unprofiled');
    }

    /** xprof is loaded and never enabled. */
    public static function idle(string $hook, string ...$settings): self
    {
        $extension = 'extension=' . Site::provided('XPROF_TEST_EXTENSION');
        return new self("xprof $hook", [$extension, "xprof.hook=$hook", ...array_values($settings)]);
    }

    /** @param list<string> $flags */
    public static function xprof(string $hook, array $flags = [], ?string $name = null): self
    {
        $idle = self::idle($hook);
        $settings = [...$idle->settings, 'xprof.interval_us=' . Profiler::INTERVAL_US];
        return new self($name ?? $idle->name, $settings, Profiler::Xprof, $flags);
    }

    /**
     * The proxy hook of each build that --extension names.
     *
     * @param list<string> $flags
     * @return list<array{self, null}> each without a target
     */
    public static function otherBuilds(Options $options, array $flags = []): array
    {
        $rows = [];
        foreach ($options->items('extension') as $number => $path) {
            $settings = ["extension=$path", 'xprof.hook=proxy'];
            $rows[] = [new self('xprof proxy #' . ($number + 1), $settings, Profiler::Xprof, $flags), null];
        }
        return $rows;
    }

    public static function excimer(): self
    {
        $extension = Site::provided('XPROF_TEST_PEERS') . '/excimer.so';
        return new self('Excimer', ["extension=$extension"], Profiler::Excimer);
    }

    /** @param list<string> $flags */
    public static function tideways(array $flags = []): self
    {
        $extension = Site::provided('XPROF_TEST_PEERS') . '/tideways_xhprof.so';
        $settings = ["extension=$extension", 'tideways_xhprof.clock_use_rdtsc=1'];
        return new self('Tideways', $settings, Profiler::Tideways, $flags);
    }

    /** @param list<string> $settings */
    public function with(array $settings): self
    {
        return new self($this->name, [...$this->settings, ...$settings], $this->profiler, $this->flags);
    }

    /** @return list<string> the command that starts a worker */
    public function command(string $workload): array
    {
        return $this->php(__DIR__ . '/serve.php', $workload, $this->profiler->value, ...$this->flags);
    }

    /**
     * Runs a script that prints lists of figures, by name, as JSON.
     *
     * @return array<string, list<float>>
     */
    public function figuresOf(string $script, string ...$arguments): array
    {
        $output = shell_exec(implode(' ', array_map('escapeshellarg', $this->php($script, ...$arguments))));
        /** @var array<string, list<float>>|null $figures */
        $figures = json_decode((string) $output, true);
        return $figures ?? throw new \RuntimeException("$script failed. $output");
    }

    /** @return list<string> a PHP with no php.ini and only the extensions it needs */
    public function php(string ...$arguments): array
    {
        $settings = [...self::COMMON_SETTINGS, ...$this->settings];
        foreach (['opcache', 'ctype', 'mbstring', 'tokenizer'] as $name) {
            if (is_file(PHP_EXTENSION_DIR . "/$name.so")) {
                $settings[] = ($name === 'opcache' ? 'zend_extension' : 'extension') . "=$name";
            }
        }
        $options = array_map(static fn (string $setting): string => "-d$setting", $settings);
        return [PHP_BINARY, '-n', ...$options, ...array_values($arguments)];
    }
}
