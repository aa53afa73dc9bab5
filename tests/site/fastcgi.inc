<?php

/** A connection straight to a site's pool, for what nginx would hide. */
function connect(Site\Site $site)
{
    return stream_socket_client("unix://$site->folder/www.sock");
}

/** Asks for a file below /own/. */
function send_request($socket, Site\Site $site, string $script, bool $keep_alive = false, string $body = ''): void
{
    $record = fn (int $type, string $content) => pack('CCnnxx', 1, $type, 1, strlen($content)) . $content;
    $variables = '';
    $request = [
        'SCRIPT_FILENAME' => "$site->folder/own/$script",
        'REQUEST_URI' => "/$script",
        'REQUEST_METHOD' => $body ? 'PUT' : 'GET',
        'CONTENT_LENGTH' => (string) strlen($body),
    ];
    foreach ($request as $name => $value) {
        $variables .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
    }
    fwrite($socket, $record(1, pack('nCx5', 1, (int) $keep_alive)) . $record(4, $variables) . $record(4, '')
        . ($body ? $record(5, $body) : '') . $record(5, ''));
}

/** The same, and returns the records' contents by type, or null if the response never ends. */
function fastcgi($socket, Site\Site $site, string $script, bool $keep_alive = false, string $body = ''): ?array
{
    send_request($socket, $site, $script, $keep_alive, $body);
    stream_set_timeout($socket, 20);
    for ($answer = ['out' => '', 'err' => '']; strlen($header = (string) stream_get_contents($socket, 8)) === 8;) {
        ['type' => $type, 'length' => $length, 'padding' => $padding] = unpack('x/Ctype/x2/nlength/Cpadding', $header);
        $content = substr(stream_get_contents($socket, $length + $padding), 0, $length);
        if ($type === 3) {
            return $answer;
        }
        $answer[$type === 6 ? 'out' : 'err'] .= $content;
    }
    return null;
}
