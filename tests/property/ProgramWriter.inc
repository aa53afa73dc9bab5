<?php

namespace Property;

/**
 * Writes the random program of one seed. The program logs its calls (see Log), profiles itself and returns whether
 * the two agree. All its names hold the seed, so that many programs can run in one process.
 */
final class ProgramWriter
{
    private const FUNCTIONS = 4;
    private const GENERATORS = 3;
    private const POOL_SLOTS = 2;
    private const BACK = 'Log::$events[] = [\'back\', $me];';
    private const LEAVE = 'Log::$events[] = [\'leave\', $me];';

    private int $variables = 0;
    /** Where the statement being written stands. */
    private string $class = '';
    private ?string $generator = null;

    private function __construct(private int $seed)
    {
        mt_srand($seed);
    }

    public static function write(int $seed): string
    {
        return (new self($seed))->program();
    }

    private function program(): string
    {
        $flags = [0];
        foreach (['NO_BUILTINS', 'CPU', 'MEMORY', 'STACKS', 'NO_OVERHEAD', 'TIMELINE', 'TIMELINE'] as $flag) {
            array_push($flags, ...(mt_rand(0, 2) === 0 ? ["XPROF_FLAGS_$flag"] : []));
        }
        array_push($flags, ...($this->seed % 2 ? ['XPROF_FLAGS_FRAMEWORK'] : []));
        $lines = [
            '<?php',
            'use Property\{Log, Oops};',
            'require_once ' . var_export(__DIR__ . '/check.inc', true) . ';',
            ...$this->declarations(),
            "ini_set('xprof.root', __DIR__);",
            '$me = 0;',
            '$flags = ' . implode(' | ', $flags) . ';',
        ];
        $body = [];
        for ($i = 0; $i < 30; $i++) {
            $body[] = 'Log::$fuel = ' . mt_rand(10, 80) . ';';
            $body[] = "try {\n{$this->block(1)}\n} catch (Oops) {\n" . self::BACK . "\n}";
        }
        $lines = [...$lines, ...$this->rules(), 'xprof_enable($flags);', ...$body];
        $lines[] = "return Property\\check(xprof_stop(), \$flags);\n";
        return implode("\n", $lines);
    }

    /** Rules for `xprof.frames`. Log learns of those that give a frame, as patterns for fnmatch(). */
    private function rules(): array
    {
        $s = $this->seed;
        $rules = $patterns = [];
        for ($i = mt_rand(1, 5); $i > 0; $i--) {
            $target = $this->pick([
                '*', '*', 'f*', 'u*', "g$s*", $this->function(), '*::*', "Thing$s::*", 'B*::*', '*::own', 'T*::__*',
            ]);
            [$kind, $name] = [$this->pick(['event', 'hook', 'view', 'route']), 'name' . chr(ord('a') + $i)];
            // The last two never give a name.
            $source = $this->pick(["'$name'", "'$name'", "\$9->x[y] ?? '$name'", '$9', '$nothing->x']);
            $rules[] = "$kind $target $source";
            if ($kind !== 'route' && str_contains($source, $name)) {
                $patterns[$target] ??= "$kind::$name";
            }
        }
        return [
            "ini_set('xprof.frames', " . var_export(implode(', ', $rules), true) . ');',
            'Log::$rules = ' . var_export($s % 2 ? $patterns : [], true) . ';',
        ];
    }

    private function declarations(): \Generator
    {
        $s = $this->seed;
        for ($i = 0; $i < self::FUNCTIONS; $i++) {
            yield "function f{$s}_$i() " . $this->body("'f{$s}_$i'");
        }
        for ($i = 0; $i < self::GENERATORS; $i++) {
            yield "function g{$s}_$i(\$waiting = []) " . $this->generatorBody("'g{$s}_$i'");
        }

        // A trait's method is named after the class that uses it; an inherited one after the class that declares it.
        $this->class = "Thing$s::";
        yield "trait Mixin$s { function mixed() {$this->body("'Thing$s::mixed'")} }";
        $this->class = "Base$s::";
        yield "class Base$s { function inherited() {$this->body("'Base$s::inherited'")} }";
        $this->class = "Thing$s::";
        yield "class Thing$s extends Base$s { use Mixin$s;";
        yield 'function items($waiting = []) ' . $this->generatorBody("'Thing$s::items'");
        yield 'static function shared() ' . $this->body("'Thing$s::shared'");
        foreach (['own' => '', '__invoke' => '', '__call' => '$name, $arguments', '__get' => '$name'] as $name => $in) {
            yield "function $name($in) " . $this->body("'Thing$s::$name'");
        }
        yield '}';
        $this->class = '';

        // The body is empty because before PHP 8.4 a destructor may not switch fibers.
        yield "class Brief$s { function __destruct() { {$this->enter("'Brief$s::__destruct'")} " . self::LEAVE . ' } }';
    }

