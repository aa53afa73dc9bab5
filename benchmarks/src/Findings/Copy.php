<?php

declare(strict_types=1);

namespace Benchmark\Findings;

use Site\Application;
use Site\Server;
use Site\Site;
use Xprof\Profile;

/** A copy of a sample application to plant faults in, under PHP's own web server. */
final class Copy
{
    private const ARTISAN = '<?php require "vendor/autoload.php";
        exit((require "bootstrap/app.php")->handleCommand(new Symfony\Component\Console\Input\ArgvInput()));';
    private const CONSOLE = '<?php require "vendor/autoload.php";
        (new Symfony\Bundle\FrameworkBundle\Console\Application(new App\Kernel("prod", false)))->run();';
    private const WARM_UP = 2;

    public readonly string $folder;
    /** @var array<string, string> for php.ini */
    public array $settings = [];
    /** @var list<string> */
    public array $extensions;
    /** @var array<string, string|false> what the changed files held, by path */
    private array $originals = [];
    /** @var list<Server> */
    private array $servers = [];

    public function __construct(private readonly Application $application)
    {
        $this->folder = realpath(sys_get_temp_dir()) . '/xprof-findings-' . bin2hex(random_bytes(6));
        mkdir($this->folder, 0700);
        register_shutdown_function(function (): void {
            $this->reset();
            exec('rm -rf ' . escapeshellarg($this->folder));
        });
        $this->run('cp', '-rp', preg_replace('~/public$~', '', $application->documentRoot()) . '/.', '.');
        $this->reset();
        // The caches hold the original's paths.
        if ($application === Application::Laravel) {
            file_put_contents("$this->folder/artisan", self::ARTISAN);
            unlink("$this->folder/bootstrap/cache/config.php");
            $this->run(PHP_BINARY, 'artisan', 'optimize');
        } elseif ($application === Application::Symfony) {
            file_put_contents("$this->folder/console", self::CONSOLE);
            // The sample's own slow template would drown the smaller faults.
            file_put_contents("$this->folder/templates/post/words.html.twig", '');
            $this->warmSymfony();
        }
    }

    public function run(string ...$command): string
    {
        $line = implode(' ', array_map(escapeshellarg(...), $command));
        exec('cd ' . escapeshellarg($this->folder) . " && COMPOSER_ALLOW_SUPERUSER=1 $line 2>&1", $lines, $status);
        return $status === 0 ? implode("\n", $lines) : throw new \RuntimeException("$line:\n" . implode("\n", $lines));
    }

    public function warmSymfony(): self
    {
        $this->run('rm', '-rf', 'var/cache');
        $this->run(PHP_BINARY, 'console', 'cache:warmup');
        return $this;
    }

    public function write(string $path, string $content): self
    {
        $path = "$this->folder/$path";
        $this->originals[$path] ??= is_file($path) ? file_get_contents($path) : false;
        is_dir(dirname($path)) || mkdir(dirname($path), 0777, true);
        file_put_contents($path, $content);
        return $this;
    }

    public function edit(string $path, string $from, string $to): self
    {
        $content = str_replace($from, $to, (string) file_get_contents("$this->folder/$path"), $count);
        return $count === 1 ? $this->write($path, $content) : throw new \RuntimeException("$path has $count of: $from");
    }

    /** Stops the servers, and undoes the changes of files and settings. */
    public function reset(): void
    {
        array_map(static fn (Server $server) => $server->stop(), array_splice($this->servers, 0));
        foreach (array_splice($this->originals, 0) as $path => $content) {
            $content === false ? unlink("$path") : file_put_contents("$path", $content);
        }
        $this->settings = ['opcache.file_update_protection' => '0', 'session.save_path' => $this->folder];
        $this->extensions = [...$this->application->extensions(), 'curl'];
    }

    /**
     * @param array<string, string> $settings
     * @return string the address of a new server, on loopback
     */
    public function serve(string $root, array $settings = []): string
    {
        $command = [PHP_BINARY, '-n', '-S', $address = Site::freeAddress(), '-t', "$this->folder/$root"];
        foreach ($this->extensions as $name) {
            array_push($command, '-d', ($name === 'opcache' ? 'zend_' : '') . "extension=$name");
        }
        foreach ($settings + $this->settings as $name => $value) {
            array_push($command, '-d', "$name=$value");
        }
        $this->servers[] = $server = new Server($command, "$this->folder/server.log");
        return $server->awaitListening("tcp://$address") ? $address : throw new \RuntimeException('PHP did not start');
    }

