<?php

// Stand-ins for the stores, on loopback. Each refuses what its documented contract does not allow.

require_once dirname(__DIR__) . '/command.inc';

/**
 * Runs `xprof push`, with `URL` in the arguments standing for a server that this process runs meanwhile.
 *
 * The store is given each request, and returns a status, a body and header lines; or null to leave it unanswered.
 */
function push(callable $store, array $arguments, array $environment = [], ?string $certificate = null): string
{
    $context = stream_context_create(['ssl' => ['local_cert' => $certificate]]);
    $server = stream_socket_server(($certificate ? 'tls' : 'tcp') . '://127.0.0.1:0', context: $context);
    $port = parse_url('//' . stream_socket_get_name($server, false), PHP_URL_PORT);
    $url = $certificate ? "https://localhost:$port" : "http://127.0.0.1:$port";
    $arguments = preg_replace('/^URL/', $url, $arguments);
    $process = new Process(xprof_command(['push', ...$arguments], shared('openssl', 'zlib')), $environment);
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

function pyroscope(object $request): array
{
    $query = $request->query;
    $label = '[a-zA-Z]\w*=[^{}=,]*';
    $isWhole = "$request->method $request->path" === 'POST /ingest' && $query['format'] === 'pprof'
        && preg_match("/^[\w.-]+\{($label(,$label)*)?\}$/Du", $query['name']) && $query['from'] < $query['until']
        && totals($request->body) !== [];
    return $isWhole ? [200, ''] : [400, 'bad request'];
}

/** The sum of each of a pprof file's columns, by `type:unit:period type:period unit`. */
function totals(string $pprof): array
{
    $profile = protobuf_fields(gzdecode($pprof));
    $name = fn (string $type) => implode(':', array_map(fn ($index) => $profile[6][$index[0]], protobuf_fields($type)));
    $names = array_map(fn ($type) => $name($type) . ':' . $name($profile[11][0]), $profile[1]);
    $totals = array_fill_keys($names, 0);
    foreach ($profile[2] as $sample) {
        // A tag before each packed number makes them a message.
        $values = preg_replace('/[\x80-\xff]*[\x00-\x7f]/', "\x08$0", protobuf_fields($sample)[2][0]);
        foreach (array_combine($names, protobuf_fields($values)[1]) as $column => $value) {
            $totals[$column] += $value;
        }
    }
    return $totals;
}

/** The values of each field by its number; pprof has only varints and byte strings. */
function protobuf_fields(string $bytes): array
{
    $at = 0;
    $varint = function () use ($bytes, &$at): int {
        for ($value = $shift = 0, $byte = 128; $byte >= 128; $shift += 7) {
            $value |= (($byte = ord($bytes[$at++])) & 127) << $shift;
        }
        return $value;
    };
    for ($fields = []; $at < strlen($bytes);) {
        [$tag, $value] = [$varint(), $varint()];
        $fields[$tag >> 3][] = ($tag & 7) === 2 ? substr($bytes, ($at += $value) - $value, $value) : $value;
    }
    return $fields;
}

function spool(): string
{
    return implode(' ', array_map(basename(...), glob('spool/*'))) . "\n";
}
