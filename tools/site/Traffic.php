<?php

declare(strict_types=1);

namespace Site;

/** Mixed requests to the Laravel shop, all profiled. One order in ten is slow, because of App\Customs::duty(). */
final class Traffic
{
    private const SCRIPT = '/own/index.php';

    public readonly Site $site;

    /** @param list<string> $settings further lines of php.ini */
    public function __construct(array $settings = [])
    {
        $files = [];
        foreach (glob(__DIR__ . '/traffic/*.php') ?: [] as $path) {
            $code = (string) file_get_contents($path);
            $files[basename($path)] = str_replace('{laravel}', Site::provided('XPROF_TEST_LARAVEL'), $code);
        }
        $this->site = new Site(
            [Site::xprof(), 'xprof.auto_start=1', 'xprof.max_files=0', 'xprof.max_bytes=0', ...$settings],
            files: $files,
            application: Application::Laravel,
        );
        // Fills opcache.
        array_map($this->visit(...), ['/products', '/products/tool-1', '/orders/10']);
        array_map(unlink(...), $this->site->saved());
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
