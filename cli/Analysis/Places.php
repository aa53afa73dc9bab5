<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Where to change the code, for a cost in the call tree.
 *
 * @phpstan-type Location array{file: ?string, line: ?int}
 */
final class Places
{
    /** If the cost is less of the user's call into a library, as into a framework, that call says nothing. */
    private const LEAST_SHARE_OF_CALL = 1 / 3;

    private readonly Tree $tree;

    public function __construct(private readonly Figures $figures)
    {
        $this->tree = $figures->tree();
    }

    /**
     * The user's call that leads to the node, or else the nearest call in a library.
     *
     * @param int|float $time the part of the node's time that is in question
     * @return array{int, int} the nodes of the caller and the callee
     */
    public function callTo(int $node, int|float $time): array
    {
        [$tree, $figures] = [$this->tree, $this->figures];
        $times = $tree->inclusive(Metric::WALL);
        $nearest = null;
        for ($callee = $node; ($caller = $tree->parents[$callee]) >= 0; $callee = $caller) {
            $name = $tree->names[$caller];
            $isEntry = $caller === 0 || $figures->kind($name) === 'file';
            if ($nearest !== null && $time < $times[$callee] * self::LEAST_SHARE_OF_CALL && $figures->isOwn($name)) {
                return $isEntry ? $nearest : [$caller, $callee];
            }
            if ($figures->isOwn($name) || !$figures->knowsFiles()) {
                return [$caller, $callee];
            }
            $nearest ??= $figures->isUserCode($name) ? [$caller, $callee] : null;
        }
        return [0, $node];
    }

    /** @return Location of that call, or of its function where the line cannot be told */
    public function ofCallTo(int $node, int|float $time): array
    {
        [$caller, $callee] = array_map(fn (int $one) => $this->tree->names[$one], $this->callTo($node, $time));
        $place = $this->ofFunction($caller);
        $backtraces = $this->figures->statements()->backtraces;
        $lines = $backtraces->lines($backtraces->through($this->tree->names[$node], $caller, $caller));
        if (preg_match('/^(.*):(\d+)$/sD', $lines[0]['at'] ?? '', $at) === 1 && $at[1] === ($place['file'] ?? $at[1])) {
            return ['file' => $at[1], 'line' => (int) $at[2]];
        }
        return $this->lineThatCalls($place, $callee, $this->tree->names[$node]) ?? $place;
    }

    /** @return Location where most samples found it, or else its declaration */
    public function ofCode(string $name): array
    {
        $lines = array_filter([...$this->figures->profile->lines()], static fn (array $row) => $row['name'] === $name);
        usort($lines, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        return $lines === [] ? $this->ofFunction($name) : ['file' => $lines[0]['file'], 'line' => $lines[0]['line']];
    }

    /** @return Location of its declaration */
    public function ofFunction(string $name): array
    {
        $isFunction = $this->figures->kind($name) === 'function';
        $line = $isFunction ? (int) $this->figures->value($name, 'line') : 0;
        return ['file' => $this->figures->file($name), 'line' => $line > 0 ? $line : null];
    }

    /**
     * A trace has no lines, so the source is searched.
     *
     * @param Location $function
     * @return ?Location null unless exactly one line calls one of these
     */
    private function lineThatCalls(array $function, string ...$callees): ?array
    {
        ['file' => $file, 'line' => $line] = $function;
        $code = $file === null ? [] : $this->figures->sources()->around($file, $line);
        foreach ($callees as $callee) {
            $word = preg_quote((string) preg_replace('/^.*(\\\\|::(?!__construct))|::__construct/', '', $callee), '/');
            $lines = array_keys(preg_grep("/(?<![\\w$]|function )$word\\s*\\(/i", $code) ?: []);
            if (count($lines) === 1) {
                return ['file' => $file, 'line' => $lines[0]];
            }
        }
        return null;
    }
}