    /**
     * @param array<string, string> $settings
     * @return \Closure(): float asks a new, warm server for the fault's page, and gives the microseconds that it
     *     took: by the clock if the fault waits, and otherwise on the CPU, which other processes disturb less
     */
    public function visitor(Fault $fault, array $settings = []): \Closure
    {
        $address = $this->serve($this->application === Application::WordPress ? '' : 'public', $settings);
        $context = stream_context_create(['http' => ['header' => 'Host: www', 'ignore_errors' => true]]);
        $url = "http://$address" . ($fault->page ?? $this->application->page());
        $pid = $this->servers[count($this->servers) - 1]->pid;
        $now = static fn () => $fault->waits() ? hrtime(true) : (int) file_get_contents("/proc/$pid/schedstat");
        $visit = function () use ($fault, $url, $context, $pid, $now): float {
            $fault->beforeRequest?->__invoke($this);
            $started = $now();
            $page = (string) file_get_contents($url, false, $context);
            while (!$fault->waits() && str_contains((string) file_get_contents("/proc/$pid/stat"), ') R ')) {
                usleep(100);
            }
            $time = ($now() - $started) / 1000;
            return str_ends_with(rtrim($page), '</html>') && str_contains($http_response_header[0] ?? '', ' 200 ')
                ? $time
                : throw new \RuntimeException("$fault->name: not a whole page: " . substr(strip_tags($page), 0, 900));
        };
        for ($request = 0; $request < self::WARM_UP; $request++) {
            $visit();
        }
        return $visit;
    }

    /**
     * The fault's finding in the shortest of so many requests, which other processes have disturbed least.
     *
     * @return list<?float> its saving, which is NAN if it has none; null if it was not found
     */
    public function findings(Fault $fault, int $requests, int $shortest = 1): array
    {
        $this->run('rm', '-rf', $folder = "$this->folder/profiles");
        mkdir($folder);
        $extension = Site::provided('XPROF_TEST_EXTENSION');
        $settings = ['extension' => $extension, 'xprof.auto_start' => '1', 'xprof.output_dir' => $folder];
        $visit = $this->visitor($fault, $settings);
        // The last request only shows that the one before it has been saved.
        for ($request = 0; $request <= $requests; $request++) {
            $visit();
        }
        $found = [];
        $files = array_slice(glob("$folder/*.xprof") ?: [], self::WARM_UP, $requests);
        $durations = array_column(array_map(Profile::header(...), $files), 'duration');
        array_multisort($durations, $files);
        $summarise = [PHP_BINARY, '-d', "extension=$extension", dirname(__DIR__, 3) . '/bin/xprof', 'summary'];
        foreach (array_slice($files, 0, $shortest) as $file) {
            $fault->waits() || self::dropWaiting($file);
            $json = $this->run(...$summarise, ...['--json', $file]);
            /** @var array{findings: list<array{code: string, title: string, saving: ?int}>} $summary */
            $summary = json_decode($json, true, flags: JSON_THROW_ON_ERROR);
            $finding = current(array_filter(
                $summary['findings'],
                static fn (array $finding) => "{$finding['code']}: {$finding['title']}" === $fault->finding,
            ));
            $found[] = $finding === false ? null : (float) ($finding['saving'] ?? NAN);
        }
        return count($found) === $shortest ? $found : throw new \RuntimeException("$fault->name: profiles are missing");
    }

    /** Gives each call its CPU time as its wall time, as on a machine that had nothing else to do. */
    private static function dropWaiting(string $file): void
    {
        /** @var array{metrics: list<string>, edges: list<list<int>>, nodes: list<list<int>>} $profile */
        $profile = json_decode((string) file_get_contents($file), true, flags: JSON_THROW_ON_ERROR);
        $metrics = array_flip($profile['metrics']);
        foreach (['edges', 'nodes'] as $table) {
            foreach ($profile[$table] as $index => $row) {
                $first = count($row) - count($metrics);
                $profile[$table][$index][$first + $metrics['wt']] = $row[$first + $metrics['cpu']];
            }
        }
        file_put_contents($file, json_encode(array_diff_key($profile, ['timeline' => true])));
    }
}
