<?php

// Stand-ins for the stores, on loopback. Each refuses what its documented contract does not allow.

require_once dirname(__DIR__) . '/command.inc';
require_once dirname(__DIR__, 2) . '/format/protobuf.inc';

/**
 * Runs `xprof push`, with `URL` in the arguments standing for a server that this process runs meanwhile.
 *
 * The store is given each request, and returns a status, a body and header lines; null to leave it unanswered; or
 * false to hang up.
 */
function push(callable $store, array $arguments, array $environment = [], ?string $certificate = null): string
{
    // The same address for a whole test, as a later push knows a store by it.
    static $servers = [];
    $context = stream_context_create(['ssl' => ['local_cert' => $certificate]]);
    $address = ($certificate ? 'tls' : 'tcp') . '://127.0.0.1:0';
    $server = $servers["$certificate"] ??= stream_socket_server($address, context: $context);
    $port = parse_url('//' . stream_socket_get_name($server, false), PHP_URL_PORT);
    $url = $certificate ? "https://localhost:$port" : "http://127.0.0.1:$port";
    $arguments = preg_replace('/^URL/', $url, $arguments);
    $process = new Process(xprof_command(['push', ...$arguments], shared('openssl')), $environment);
    $unanswered = [];
    while ($process->isRunning()) {
        [$ready, $none] = [[$server], null];
        if (!stream_select($ready, $none, $none, 0, 3000) || !($client = @stream_socket_accept($server, 10))) {
            continue;
        }
        $request = read_request($client);
        $answer = $request === null ? null : $store($request);
        if ($answer === null) {
            $unanswered[] = $client;
            continue;
        }
        if ($answer === false) {
            fclose($client);
            continue;
        }
        $head = ["HTTP/1.1 $answer[0] X", 'Content-Length: ' . strlen($answer[1]), ...array_slice($answer, 2)];
        fwrite($client, implode("\r\n", $head) . "\r\n\r\n$answer[1]");
        fclose($client);
    }
    return str_replace($url, 'URL', $process->finish());
}

function read_request($client): ?object
{
    if (!preg_match('~^(\w+) ([^? ]+)\??(\S*)~', (string) @fgets($client), $line)) {
        return null;
    }
    parse_str($line[3], $query);
    $headers = [];
    while (preg_match('/^(.+?): (.*)\r$/', fgets($client), $header)) {
        $headers[strtolower($header[1])] = $header[2];
    }
    $body = stream_get_contents($client, (int) $headers['content-length']);
    return (object) (['method' => $line[1], 'path' => $line[2]] + compact('query', 'headers', 'body'));
}

function xhgui(object $request, ?string $token = null): array
{
    if ("$request->method $request->path" !== 'POST /run/import') {
        return [404, '<html>Not found</html>'];
    }
    $document = json_decode($request->body, true);
    if (($request->query['token'] ?? null) !== $token || $document === null) {
        return [401, '{"error":true,"message":"Token validation failed"}'];
    }
    $meta = $document['meta'];
    $isWhole = isset($document['profile']['main()'], $meta['url'], $meta['simple_url'], $meta['env'], $meta['SERVER'])
        && is_int($meta['request_ts_micro']['sec']) && is_int($meta['request_ts_micro']['usec']);
    // The limits of its MySQL and MongoDB back ends.
    if ($isWhole && max(array_map(abs(...), $document['profile']['main()'])) >= 2 ** 31) {
        return [500, '{"error":true,"message":"Out of range value"}'];
    }
    if ($isWhole && preg_grep('/^$|^\$|[.\0]/', array_keys($meta['env']))) {
        return [500, '{"error":true,"message":"Invalid key"}'];
    }
    return $isWhole ? [200, '{"ok":true,"id":"5f2a"}'] : [500, '{"error":true,"message":"Incomplete"}'];
}

function buggregator(object $request): array
{
    if ($request->method !== 'POST' || !str_ends_with($request->path, '/profiler/store')) {
        return [200, '<!DOCTYPE html><title>Buggregator</title>'];
    }
    $document = json_decode($request->body);
    $hasFloats = str_contains(serialize($document->profile), ';d:');
    $isWhole = isset($document->profile->{'main()'}->cpu) && is_string($document->app_name) && is_int($document->date)
        && is_string($document->hostname) && is_object($document->tags) && !$hasFloats;
    return $isWhole ? [200, '{"status":true}'] : [500, 'cannot decode'];
}

/** The project that Buggregator files a request under, and shows to everyone. */
function buggregator_project(object $request): string
{
    if (isset($request->headers['x-buggregator-event'])) {
        return $request->headers['x-buggregator-project'] ?? '';
    }
    $isBasic = preg_match('/^Basic (.*)/', $request->headers['authorization'] ?? '', $basic);
    return $isBasic ? explode(':', base64_decode($basic[1]), 2)[1] : '';
}

/** With its default limits. */
function pyroscope(object $request, int $maxAgeSeconds = 3600): array
{
    $query = $request->query;
    $label = '[a-zA-Z]\w{0,1023}=[^{}=,]{0,2048}';
    $isWhole = "$request->method $request->path" === 'POST /ingest' && $query['format'] === 'pprof'
        && preg_match("/^[\w.-]+\{($label(,$label)*)?\}$/D", $query['name']) && preg_match('//u', $query['name'])
        && $query['from'] < $query['until'];
    $profile = protobuf_fields($bytes = gzdecode($request->body));
    $age = time() - $profile[9][0] / 1e9;
    return match (true) {
        !$isWhole || !isset($profile[1], $profile[2]) => [400, 'bad request'],
        strlen($bytes) > 4 << 20 => [422, 'invalid_argument: exceeds the size limit'],
        strlen($bytes) > 2_000_000 => [429, 'push rate limit exceeded', 'Retry-After: 0'],
        count($profile[2]) > 16000 => [422, 'invalid_argument: exceeds the samples count limit'],
        $age > $maxAgeSeconds || $age < -600 => [422, 'invalid_argument: refused for its date'],
        // It adds four labels itself.
        substr_count($query['name'], '=') + 4 > 30 => [422, 'invalid_argument: too many label names'],
        default => [200, ''],
    };
}

/** A Pyroscope that adds up what it accepts, by column. `$fault` is asked first, with the request's number from 1. */
final class SummingPyroscope
{
    public array $sums = [];
    public int $requests = 0;

    public function __construct(public ?Closure $fault = null)
    {
    }

    public function __invoke(object $request): array|false
    {
        $this->requests++;
        $answer = ($this->fault ? ($this->fault)($this->requests) : null) ?? pyroscope($request);
        if ($answer === false || $answer[0] === 200) {
            foreach (totals($request->body) as $column => $total) {
                $this->sums[strstr($column, ':', true)] = ($this->sums[strstr($column, ':', true)] ?? 0) + $total;
            }
        }
        return $answer;
    }
}

function spool(): string
{
    return implode(' ', array_map(basename(...), glob('spool/*'))) . "\n";
}
