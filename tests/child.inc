<?php

/** A new folder, removed at the end of the test, that holds these files. */
function scratch(array $files = []): string
{
    $folder = realpath(sys_get_temp_dir()) . '/xprof-test-' . bin2hex(random_bytes(6));
    mkdir($folder);
    foreach ($files as $name => $content) {
        is_dir(dirname("$folder/$name")) || mkdir(dirname("$folder/$name"), 0777, true);
        file_put_contents("$folder/$name", $content);
    }
    $owner = getmypid();
    register_shutdown_function(fn () => getmypid() === $owner && remove_tree($folder));
    return $folder;
}

function remove_tree(string $path): bool
{
    if (is_link($path) || !is_dir($path)) {
        return unlink($path);
    }
    chmod($path, 0700);
    foreach (array_diff(scandir($path), ['.', '..']) as $name) {
        remove_tree("$path/$name");
    }
    return rmdir($path);
}

function xprof_library(): string
{
    return getenv('XPROF_TEST_EXTENSION') ?: dirname(__DIR__) . '/modules/xprof.so';
}

/** The settings that turn opcache on in a child. */
function with_opcache(string ...$settings): array
{
    $load = PHP_VERSION_ID < 80500 ? ['zend_extension=opcache'] : [];
    return [...$load, 'opcache.enable_cli=1', 'opcache.file_update_protection=0', ...$settings];
}

/** The command for a PHP that has only these settings; xprof is loaded first unless one of them loads it. */
function php_command(array $settings, string ...$arguments): array
{
    $load = 'extension=' . xprof_library();
    $settings = in_array($load, $settings, true) ? $settings : [$load, ...$settings];
    $command = [getenv('TEST_PHP_EXECUTABLE') ?: PHP_BINARY, '-n'];
    $defaults = ['display_errors=1', 'log_errors=0', 'extension_dir=' . ini_get('extension_dir')];
    // As under Memcheck, which takes the JIT's reading past the end of a subject for an error.
    if (ini_get('pcre.jit') === '0') {
        $defaults[] = 'pcre.jit=0';
    }
    foreach ([...$defaults, ...$settings] as $setting) {
        array_push($command, '-d', $setting);
    }
    return [...$command, ...$arguments];
}

/** Runs a command, and returns all that it printed, followed by its exit status unless that is 0. */
function output_of(array $command, array $environment = []): string
{
    $process = proc_open($command, [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes, null, $environment + getenv());
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $status ? "$output(status $status)\n" : $output;
}

/** Runs code as the script of a child PHP, which has the helpers of show.inc. */
function php(array $settings, string $code, array $environment = []): string
{
    $folder = scratch(['script.php' => '<?php require ' . var_export(__DIR__ . '/show.inc', true) . "; $code"]);
    return output_of(php_command($settings, "$folder/script.php"), $environment);
}