    /** $name is PHP code. A function has no handler of its own, so that exceptions pass through bare frames. */
    private function body(string $name, int $nesting = 2): string
    {
        [$outer, $this->generator] = [$this->generator, null];
        $block = $this->block($nesting);
        $this->generator = $outer;
        return "{ {$this->enter($name)}\n$block\n" . self::LEAVE . "\nreturn 0;\n}";
    }

    /** A generator logs that an exception leaves it, since the next to run may be the one that delegated to it. */
    private function generatorBody(string $name): string
    {
        $this->generator = $name;
        $block = "{$this->block(1)}\n{$this->yield()}\n{$this->block(2)}\n{$this->yield()}";
        [$resume, $leave] = [$this->resume('false'), self::LEAVE];
        $this->generator = null;
        return "{ $resume\ntry {\n$block\n} catch (Oops \$e) {\n$leave throw \$e;\n}\n$leave\n}";
    }

    private function enter(string $name): string
    {
        return "Log::\$events[] = ['call', \$me = ++Log::\$frame, $name];";
    }

    /** A generator is told at its creation of those that will wait for it in a `yield from`. */
    private function resume(string $hasRun = 'true'): string
    {
        return "Log::\$events[] = ['call', \$me = ++Log::\$frame, $this->generator, \$waiting, $hasRun];";
    }

    private function block(int $nesting): string
    {
        $statements = [];
        for ($i = mt_rand(1, 3); $i > 0; $i--) {
            $guard = 'Log::$fuel-- > 0 && Log::$fuel % ' . mt_rand(2, 7);
            $statements[] = "if ($guard) {\n{$this->statement($nesting)}\n}";
        }
        return implode("\n", $statements);
    }

    private function statement(int $nesting): string
    {
        $kinds = ['call', 'call', 'method', 'callback', 'step', 'step', 'switch', 'switch', 'suspend', 'suspend'];
        array_push($kinds, ...$this->pick([['throw'], ['destroy']]));
        array_push($kinds, ...($nesting > 0 ? ['closure', 'loop', 'catch', 'foreach'] : []));
        // A generator's finally block would run whenever the generator happens to be freed.
        array_push($kinds, ...($this->generator !== null ? ['yield', 'yield'] : ($nesting > 0 ? ['finally'] : [])));

        [$s, $v, $back] = [$this->seed, $this->variable(), self::BACK];
        $inner = fn () => $this->block($nesting - 1);
        return match ($this->pick($kinds)) {
            'call' => sprintf($this->pick(['%s();', "$v = '%s'; $v();", "$v = %s(...); $v();"]), $this->function()),
            'method' => "$v = new Thing$s; " . $this->pick([
                "{$v}->own();", "{$v}->inherited();", "{$v}->mixed();", "{$v}->missing();", "{$v}->missing;",
                "$v();", "Thing$s::shared();",
            ]),
            'callback' => $this->callback($nesting),
            'closure' => "$v = {$this->closure($nesting)};\n" . $this->pick(["$v();", "call_user_func($v);"]),
            'loop' => "for ($v = 0; $v < 3; $v++) {\n{$inner()}\n}",
            'throw' => $this->builtin('Exception::__construct', "$v = new Oops") . " throw $v;",
            'catch' => "try {\n{$inner()}\n} catch (Oops) {\n$back\n{$inner()}\n}",
            'finally' => "try {\n{$inner()}\n} finally {\n$back\n{$inner()}\n}",
            'destroy' => "$v = new Brief$s; unset($v);",
            'foreach' => "foreach ({$this->newGenerator()} as $v) {\n{$inner()}\n" . $this->pick(['}', 'break; }']),
            'step' => $this->stepGenerator(),
            'yield' => $this->yield(),
            'switch' => $this->switchToFiber($nesting),
            'suspend' => $this->builtin('Fiber::getCurrent', "$v = Fiber::getCurrent()")
                . "\nif ($v) { {$this->builtin('Fiber::suspend', 'Fiber::suspend()', "['suspend']")} }",
        };
    }

