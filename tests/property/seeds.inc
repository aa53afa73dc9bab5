<?php

namespace Property;

require_once __DIR__ . '/ProgramWriter.inc';

/**
 * Runs the programs of these seeds until one fails. That one is kept, and runs by itself.
 * Each seed is printed before it runs, so that a crash names it too.
 */
function run_seeds(int $first, int $count): bool
{
    $folder = sys_get_temp_dir() . '/xprof-property-' . bin2hex(random_bytes(6));
    mkdir($folder);
    echo 'seed';
    for ($seed = $first; $seed < $first + $count; $seed++) {
        echo " $seed";
        $path = "$folder/seed-$seed.php";
        file_put_contents($path, ProgramWriter::write($seed));
        if (!(static fn () => require $path)()) {
            echo "\nSeed $seed failed; its program is $path\n";
            return false;
        }
        unlink($path);
        // PHP does not free cycles at exit, and Memcheck would call them leaks.
        gc_collect_cycles();
    }
    rmdir($folder);
    echo "\nevery profile is exact\n";
    return true;
}
