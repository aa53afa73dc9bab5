<?php

namespace Property;

/**
 * What a generated program says it did, and the edges that follow from that by the documented rules.
 *
 * Programs write to these properties directly: a call would show in the profile. The events are
 *   ['call', frame, name], ['builtin', frame, name]   a frame opens, or a generator resumes
 *   ['call', frame, name, names, has run]             a generator resumes, beneath these that wait for it
 *   ['leave', frame]                                  it closes, with all that is above it
 *   ['back', frame]                                   it runs again, so all that was above it has closed
 *   ['switch', fiber]                                 the newest frame starts or resumes this fiber
 *   ['suspend']                                       the running fiber gives way
 */
final class Log
{
    public static array $events = [];
    /** The number of the latest frame; main() is 0. */
    public static int $frame = 0;
    /** Statements that may still run. This ends every recursion. */
    public static int $fuel = 0;
    /** Suspended generators and fibers that any function may take up. */
    public static array $generators = [];
    public static array $waiting = [];
    /** Every fiber, so that none is destroyed before the profile ends. */
    public static array $fibers = [];

    /** The frame that a rule opens beneath a function, by the pattern for its name. */
    public static array $rules = [];

    private array $stack = [['id' => 0, 'name' => 'main()', 'shown' => 'main()']];
    private array $suspended = [];
    /** The calls of each edge. */
    public array $counts = ['main()' => 1];
    /** The spans that count a call, by depth in their lane and name. */
    public array $spans = ['0 main()' => 1];

    private function __construct(private bool $withBuiltins)
    {
    }

    /** Works out what the profile should hold, and empties the log for the next program. */
    public static function take(bool $withBuiltins): self
    {
        $replay = new self($withBuiltins);
        foreach (self::$events as $event) {
            $replay->{array_shift($event)}(...$event);
        }
        self::finishFibers();
        self::$generators = self::$waiting = self::$fibers = self::$events = [];
        return $replay;
    }

    /** One that waits in a finally block may have an exception still to throw. */
    private static function finishFibers(): void
    {
        self::$fuel = 0;
        foreach (self::$fibers as $fiber) {
            try {
                $fiber->isSuspended() && $fiber->resume();
            } catch (Oops) {
                continue;
            }
        }
    }

    private function call(int $id, string $name, array $waiting = [], bool $isResumed = false): void
    {
        foreach ($waiting as $generator) {
            $this->open(['id' => null, 'name' => $generator, 'waits_for' => $id], 0);
            if ($named = self::namedFrame($generator)) {
                $this->open(['id' => null, 'name' => $named, 'waits_for' => $id], 0);
            }
        }
        $this->begin(['id' => $id, 'name' => $name]);
        if ($named = self::namedFrame($name)) {
            $this->begin(['id' => $id, 'name' => $named], $isResumed ? 0 : 1);
        }
    }

    private static function namedFrame(string $function): ?string
    {
        foreach (str_contains($function, '{closure') ? [] : self::$rules as $pattern => $frame) {
            if (str_contains($pattern, '::') === str_contains($function, '::') && fnmatch($pattern, $function)) {
                return $frame;
            }
        }
        return null;
    }

    private function builtin(int $id, string $name): void
    {
        $this->begin(['id' => $id, 'name' => $this->withBuiltins ? $name : null]);
    }

    private function begin(array $frame, int $calls = 1): void
    {
        $depth = 0;
        for ($i = count($this->stack) - 1; $i >= 0 && !isset($this->stack[$i]['runs']); $i--) {
            $depth += $this->stack[$i]['name'] === null ? 0 : 1;
        }
        if ($frame['name'] !== null) {
            $this->spans["$depth {$frame['name']}"] = ($this->spans["$depth {$frame['name']}"] ?? 0) + $calls;
        }
        $this->open($frame, $calls);
    }

    private function back(int $id): void
    {
        while (end($this->stack)['id'] !== $id) {
            array_pop($this->stack) ?? throw new \LogicException("Frame $id is not open");
        }
    }

    private function leave(int $id): void
    {
        $this->back($id);
        do {
            array_pop($this->stack);
        } while ((end($this->stack)['waits_for'] ?? end($this->stack)['id']) === $id);
    }

    /** The fiber's own function counts a call at each resume; the frames inside it only reopen. */
    private function switch(int $fiber): void
    {
        $this->stack[count($this->stack) - 1]['runs'] = $fiber;
        foreach ($this->suspended[$fiber] ?? [] as $position => $frame) {
            $this->open($frame, $position === 0 ? 1 : 0);
        }
    }

    private function suspend(): void
    {
        $frames = [];
        while (!isset(end($this->stack)['runs'])) {
            array_unshift($frames, array_pop($this->stack));
        }
        $this->suspended[end($this->stack)['runs']] = $frames;
    }

    /** A frame without a name is a hidden builtin, whose callbacks go to its caller. */
    private function open(array $frame, int $calls): void
    {
        $caller = $frame['shown'] = end($this->stack)['shown'];
        if ($frame['name'] !== null) {
            $depth = count(array_keys(array_column($this->stack, 'name'), $frame['name'], true));
            $frame['shown'] = $frame['name'] . ($depth > 0 ? "@$depth" : '');
            $edge = "$caller==>{$frame['shown']}";
            $this->counts[$edge] = ($this->counts[$edge] ?? 0) + $calls;
        }
        $this->stack[] = $frame;
    }
}
