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
        $this->settings = [
            'opcache.file_update_protection' => '0',
            'session.save_path' => $this->folder,
            // As in php.ini-production. Without it, this server sends a packet for each `echo`.
            'output_buffering' => '4096',
        ];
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
     * @return \Closure(): float asks a new, warm server for the fault's page, and gives the microseconds that it took
     */
    public function visitor(Fault $fault, array $settings = []): \Closure
    {
        $address = $this->serve($this->application === Application::WordPress ? '' : 'public', $settings);
        $context = stream_context_create(['http' => ['header' => 'Host: www', 'ignore_errors' => true]]);
        $url = "http://$address" . ($fault->page ?? $this->application->page());
        $visit = function () use ($fault, $url, $context): float {
            $fault->beforeRequest?->__invoke($this);
            $started = hrtime(true);
            $page = (string) file_get_contents($url, false, $context);
            $time = (hrtime(true) - $started) / 1000;
            return str_ends_with(rtrim($page), '</html>') && str_contains($http_response_header[0] ?? '', ' 200 ')
                ? $time
                : throw new \RuntimeException("$fault->name: not a whole page: " . substr(strip_tags($page), 0, 900));
        };
        for ($request = 0; $request < self::WARM_UP; $request++) {
            $visit();
        }
        return $visit;
    }

    /** @return \Closure(): float a visitor whose requests are profiled, with the default flags */
    public function profiler(Fault $fault): \Closure
    {
        $this->run('rm', '-rf', $folder = "$this->folder/profiles");
        mkdir($folder);
        $settings = ['xprof.auto_start' => '1', 'xprof.output_dir' => $folder];
        return $this->visitor($fault, ['extension' => Site::provided('XPROF_TEST_EXTENSION'), ...$settings]);
    }

    /** @return non-empty-list<string> the profiler's files, shortest first. The last request may not be saved yet */
    public function profiles(): array
    {
        $files = array_slice(glob("$this->folder/profiles/*.xprof") ?: [], self::WARM_UP);
        $durations = array_column(array_map(Profile::header(...), $files), 'duration');
        array_multisort($durations, $files);
        return $files ?: throw new \RuntimeException('The profiles are missing');
    }

    /** @return ?float what the fault's finding in that profile saves: NAN if it does not say, null if it is not there */
    public function saving(Fault $fault, string $file): ?float
    {
        $php = [PHP_BINARY, '-d', 'extension=' . Site::provided('XPROF_TEST_EXTENSION')];
        $json = $this->run(...$php, ...[dirname(__DIR__, 3) . '/bin/xprof', 'summary', '--json', $file]);
        /** @var array{findings: list<array{code: string, title: string, saving: ?int}>} $summary */
        $summary = json_decode($json, true, flags: JSON_THROW_ON_ERROR);
        $finding = current(array_filter(
            $summary['findings'],
            static fn (array $finding) => "{$finding['code']}: {$finding['title']}" === $fault->finding,
        ));
        return $finding === false ? null : (float) ($finding['saving'] ?? NAN);
    }

    /** Whether the fault is found in the shortest of so many requests, which other processes have disturbed least. */
    public function shows(Fault $fault, int $requests): bool
    {
        $visit = $this->profiler($fault);
        for ($request = 0; $request <= $requests; $request++) {
            $visit();
        }
        [$file] = $this->profiles();
        $fault->waits() || self::dropWaiting($file);
        return $this->saving($fault, $file) !== null;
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
