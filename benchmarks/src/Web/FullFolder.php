<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Site;

/** The folder of profiles on a site that has run for a while: for each new profile, xprof must remove an old one. */
final class FullFolder
{
    /** The default of xprof.max_files. */
    private const FILES = 1000;

    private string $newest;

    /**
     * Fills the folder, which has a profile already. Removing a file costs by its size, so those that will go are
     * copies of that one. The rest are empty.
     */
    public function __construct(private readonly Site $site, int $requests)
    {
        $this->newest = $this->findNewest();
        for ($i = count($this->profiles()); $i < self::FILES; $i++, $requests--) {
            $path = sprintf('%s/xprof-auto-20200101-000000-%06d-0123456789abcdef.xprof', $site->profiles, $i);
            $requests > 0 && copy($this->newest, $path);
            touch($path, $i);
        }
    }

    /** Throws unless a profile has been saved since the last call. Returns its path. */
    public function expectNew(): string
    {
        [$before, $this->newest] = [$this->newest, $this->findNewest()];
        return $this->newest !== $before ? $this->newest : throw new \RuntimeException('a profile was not saved');
    }

    private function findNewest(): string
    {
        return max(['', ...$this->profiles()]) ?: throw new \RuntimeException('no profile was saved');
    }

    /** @return list<string> */
    private function profiles(): array
    {
        return glob("{$this->site->profiles}/xprof-auto-*", GLOB_NOSORT) ?: [];
    }
}
