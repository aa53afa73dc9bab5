<?php

/**
 * Writes a sampled profile, and returns its path. Each function is [name, kind, file, first line, last line, the
 * milliseconds of its own by line].
 */
function profile_with_lines(string $path, array $functions, array $meta = []): string
{
    $samples = array_map(array_sum(...), array_column($functions, 5));
    $stacks = array_map(fn ($count) => ['wt' => $count * 1000, 'ct' => $count], $samples);
    profile($path, array_combine(array_column($functions, 0), $stacks), $meta + ['flags' => 256]);
    $file = json_decode(file_get_contents($path), true);
    $file['kinds'] = ['file' => []];
    foreach ($functions as $index => [$name, $kind, $source, $first, $last, $costs]) {
        $file['functions'][$index + 1] = [$name, $source, $first];
        $file['kinds'][$kind][] = $index + 1;
        $file['sources'][] = [$index + 1, '', $first, $last];
        foreach ($costs as $line => $ms) {
            $file['lines'][] = [$index, $line, -1, $ms, $ms * 1000000, 0];
        }
    }
    file_put_contents($path, json_encode($file));
    return $path;
}
