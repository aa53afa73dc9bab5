<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Site;

/** Hands an object from a worker to the benchmark, through a file beside the site's php.ini. */
final class Report
{
    public static function write(object $content): void
    {
        file_put_contents(dirname((string) php_ini_loaded_file()) . '/report', serialize($content));
    }

    /**
     * @template T of object
     * @param class-string<T> $class
     * @return T
     */
    public static function take(Site $site, string $class): object
    {
        $path = "$site->folder/report";
        $content = unserialize((string) @file_get_contents($path), ['allowed_classes' => [$class]]);
        return $content instanceof $class && unlink($path)
            ? $content
            : throw new \RuntimeException("a worker has reported no $class");
    }
}
