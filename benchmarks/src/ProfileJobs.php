<?php

declare(strict_types=1);

namespace Benchmark;

use Xprof\Profile;

/** What the `profiles` suite times. A request's profile is the parser workload's, with CPU, memory and stacks. */
final class ProfileJobs
{
    /** Enough for four branches to pass xprof.max_nodes, which then holds the tree at 500,000 nodes. */
    private const LEVELS = 10;

    /** For a file of a little over 1 MB. */
    private const MEGABYTE_LEVELS = 7;

    /** The requests that are merged, in turn. Each reaches its stacks in another order, as real ones do. */
    private const VARIANTS = 10;

    public function __construct(private readonly string $folder, private readonly int $count)
    {
    }

    /** Does what is not to be timed, and returns the rest. */
    public function prepare(string $job): \Closure
    {
        return match ($job) {
            'record' => $this->record(...),
            'save' => $this->saver(Profile::load("$this->folder/request.xprof")),
            'save-peer' => $this->jsonSaver(json_decode($this->read('request.xprof'))),
            'load' => fn (): Profile => Profile::load("$this->folder/large.xprof"),
            'load-peer' => fn (): mixed => json_decode($this->read('large.xprof')),
            'merge' => fn (): Profile => Profile::merge($this->requests()),
            'merge-peer' => $this->sumEdges(...),
            'header' => $this->headerReader('headed.xprof'),
            'header-gzip' => $this->headerReader('headed.xprof.gz'),
            'header-peer', 'header-gzip-peer' => $this->readStarts(...),
            default => throw new \RuntimeException("there is no job '$job'"),
        };
    }

    private function record(): void
    {
        /** @var \Closure(int=): int $request */
        $request = require __DIR__ . '/../workloads/parser.php';
        $request();
        self::profile($request)->save("$this->folder/request.xprof");
        for ($i = 0; $i < self::VARIANTS; $i++) {
            $profile = self::profile(static fn (): int => $request($i));
            $profile->save("$this->folder/$i.xprof");
            $profile->save("$this->folder/$i.xhprof", 'xhprof');
        }
        self::profile(fn () => self::branch(self::LEVELS))->save("$this->folder/large.xprof");
        self::profile(fn () => self::branch(self::MEGABYTE_LEVELS))->save("$this->folder/headed.xprof");
        file_put_contents("$this->folder/headed.xprof.gz", gzencode($this->read('headed.xprof')));
    }

    private function headerReader(string $name): \Closure
    {
        return function () use ($name): void {
            for ($i = 0; $i < $this->count; $i++) {
                Profile::header("$this->folder/$name");
            }
        };
    }

    private function readStarts(): void
    {
        for ($i = 0; $i < $this->count; $i++) {
            $start = (string) file_get_contents("$this->folder/headed.xprof", length: 2048);
            json_decode(strstr($start, ",\n\"functions\"", true) . '}', flags: JSON_THROW_ON_ERROR);
        }
    }

    private static function profile(\Closure $work): Profile
    {
        xprof_enable(Profiler::Xprof->flags(['CPU', 'MEMORY', 'STACKS']));
        $work();
        return xprof_stop() ?? throw new \LogicException('the profile is gone');
    }

    /** Closures on different lines are different functions, so each path through them is a stack of its own. */
    private static function branch(int $levels): void
    {
        $branches = [
            static fn () => self::branch($levels - 1),
            static fn () => self::branch($levels - 1),
            static fn () => self::branch($levels - 1),
            static fn () => self::branch($levels - 1),
        ];
        foreach ($levels > 0 ? $branches : [] as $branch) {
            $branch();
        }
    }

    private function read(string $name): string
    {
        return file_get_contents("$this->folder/$name") ?: throw new \RuntimeException("$name is missing");
    }

    private function saver(Profile $profile): \Closure
    {
        return function () use ($profile): Profile {
            $profile->save("$this->folder/saved");
            return $profile;
        };
    }

    private function jsonSaver(mixed $document): \Closure
    {
        return fn (): mixed => file_put_contents("$this->folder/saved-by-peer", json_encode($document));
    }

    /** @return \Generator<Profile> each loaded anew */
    private function requests(): \Generator
    {
        for ($i = 0; $i < $this->count; $i++) {
            yield Profile::load("$this->folder/" . $i % self::VARIANTS . '.xprof');
        }
    }

    /** @return array<string, array<string, int>> */
    private function sumEdges(): array
    {
        $sum = [];
        for ($i = 0; $i < $this->count; $i++) {
            /** @var array<string, array<string, int>> $edges */
            $edges = unserialize($this->read($i % self::VARIANTS . '.xhprof'), ['allowed_classes' => false]);
            foreach ($edges as $edge => $figures) {
                foreach ($figures as $metric => $figure) {
                    $sum[$edge][$metric] = ($sum[$edge][$metric] ?? 0) + $figure;
                }
            }
        }
        return $sum;
    }
}