    private function builtin(string $name, string $call, ?string $event = null): string
    {
        $events = "Log::\$events[] = ['builtin', ++Log::\$frame, '$name'];";
        return $events . ($event === null ? '' : " Log::\$events[] = $event;") . " $call; " . self::BACK;
    }

    private function closure(int $nesting): string
    {
        $name = "'{$this->class}{closure:seed-{$this->seed}.php:' . __LINE__ . '}'";
        return 'function () ' . $this->body($name, $nesting - 1);
    }

    private function callable(int $nesting): string
    {
        $s = $this->seed;
        return $nesting > 0 && mt_rand(0, 2) === 0
            ? $this->closure($nesting)
            : $this->pick(["'{$this->function()}'", "'{$this->function()}'", "[new Thing$s, 'own']", "new Thing$s"]);
    }

    private function callback(int $nesting): string
    {
        [$callable, $list] = [$this->variable(), $this->variable()];
        [$name, $arguments] = $this->pick([
            ['array_map', "$callable, $list"],
            ['array_filter', "$list, $callable"],
            ['usort', "$list, $callable"],
            ['preg_replace_callback', "'/./', $callable, 'ab'"],
        ]);
        return "$callable = {$this->callable($nesting)};\n$list = [1, 2];\n"
            . $this->builtin($name, "$list = $name($arguments)");
    }

    private function newGenerator(string $waiting = ''): string
    {
        $i = mt_rand(0, self::GENERATORS);
        return $i === self::GENERATORS ? "(new Thing{$this->seed})->items($waiting)" : "g{$this->seed}_$i($waiting)";
    }

    private function yield(): string
    {
        $yield = $this->pick(['yield 1', 'yield 1', 'yield from [1, 2]', "yield from (Log::\$fuel-- > 0 ? %s : [])"]);
        $yield = sprintf($yield, $this->newGenerator("[...\$waiting, $this->generator]"));
        $enter = $this->resume();
        return self::LEAVE . " try { $yield; } catch (Oops \$e) { $enter throw \$e; } $enter";
    }

    /** It is out of the pool while it runs, so that nothing it calls can resume it again. */
    private function stepGenerator(): string
    {
        [$v, $slot] = [$this->variable(), 'Log::$generators[' . mt_rand(1, self::POOL_SLOTS) . ']'];
        $method = $this->pick(['current()', 'next()', 'next()', 'send(1)', 'send(1)', "throw({$v}e)"]);
        return "$v = $slot ?? {$this->newGenerator()}; $slot = null;\n"
            . $this->builtin('Exception::__construct', "{$v}e = new Oops") . "\n"
            . $this->builtin('Generator::' . strtok($method, '('), "{$v}->$method") . "\n"
            . $this->builtin('Generator::valid', "$slot = {$v}->valid() ? $v : null");
    }

    /** Resumes the fiber that waits in a slot, or starts one. */
    private function switchToFiber(int $nesting): string
    {
        [$v, $slot] = [$this->variable(), 'Log::$waiting[' . mt_rand(1, self::POOL_SLOTS) . ']'];
        [$fiber, $switch] = ["Log::\$fibers[$v]", "['switch', $v]"];
        $resume = mt_rand(0, 5) > 0
            ? $this->builtin('Fiber::resume', "{$fiber}->resume()", $switch)
            : $this->builtin('Exception::__construct', "{$v}e = new Oops") . "\n"
                . $this->builtin('Fiber::throw', "{$fiber}->throw({$v}e)", $switch);
        return "if ($v = $slot ?? null) {\n$slot = null;\n$resume\n} else {\n"
            . "$v = ++Log::\$frame; {$v}c = {$this->callable($nesting)};\n"
            . $this->builtin('Fiber::__construct', "$fiber = new Fiber({$v}c)") . "\n"
            . $this->builtin('Fiber::start', "{$fiber}->start()", $switch) . "\n}\n"
            . $this->builtin('Fiber::isSuspended', "$slot = {$fiber}->isSuspended() ? $v : null");
    }

    private function function(): string
    {
        return "f{$this->seed}_" . mt_rand(0, self::FUNCTIONS - 1);
    }

    private function variable(): string
    {
        return '$v' . ++$this->variables;
    }

    private function pick(array $choices): mixed
    {
        return $choices[mt_rand(0, count($choices) - 1)];
    }
}
