<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Terminal\Text;
use Xprof\Cli\UsageError;
use Xprof\Profile;

/** Pyroscope's /ingest. It files an upload under one name, so wall time, CPU time and memory go up separately. */
final class Pyroscope implements Store
{
    /** The columns, and the period's type and unit, which are part of the name of a profile type. */
    private const UPLOADS = [
        [['wall'], 'wall', 'nanoseconds'],
        [['cpu'], 'cpu', 'nanoseconds'],
        [['alloc_objects', 'alloc_space', 'inuse_objects', 'inuse_space'], 'space', 'bytes'],
    ];

    public function __construct(
        private readonly ?Token $token,
        private readonly string $application,
        private readonly ?string $tenant,
    ) {
        foreach (['app' => $application, 'tenant' => $tenant] as $option => $value) {
            if ($value !== null && preg_match('/^[\w.-]+$/D', $value) !== 1) {
                throw new UsageError("for Pyroscope, --$option may hold only letters, digits, '_', '-' and '.'");
            }
        }
    }

    public function requests(Profile $profile): array
    {
        $meta = $profile->meta();
        $seconds = ($profile->edges()[Figures::MAIN]['wt'] ?? 0) / 1e6 / max(1, $meta['runs']);
        $from = $meta['started_at'] ?? microtime(true) - $seconds;
        $query = [
            'name' => $this->series($meta['labels'] + array_filter(['hostname' => $meta['host']], is_string(...))),
            'from' => (int) $from,
            'until' => (int) ($from + $seconds) + 1,
            'format' => 'pprof',
            'spyName' => 'xprof',
        ];
        $headers = ['Content-Type' => 'application/octet-stream'] + ($this->token?->header() ?? [])
            + ($this->tenant === null ? [] : ['X-Scope-OrgID' => $this->tenant]);

        return array_map(
            static fn (string $body) => new Request('/ingest', $query, $headers, $body),
            self::split($profile->export('pprof')),
        );
    }

    public function accepted(Response $response): bool
    {
        return $response->isSuccess();
    }

    /** @return list<string> */
    private static function split(string $pprof): array
    {
        if (!function_exists('gzdecode')) {
            return [$pprof];
        }
        $columns = new PprofColumns($pprof);
        $files = array_map(static fn (array $upload) => $columns->only(...$upload), self::UPLOADS);
        return array_values(array_filter($files, is_string(...)));
    }

    /**
     * `app{key=value,…}`, a form that has no escapes. Keys that start with `__` are Pyroscope's own.
     *
     * @param array<string> $labels
     */
    private function series(array $labels): string
    {
        $pairs = [];
        foreach ($labels as $key => $value) {
            $key = ltrim((string) preg_replace('/[^A-Za-z0-9]/', '_', "$key"), '_');
            $key = preg_match('/^[A-Za-z]/', $key) === 1 && $key !== 'service_name' ? $key : "label_$key";
            $pairs[$key] ??= "$key=" . strtr(Text::clean($value), '{}=,"', '()___');
        }
        return $this->application . '{' . implode(',', $pairs) . '}';
    }
}
