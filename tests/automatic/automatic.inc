<?php

require_once __DIR__ . '/../child.inc';
require_once __DIR__ . '/../show.inc';

use Xprof\Profile;

/** The names in a folder, which for automatic profiles of one format is the order they were saved in. */
function names_in(string $folder): array
{
    return array_values(array_diff(scandir($folder), ['.', '..', '.counters']));
}

function profiles_in(string $folder): array
{
    return array_map(fn ($name) => Profile::load("$folder/$name"), names_in($folder));
}

/** Prints how often each profile in the folder saw leaf(), and its notes. */
function show_saved(string $folder): void
{
    $profiles = profiles_in($folder);
    echo $profiles ? '' : "no profile\n";
    foreach ($profiles as $profile) {
        $line = ['saved: leaf ' . calls_to($profile->edges(), 'leaf'), ...$profile->meta()['notes']];
        echo implode('; ', $line), "\n";
    }
}

/** Runs code in a child, prints its output, and returns the folder of its profiles. */
function run_saving(array $settings, string $code, array $environment = []): string
{
    $folder = scratch();
    echo php(["xprof.output_dir=$folder", ...$settings], $code, $environment);
    return $folder;
}

/** For a test that has xprof.output_dir=profiles: enters a new folder that holds that one, and returns the latter. */
function enter_scratch(): string
{
    $folder = scratch();
    chdir($folder);
    mkdir('profiles');
    return "$folder/profiles";
}

/** Profiles a job in this process, and returns the path that it was saved to. */
function job(): ?string
{
    xprof_auto_start();
    leaf();
    return xprof_auto_save();
}

/** A reserved name, as of a profile saved long ago. */
function old_name(int $number): string
{
    return sprintf('xprof-auto-20200101-000000-%06d-0123456789abcdef.xprof', $number);
}

/** The settings that give a child the posix extension. */
function with_posix(): array
{
    return is_file(ini_get('extension_dir') . '/posix.so') ? ['extension=posix'] : [];
}

/**
 * Sends a signal to a child once that has printed a line, and prints the rest of its output, how it ended and what it
 * saved. With `$asleep`, the signal waits until the child is in a system call.
 */
function interrupt(int $signal, array $settings, string $code, bool $asleep = false, array $launcher = []): void
{
    $folder = scratch();
    $script = scratch(['script.php' => '<?php require ' . var_export(__DIR__ . '/../show.inc', true) . "; $code"]);
    $command = [...$launcher, ...php_command(["xprof.output_dir=$folder", ...$settings], "$script/script.php")];
    $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    $pid = proc_get_status($process)['pid'];
    fgets($pipes[1]);
    while ($asleep && !preg_match('/\) [SZ] /', file_get_contents("/proc/$pid/stat"))) {
        usleep(1000);
    }
    proc_terminate($process, $signal);
    @fwrite($pipes[0], "sent\n");
    echo stream_get_contents($pipes[1]);
    while (($status = proc_get_status($process))['running']) {
        usleep(1000);
    }
    echo $status['signaled'] ? "ended by signal {$status['termsig']}\n" : "exit status {$status['exitcode']}\n";
    show_saved($folder);
}
