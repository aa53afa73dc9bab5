<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Process\Extension;
use Xprof\Cli\Process\Php;
use Xprof\Cli\TemporaryFolder;

/**
 * Has the script's restarts profiled, and with --children all the PHP processes beneath it.
 *
 * The extension adds options to the commands that start this PHP (src/process/follow.h). Children that are started in
 * another way, as by a shell script, find the same settings through PHP_INI_SCAN_DIR.
 */
final class Follower
{
    /** @var array<int, int> how often each PHP process beneath the script has been seen */
    private array $sightings = [];

    public function __construct(private readonly TemporaryFolder $folder, private readonly bool $wantsChildren)
    {
    }

    /**
     * @param array<string, string> $settings of the script's own profile
     * @param list<string> $defines the user's options
     * @return array<string, string> what to add to those settings
     */
    public function prepare(array $settings, array $defines): array
    {
        $own = ['xprof_cli.folder' => $this->folder->path, 'xprof_cli.children' => $this->wantsChildren ? '1' : '0'];
        $lines = [
            ...Php::iniLines(array_filter(['extension' => Extension::loadedFile()]) + self::configured()),
            ...preg_filter('/^-d(?=xprof\.)/', '', $defines),
            ...Php::iniLines(['xprof.output_file' => ''] + $settings + $own),
        ];
        $own['xprof_cli.options'] = implode(',', array_map(static fn ($line) => rawurlencode("-d$line"), $lines));
        if ($this->wantsChildren) {
            $more = Php::iniLines(['xprof_cli.role' => Part::CHILD, 'xprof_cli.options' => $own['xprof_cli.options']]);
            $this->folder->write('xprof.ini', implode("\n", [...$lines, ...$more]) . "\n");
            // Unset, it means PHP's own folder, as does an empty item. Empty, it means none.
            $scanned = getenv('PHP_INI_SCAN_DIR');
            putenv('PHP_INI_SCAN_DIR=' . ($scanned === '' ? '' : $scanned . PATH_SEPARATOR) . $this->folder->path);
        }
        return $own + ['xprof_cli.role' => Part::SCRIPT];
    }

    /** While the script runs: notices the PHP processes that the settings may not reach. Only Linux tells. */
    public function watch(int $parent): void
    {
        $children = $this->wantsChildren ? @file_get_contents("/proc/$parent/task/$parent/children") : '';
        foreach (array_filter(array_map(intval(...), explode(' ', (string) $children))) as $pid) {
            if (preg_match('/^php[\d.]*$/D', basename((string) @readlink("/proc/$pid/exe"))) === 1) {
                $this->sightings[$pid] = ($this->sightings[$pid] ?? 0) + 1;
            }
            $this->watch($pid);
        }
    }

    /** @return list<Part> all but the script's own, in the order of their starts */
    public function parts(): array
    {
        $parts = [];
        foreach ($this->folder->names() as $name) {
            if (preg_match('/^\d+-(\d+)-(restart|child)$/D', $name, $match) === 1) {
                $path = "{$this->folder->path}/$name";
                $parts[] = is_file("$path.xprof")
                    ? Part::of($match[2], "$path.xprof")
                    : new Part($match[2], (int) $match[1], (string) file_get_contents($path));
            }
        }
        // A child is a copy of PHP for a moment before it becomes any program.
        $seen = array_keys(array_filter($this->sightings, static fn (int $count) => $count > 1));
        foreach (array_diff($seen, array_column($parts, 'pid')) as $pid) {
            $parts[] = new Part(Part::CHILD, $pid);
        }
        return $parts;
    }

    /** @return array<string, string> xprof's settings that this PHP was given, which another may not be */
    private static function configured(): array
    {
        $settings = [];
        foreach (array_diff(array_keys(ini_get_all('xprof') ?: []), ['xprof.trigger_key']) as $name) {
            $settings["$name"] = get_cfg_var("$name");
        }
        return array_filter($settings, is_string(...));
    }
}
