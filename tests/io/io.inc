<?php

require __DIR__ . '/../show.inc';

// PCRE's machine code reads past the end of a string, which Memcheck reports.
ini_set('pcre.jit', '0');

/** Shows the edges that lead to statements and requests, in the order of their first calls, and the notes. */
function show_io(Xprof\Profile $profile): void
{
    foreach ($profile->edges() as $edge => $metrics) {
        if (preg_match('/(^|==>)(sql|http|redis)::/', $edge)) {
            echo without_port($edge), " {$metrics['ct']}\n";
        }
    }
    foreach ($profile->meta()['notes'] as $note) {
        echo "note: $note\n";
    }
    check_sums($profile->edges());
}

/** Shows each backtrace with the lines that are in the test itself, by the comments that mark them. */
function show_backtraces(Xprof\Profile $profile): void
{
    $source = file($_SERVER['SCRIPT_FILENAME']);
    foreach ($profile->backtraces() as $row) {
        $marks = [];
        foreach ($row['frames'] as ['file' => $file, 'line' => $line]) {
            $isMarked = str_ends_with($_SERVER['SCRIPT_FILENAME'], $file) && str_contains($source[$line - 1], '// ');
            array_push($marks, ...$isMarked ? [trim(explode('// ', $source[$line - 1])[1])] : []);
        }
        $batched = $row['batched_ct'] ? ", {$row['batched_ct']} batched" : '';
        echo without_port($row['name']), " {$row['ct']}$batched", $marks ? ' from ' . implode(' < ', $marks) : '', "\n";
    }
}

function without_port(string $text): string
{
    return preg_replace('/127\.0\.0\.1:\d+/', 'server', $text);
}

/** Prints the name that each input gets when it is passed to the function, whether or not the call succeeds. */
function show_names(callable $send, array $inputs): void
{
    foreach ($inputs as $input) {
        xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
        try {
            @$send($input);
        } catch (Exception) {
        }
        $edges = preg_grep('/==>(sql|http)::/', array_keys(xprof_disable()));
        echo $edges ? preg_replace('/^.*?==>\w+::/', '', reset($edges)) : '(no frame)', "\n";
    }
}

function sqlite(string $class = PDO::class): PDO
{
    $db = new $class('sqlite::memory:');
    $db->exec("CREATE TABLE users (id INTEGER, name TEXT); INSERT INTO users VALUES (1, 'Ada'), (2, 'Bob')");
    return $db;
}

function mysql_dsn(): string
{
    return 'mysql:host=127.0.0.1;port=' . getenv('XPROF_TEST_MYSQL_PORT');
}

function mysql(): mysqli
{
    return new mysqli('127.0.0.1', 'xprof', '', '', (int) getenv('XPROF_TEST_MYSQL_PORT'));
}

function pgsql_settings(): string
{
    return 'host=127.0.0.1 port=' . getenv('XPROF_TEST_PGSQL_PORT') . ' user=xprof dbname=postgres';
}

/** Starts http-server.inc for the length of the test, and returns `127.0.0.1:PORT`. */
function http_server(): string
{
    $command = [getenv('TEST_PHP_EXECUTABLE') ?: PHP_BINARY, '-n', '-dpcre.jit=0', __DIR__ . '/http-server.inc'];
    // The server ends when its input does, which is when this process ends, however it does.
    $GLOBALS['http_server'] = [proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes), $pipes];
    putenv('no_proxy=*');
    return trim(fgets($pipes[1]));
}

function curl(string $url, array $options = []): CurlHandle
{
    $handle = curl_init($url);
    curl_setopt_array($handle, $options + [CURLOPT_RETURNTRANSFER => true]);
    return $handle;
}

function finish_transfers(CurlMultiHandle $multi): void
{
    while (curl_multi_exec($multi, $running) === CURLM_OK && $running) {
        curl_multi_select($multi);
    }
}
