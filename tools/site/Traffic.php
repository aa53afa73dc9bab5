<?php

declare(strict_types=1);

namespace Site;

/** Mixed requests to the Laravel shop. One order in ten is slow, because of App\Customs::duty(). */
final class Traffic
{
    private const SCRIPT = '/own/current/index.php';

    public readonly Site $site;

    /** @param list<string> $settings further lines of php.ini */
    public function __construct(array $settings = [], bool $keepsAll = true)
    {
        $all = ['xprof.auto_start=1', 'xprof.max_files=0', 'xprof.max_bytes=0'];
        $this->site = new Site(
            [Site::xprof(), ...$keepsAll ? $all : [], ...$settings],
            application: Application::Laravel,
        );
        $this->deploy('1');
        if ($keepsAll) {
            // Fills opcache.
            array_map($this->visit(...), ['/products', '/products/tool-1', '/orders/10']);
            array_map(unlink(...), $this->site->saved());
        }
    }

    /**
     * Puts the code into a new folder, switches the link `current` to it, and reloads FPM.
     *
     * @param array<string, string> $changes replacements in the code
     */
    public function deploy(string $release, array $changes = []): void
    {
        [$own, $laravel] = ["{$this->site->folder}/own", Site::provided('XPROF_TEST_LARAVEL')];
        mkdir("$own/releases/$release", recursive: true);
        symlink("$laravel/vendor", "$own/releases/$release/vendor");
        foreach (glob(__DIR__ . '/traffic/*.php') ?: [] as $path) {
            $code = strtr((string) file_get_contents($path), ['{laravel}' => $laravel, ...$changes]);
            file_put_contents("$own/releases/$release/" . basename($path), $code);
        }
        symlink("releases/$release", "$own/next");
        rename("$own/next", "$own/current");
        $this->site->reload();
    }

    /**
     * Asks for so many orders, with a quarter as many of each of two other pages between them.
     *
     * @return array<string, non-empty-list<int>> the microseconds that the client waited for each request, by route
     */
    public function send(int $orders): array
    {
        $times = [];
        for ($id = 1; $id <= $orders; $id++) {
            $times['/orders/{order}'][] = $this->visit("/orders/$id");
            if ($id % 4 === 1) {
                $times['/products'][] = $this->visit('/products');
            } elseif ($id % 4 === 3) {
                $times['/products/{product}'][] = $this->visit('/products/tool-' . ($id % 120 + 1));
            }
        }
        return $times;
    }

    /** Returns the microseconds until the whole response had come, once the profile is saved too. */
    public function visit(string $path): int
    {
        $start = hrtime(true);
        $status = $this->site->get(self::SCRIPT . $path)->status;
        $waited = intdiv(hrtime(true) - $start, 1000);
        if ($status !== 200) {
            throw new \RuntimeException("$path answered $status:\n{$this->site->log()}");
        }
        $this->site->get('/ping.php');
        return $waited;
    }
}
