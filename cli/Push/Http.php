<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;
use Xprof\Cli\Process\Php;

/** Posts through PHP's http stream wrapper. Certificates are always verified, and redirects never followed. */
final class Http
{
    private const LONGEST_BODY = 65536;

    /** @param ?string $authorities a file of certificates to trust in the place of the system's */
    public function __construct(
        private readonly Address $address,
        private readonly int $timeoutSeconds,
        private readonly ?string $authorities,
    ) {
        if (!Php::isOn('allow_url_fopen')) {
            throw new Failure('allow_url_fopen is off; start xprof with `php -d allow_url_fopen=1`');
        }
        if ($authorities !== null && !(is_file($authorities) && is_readable($authorities))) {
            throw new Failure("cannot read $authorities; give --ca-file a file of certificates in PEM");
        }
    }

    public function post(Request $request): Response|NoResponse
    {
        $deadline = hrtime(true) / 1e9 + $this->timeoutSeconds;
        // A failed handshake raises several warnings, and the first has the reason.
        $warnings = [];
        set_error_handler(static function (int $level, string $warning) use (&$warnings): bool {
            $warnings[] = $warning;
            return true;
        });
        $hasConnected = false;
        $context = $this->context($request, static function (int $event) use (&$hasConnected): void {
            $hasConnected = $hasConnected || $event === STREAM_NOTIFY_CONNECT;
        });
        try {
            $stream = fopen($this->address->urlFor($request), 'r', false, $context);
            $response = $stream === false ? null : self::read($stream, $deadline);
        } finally {
            restore_error_handler();
        }
        return $response ?? new NoResponse(
            hrtime(true) / 1e9 >= $deadline - 0.05
                ? "no answer within $this->timeoutSeconds s"
                : Failure::reasonIn($warnings[0] ?? 'the answer is not HTTP'),
            $hasConnected && preg_grep('/Send of \d+ bytes failed/i', $warnings) === [],
        );
    }

    /** @return resource */
    private function context(Request $request, \Closure $onEvent): mixed
    {
        $headers = $request->headers + ['User-Agent' => 'xprof/' . phpversion('xprof'), 'Connection' => 'close'];
        return stream_context_create([
            'http' => [
                'method' => 'POST',
                'header' => array_map(static fn (string $name) => "$name: $headers[$name]", array_keys($headers)),
                'content' => $request->body,
                'timeout' => $this->timeoutSeconds,
                'follow_location' => 0,
                'ignore_errors' => true,
            ],
            'ssl' => ['verify_peer' => true, 'verify_peer_name' => true]
                + ($this->authorities === null ? [] : ['cafile' => $this->authorities]),
        ], ['notification' => $onEvent]);
    }

    /** @param resource $stream */
    private static function read(mixed $stream, float $deadline): ?Response
    {
        $status = null;
        $headers = [];
        foreach (array_filter((array) stream_get_meta_data($stream)['wrapper_data'], is_string(...)) as $line) {
            if (preg_match('~^HTTP/\S+ (\d{3})~', $line, $parts) === 1) {
                $status = (int) $parts[1];
            } elseif (preg_match('/^([\w-]+):\s*(.*)$/', $line, $parts) === 1) {
                $headers[strtolower($parts[1])] = $parts[2];
            }
        }
        $length = min(self::LONGEST_BODY, (int) ($headers['content-length'] ?? self::LONGEST_BODY));
        $body = '';
        while (($missing = $length - strlen($body)) > 0 && !feof($stream) && hrtime(true) / 1e9 < $deadline) {
            $body .= fread($stream, $missing);
        }
        fclose($stream);
        return $status === null ? null : new Response($status, $headers, $body);
    }
}
