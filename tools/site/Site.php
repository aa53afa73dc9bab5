<?php

declare(strict_types=1);

namespace Site;

/**
 * An application under PHP-FPM behind nginx, on loopback, with their files in one temporary folder. It runs until the
 * script ends. A request's host name picks the pool, and paths below /own/ are the files given here.
 */
final class Site
{
    public const PAGE = '/doku.php?id=start';
    private const LOG_BYTES = 8000;
    private const RELOAD_SECONDS = 30;

    public readonly string $folder;
    /** The value of xprof.output_dir. */
    public readonly string $profiles;
    public readonly string $address;
    private ?Server $fpm = null;
    private ?Server $nginx = null;

    /**
     * @param list<string> $settings the lines of php.ini, in which {site} is the site's folder
     * @param array<string, list<string>> $pools the further lines of each pool; the first pool is the default
     * @param array<string, string> $files contents by path, below /own/
     * @param int $workers of each pool
     */
    public function __construct(
        array $settings,
        array $pools = ['www' => []],
        array $files = [],
        int $workers = 1,
        Application $application = Application::DokuWiki,
    ) {
        $this->folder = realpath(sys_get_temp_dir()) . '/xprof-site-' . bin2hex(random_bytes(6));
        $this->profiles = "$this->folder/profiles";
        $this->address = self::freeAddress();
        mkdir($this->folder, 0700);
        register_shutdown_function($this->stop(...));

        foreach (['profiles', 'sessions'] as $name) {
            mkdir("$this->folder/$name");
        }
        if ($application === Application::DokuWiki) {
            Wiki::create($this->folder);
        }
        $own = array_combine(array_map(static fn (string $path): string => "own/$path", array_keys($files)), $files);
        $own['php.ini'] = Configuration::php($settings, $application);
        $own['fpm.conf'] = Configuration::fpm($pools, $workers);
        $own['nginx.conf'] = Configuration::nginx($this->address, array_keys($pools), $application->documentRoot());
        foreach ($own as $path => $content) {
            is_dir(dirname("$this->folder/$path")) || mkdir(dirname("$this->folder/$path"), 0777, true);
            file_put_contents("$this->folder/$path", str_replace('{site}', $this->folder, $content));
        }
        $this->start(array_keys($pools));
    }

    /** A path in the folder that `need_site` has unpacked. */
    public static function part(string $name): string
    {
        return self::provided('XPROF_TEST_SITE') . "/$name";
    }

    /** The value of a variable that ./dev exports. */
    public static function provided(string $variable): string
    {
        return getenv($variable) ?: throw new \RuntimeException("$variable is not set; run this through ./dev");
    }

    /** The line of php.ini that loads the extension under test. */
    public static function xprof(): string
    {
        return 'extension="' . getenv('XPROF_TEST_EXTENSION') . '"';
    }

    /** @param list<string> $headers */
    public function get(string $path, array $headers = [], string $host = 'www'): Response
    {
        $socket = stream_socket_client("tcp://$this->address") ?: throw new \RuntimeException('nginx is not there');
        fwrite($socket, implode("\r\n", ["GET $path HTTP/1.0", "Host: $host", ...$headers]) . "\r\n\r\n");
        return Response::parse((string) stream_get_contents($socket));
    }

    /** @return list<string> the paths in the folder of profiles, oldest first */
    public function saved(): array
    {
        $names = array_diff(scandir($this->profiles) ?: [], ['.', '..', '.counters']);
        return array_values(array_map(fn (string $name): string => "$this->profiles/$name", $names));
    }

    /** Has FPM replace its workers and empty opcache, as `systemctl reload` does, and waits for the new workers. */
    public function reload(): void
    {
        $old = array_column($this->workers(), 'pid');
        exec('kill -USR2 ' . ($this->fpm->pid ?? throw new \LogicException('the site has stopped')));
        for ($deadline = time() + self::RELOAD_SECONDS; time() <= $deadline; usleep(10000)) {
            $now = array_column($this->workers(), 'pid');
            if (count(array_diff($now, $old)) === count($old)) {
                return;
            }
        }
        throw new \RuntimeException("FPM did not reload:\n{$this->log()}");
    }

    /** @return list<Worker> in the order of their ids */
    public function workers(): array
    {
        return Worker::childrenOf($this->fpm->pid ?? 0);
    }

    /** The beginning of what PHP has logged, and of the warnings and errors of FPM and nginx. */
    public function log(): string
    {
        $beginning = static fn (string $path): string => (string) file_get_contents($path, length: self::LOG_BYTES);
        return implode(array_map($beginning, glob("$this->folder/*.log") ?: []));
    }

    /** Ends the servers and removes the folder, without waiting for the end of the script. */
    public function stop(): void
    {
        $this->nginx?->stop();
        $this->fpm?->stop();
        $this->nginx = $this->fpm = null;
        exec('rm -rf ' . escapeshellarg($this->folder));
    }

    /** @param list<string> $pools */
    private function start(array $pools): void
    {
        $folder = $this->folder;
        $this->fpm = new Server(
            [self::part('php-fpm'), '-F', '-R', '-n', '-c', "$folder/php.ini", '-y', "$folder/fpm.conf"],
            "$folder/fpm-start.log",
        );
        $this->nginx = new Server(
            [self::part('nginx'), '-p', $folder, '-c', "$folder/nginx.conf", '-e', 'stderr'],
            "$folder/nginx.log",
        );
        $isUp = $this->nginx->awaitListening("tcp://$this->address");
        foreach ($pools as $pool) {
            $isUp = $isUp && $this->fpm->awaitListening("unix://$folder/$pool.sock");
        }
        if (!$isUp) {
            throw new \RuntimeException("the site did not start:\n{$this->log()}");
        }
    }

    public static function freeAddress(): string
    {
        $socket = stream_socket_server('tcp://127.0.0.1:0') ?: throw new \RuntimeException('no port is free');
        return (string) stream_socket_get_name($socket, false);
    }
}
